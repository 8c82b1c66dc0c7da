//! Points out the mistakes of a saved game.
//! `cargo run --example coach -- "gomoku g8 g9 h8 h9 i8 a1"`
//!
//! The game may start from a position. For a position alone, it gives a hint.

#[path = "tictactoe/game_choice.rs"]
mod game_choice;
#[path = "tictactoe/hint.rs"]
mod hint;

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tictactoe_core::{Outcome, Playable, Record, Review, dynamic::Game, mnk::Cell};

use game_choice::GameFlags;

const NODES: u32 = 60_000;

/// Points out the mistakes of a saved game, or gives a hint for a position.
#[derive(Parser)]
#[command(name = "coach", version)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
    /// The saved game, like "5 1 9", "gomoku g8 g9 h8 h9 i8 a1" or "XO./.X./... 3 9"
    #[arg(required = true)]
    moves: Vec<String>,
}

fn main() -> ExitCode {
    let game = match read_game(&Flags::parse()) {
        Ok(game) => game,
        Err(reason) => return fail(reason),
    };
    match print_report(game) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(error),
        _ => ExitCode::SUCCESS,
    }
}

fn fail(reason: impl Display) -> ExitCode {
    // Unlike `eprintln!`, this does not panic on a closed pipe.
    let _ = writeln!(io::stderr(), "error: {reason}");
    ExitCode::FAILURE
}

fn read_game(flags: &Flags) -> Result<Game, String> {
    let game = flags.game.read_game(&flags.moves.join(" "))?;
    if game == game.restarted(game.first_player()) {
        return Err("there are no moves to review".into());
    }
    Ok(game)
}

fn print_report(game: Game) -> io::Result<()> {
    let mut output = io::stdout();
    writeln!(output, "Game: {}", game.kind())?;
    if game.last_move().is_some() {
        return print_mistakes(game);
    }
    writeln!(output, "This position has no moves to review.")?;
    if let Some(mover) = game.turn() {
        writeln!(
            output,
            "{mover} is to move. {}",
            hint::hint(game, mover, |_| None)
        )?;
    }
    if let Some(outcome) = game.outcome() {
        writeln!(output, "The game is over: {outcome}.")?;
    }
    Ok(())
}

fn print_mistakes(game: Game) -> io::Result<()> {
    let mut output = io::stdout();
    let reviews = reviews_in_order(game);
    for first_move in reviews.iter().take(2) {
        let opponent = !first_move.player();
        if first_move.proven_before() == Some(Outcome::Win(opponent)) {
            writeln!(output, "{opponent} had a forced win from the start.")?;
        }
    }
    let mut found_any = false;
    for (number, review) in (1..).zip(reviews) {
        if review.mistake().is_some() {
            writeln!(output, "Move {number} ({}): {review}", review.player())?;
            found_any = true;
        }
    }
    if !found_any {
        writeln!(output, "No mistake was found.")?;
    }
    Ok(())
}

fn reviews_in_order(game: Game) -> Vec<Review<Cell>> {
    let (mut reviews, total) = (Vec::new(), game.moves().len());
    show_progress(&format!("Reviewed 0 of {total} moves"));
    for review in game.review_backwards(NODES) {
        reviews.push(review);
        show_progress(&format!("Reviewed {} of {total} moves", reviews.len()));
    }
    show_progress("");
    reviews.reverse();
    reviews
}

/// Writes over the last `text`, on a terminal only.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{text:30}\r");
    }
}
