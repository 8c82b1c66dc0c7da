//! Points out the mistakes of a saved game.
//! `cargo run --release --example coach -- "gomoku g8 g9 h8 h9 i8 a1"`

use std::error::Error;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use tictactoe_core::{Record, Review, dynamic::Game, mnk::Cell, ultimate};

const NODES: u32 = 60_000;

/// Points out the mistakes of a saved game.
#[derive(Parser)]
struct Flags {
    /// Its kind and its moves, like "gomoku g8 g9 h8 h9 i8 a1"
    #[arg(required = true)]
    game: Vec<String>,
}

fn main() -> ExitCode {
    let game = match read_game(&Flags::parse().game.join(" ")) {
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

/// Also reads what the 3×3 and ultimate `Game`s save, which names no kind.
fn read_game(text: &str) -> Result<Game, Box<dyn Error>> {
    let error = match text.parse::<Game>() {
        Ok(game) => return Ok(game),
        Err(error) => error,
    };
    match text.parse::<tictactoe_core::Game>() {
        Ok(classic) if classic.last_move().is_some() => return Ok(classic.into()),
        // Only the 3×3 game is written in numbers alone.
        Err(error) if !text.contains(char::is_alphabetic) => return Err(error.into()),
        _ => {}
    }
    match text.parse::<ultimate::Game>() {
        Ok(ultimate) if !fits_3x3(ultimate) => Ok(ultimate.into()),
        _ => Err(error.into()),
    }
}

/// A game without moves, or a short one like `a1 c3`, fits both boards and has to name its kind.
fn fits_3x3(game: ultimate::Game) -> bool {
    format!("classic {game}").parse::<Game>().is_ok()
}

fn print_mistakes(game: Game) -> io::Result<()> {
    let mut output = io::stdout();
    writeln!(output, "Game: {}", game.kind())?;
    let mut found_any = false;
    for (number, review) in (1..).zip(reviews_in_order(game)) {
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
