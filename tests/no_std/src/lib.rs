//! Building this is the test. With `std` anywhere below it there would be two
//! panic handlers, and with `alloc` an allocator would be missing.
#![no_std]

use core::panic::PanicInfo;

use tictactoe_core::{Game, Level};

/// Answers a serialized game with the game after a perfect move, as firmware might.
pub fn reply<'a>(request: &[u8], buffer: &'a mut [u8]) -> Option<&'a mut [u8]> {
    let game: Game = postcard::from_bytes(request).ok()?;
    let next = game.play(Level::Perfect.moves(game.board()).nth(0)?).ok()?;
    postcard::to_slice(&(next, next.board(), next.board().evaluate()), buffer).ok()
}

#[panic_handler]
fn halt(_: &PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
