//! Tic-tac-toe in the terminal: `cargo run --example tictactoe -- --help`.
//!
//! `play` runs all three games through the library's `Record` trait, and `games` has
//! the little that differs between them. `examples/minimal.rs` is a shorter way in.

mod command;
mod console;
mod flags;
mod game_choice;
mod games;
mod hint;
mod play;
mod resume;
mod score;
mod settings;
mod style;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tictactoe_core::{Game, ultimate};

use console::{Console, Stop};
use flags::Flags;
use game_choice::GameChoice;
use games::Variant;
use resume::{read_moves, read_moves_on};
use settings::Opener;

fn main() -> ExitCode {
    let flags = Flags::parse();
    let moves = flags.moves.as_deref().unwrap_or_default();
    let ending = match flags.game.choice() {
        Ok(GameChoice::Classic) => start(read_moves::<Game>(moves), &flags),
        Ok(GameChoice::Ultimate) => start(read_moves::<ultimate::Game>(moves), &flags),
        Ok(GameChoice::Mnk(shape)) => start(read_moves_on(shape, moves), &flags),
        Err(reason) => refuse_flags(&reason),
    };
    match ending {
        Err(Stop::Io(error)) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Plays on from the `game` that `--moves` gave, which is a new one without that flag.
fn start<G: Variant>(game: Result<G, String>, flags: &Flags) -> Result<(), Stop> {
    let game = match game {
        Ok(game) => game,
        Err(reason) => refuse_flags(&format!("invalid value for --moves: {reason}")),
    };
    if flags.moves.is_some() && flags.first == Some(Opener::of(!game.first_player())) {
        refuse_flags("--first disagrees with --moves, where X opened unless they end with first=O");
    }
    play::run(game, flags, &mut Console::new())
}

fn refuse_flags(reason: &str) -> ! {
    Flags::command()
        .error(clap::error::ErrorKind::ValueValidation, reason)
        .exit()
}
