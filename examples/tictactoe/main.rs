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
use tictactoe_core::dynamic::{self, Board};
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
    let ending = match saved.boards().next().expect("every game has a board") {
        Board::Classic(start) => play_on(saved, Game::starting_from(start), &flags),
        Board::Mnk(start) => play_on(saved, mnk::Game::starting_from(start), &flags),
        Board::Ultimate(start) => play_on(
            saved,
            ultimate::Game::starting_with(start.first_player()),
            &flags,
        ),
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

/// Plays the moves of `saved` in its own type of `game`, which knows how it is drawn and typed.
fn play_on<G: Variant>(saved: dynamic::Game, mut game: G, flags: &Flags) -> Result<(), Stop> {
    for cell in saved.moves() {
        let place = game
            .move_at(cell.row(), cell.col())
            .expect("the board is the same");
        game = game.play(place).expect("the rules are the same");
    }
    play::run(game, flags, &mut Console::new())
}
