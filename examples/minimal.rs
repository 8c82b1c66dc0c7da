//! The smallest front end: two people take turns. `cargo run --example minimal`

use std::error::Error;
use std::io::{self, BufRead, Write};

use tictactoe_core::{Board, Square};

fn main() -> io::Result<()> {
    let mut output = io::stdout();
    let mut lines = io::stdin().lock().split(b'\n');
    let mut board = Board::new();
    while let Some(player) = board.turn() {
        writeln!(output, "\n{board:#}\n\n{player} to move (1 to 9):")?;
        let Some(line) = lines.next() else {
            return Ok(());
        };
        match play(board, &String::from_utf8_lossy(&line?)) {
            Ok(next) => board = next,
            Err(error) => writeln!(output, "Try again: {error}.")?,
        }
    }
    if let Some(outcome) = board.outcome() {
        writeln!(output, "\n{board:#}\n\nGame over: {outcome}.")?;
    }
    Ok(())
}

fn play(board: Board, line: &str) -> Result<Board, Box<dyn Error>> {
    let square: Square = line.trim_start_matches('\u{feff}').trim().parse()?;
    Ok(board.play(square)?)
}
