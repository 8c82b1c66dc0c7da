//! Tic-tac-toe in the terminal: `cargo run --example tictactoe -- --help`.
//!
//! Start at `play.rs`, which is where the library is used.

mod command;
mod console;
mod play;
mod settings;
mod view;

use std::io::ErrorKind;
use std::process::ExitCode;

use console::{Console, Stop};
use settings::Flags;

fn main() -> ExitCode {
    let flags = Flags::read();
    match play::run(&flags, &mut Console::new()) {
        Err(Stop::Io(error)) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
