//! Points out the mistakes of a saved game.
//! `cargo run --example coach -- "gomoku g8 g9 h8 h9 i8 a1"`

#[path = "tictactoe/game_choice.rs"]
mod game_choice;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tictactoe_core::{Outcome, Record, Review, dynamic::Game, mnk::Cell};

use game_choice::GameFlags;

const NODES: u32 = 60_000;

/// Points out the mistakes of a saved game.
#[derive(Parser)]
#[command(name = "coach", version)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
    /// The saved game, like "5 1 9" or "gomoku g8 g9 h8 h9 i8 a1"
    #[arg(required = true)]
    moves: Vec<String>,
}

fn main() -> ExitCode {
    let game = match read_game(&Flags::parse()) {
        Ok(game) => game,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    };
    match print_mistakes(game) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn read_game(flags: &Flags) -> Result<Game, String> {
    let game = flags.game.read_game(&flags.moves.join(" "))?;
    match game.last_move() {
        Some(_) => Ok(game),
        None => Err("there are no moves to review".into()),
    }
}

fn print_mistakes(game: Game) -> io::Result<()> {
    let mut output = io::stdout();
    writeln!(output, "Game: {}", game.kind())?;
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
        eprint!("{text:30}\r");
    }
}
