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
mod score;
mod settings;
mod style;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tictactoe_core::dynamic::{self, Kind};
use tictactoe_core::{Game, Playable, Record, mnk, ultimate};

use console::{Console, Stop};
use flags::Flags;
use games::Variant;
use settings::Opener;

fn main() -> ExitCode {
    let flags = Flags::parse();
    let saved = starting_game(&flags).unwrap_or_else(|reason| {
        Flags::command()
            .error(clap::error::ErrorKind::ValueValidation, reason)
            .exit()
    });
    let ending = match saved.kind() {
        Kind::Classic => play_on(saved, Game::new(), &flags),
        Kind::Mnk(shape) => play_on(saved, mnk::Game::new(shape), &flags),
        Kind::Ultimate => play_on(saved, ultimate::Game::new(), &flags),
    };
    match ending {
        Err(Stop::Io(error)) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The game that `--moves` gives, which is a new one without that flag.
fn starting_game(flags: &Flags) -> Result<dynamic::Game, String> {
    let game = flags.game.read_game(flags.moves.as_deref().unwrap_or(""))?;
    if flags.moves.is_some() && flags.first == Some(Opener::of(!game.first_player())) {
        return Err(
            "--first disagrees with --moves, where X opened unless they end with first=O".into(),
        );
    }
    Ok(game)
}

/// Plays on from `saved` in its own type, `like`, which knows how it is drawn and typed.
fn play_on<G: Variant>(saved: dynamic::Game, like: G, flags: &Flags) -> Result<(), Stop> {
    let mut game = like.restarted(saved.first_player());
    for cell in saved.moves() {
        let place = game
            .move_at(cell.row(), cell.col())
            .expect("the board is the same");
        game = game.play(place).expect("the rules are the same");
    }
    play::run(game, saved.kind(), flags, &mut Console::new())
}
