//! Tic-tac-toe in the terminal: `cargo run --example tictactoe -- --help`.
//!
//! Start at `play.rs`, which plays all three games. `examples/minimal.rs` is a shorter way in.

mod command;
mod console;
mod flags;
mod games;
mod play;
mod record;
mod score;
mod settings;
mod style;

use std::io::ErrorKind;
use std::process::ExitCode;

use console::{Console, Stop};
use flags::{Flags, Start};

fn main() -> ExitCode {
    let (flags, start) = Flags::read();
    let console = &mut Console::new();
    let ending = match start {
        Start::Classic(record) => play::run(record, &flags, console),
        Start::Mnk(record) => play::run(record, &flags, console),
        Start::Ultimate(record) => play::run(record, &flags, console),
    };
    match ending {
        Err(Stop::Io(error)) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
