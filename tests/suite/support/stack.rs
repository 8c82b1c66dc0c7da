//! The 256 KB of stack that the manual asks for. `tests/stack.rs` includes this file too.

use std::thread;

pub fn on_a_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let small = thread::Builder::new().stack_size(256 * 1024);
    thread::scope(|scope| small.spawn_scoped(scope, work).unwrap().join().unwrap())
}
