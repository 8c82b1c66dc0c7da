//! Tic-tac-toe in the terminal: `cargo run --example tictactoe -- --help`.
//!
//! It asks for whatever its flags leave open. When you leave, it prints the command that resumes
//! the game, or that reviews a finished one with `coach`. It uses colour on a terminal, unless
//! `NO_COLOR` is set.
//!
//! A position given to `--moves`, with slashes or drawn, is a puzzle. The program says its aim, and
//! warns when a move of the solver's throws away a win or a draw, where a search proves that. `new`
//! gives the same puzzle again, and `change` leads to an empty board.
//!
//! In the code, `play` runs all three games through the library's `Record` trait, and `games` has
//! the little that differs between them. `examples/minimal.rs` is a shorter way in.

mod command;
mod console;
mod flags;
mod game_choice;
mod games;
mod hint;
mod messages;
mod play;
mod puzzle;
mod score;
mod settings;
mod start;
mod style;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tictactoe_core::dynamic::{self, Board};
use tictactoe_core::{Game, Record, mnk, ultimate};

use console::{Console, Stop};
use flags::Flags;
use games::Variant;
use start::starting_game;

fn main() -> ExitCode {
    let flags = Flags::parse();
    let saved = starting_game(&flags).unwrap_or_else(|reason| {
        Flags::command()
            .error(clap::error::ErrorKind::ValueValidation, reason)
            .exit()
    });
    let ending = match saved.rewound().board() {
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
            // Unlike `eprintln!`, this does not panic on a closed pipe.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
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
