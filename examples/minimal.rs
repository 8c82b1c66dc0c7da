//! The smallest front end: two people take turns. `cargo run --example minimal`

use std::error::Error;
use std::io::{self, BufRead, ErrorKind, Read, Write};

use tictactoe_core::Board;

fn main() -> Result<(), String> {
    match run() {
        // A closed pipe only means that the reader has seen enough, as with `| head`.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(()),
    }
}

fn run() -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout());
    let mut board = Board::new();
    while let Some(player) = board.turn() {
        writeln!(output, "\n{board:#}\n\n{player} to move (1 to 9):")?;
        let mut line = Vec::new();
        match input.by_ref().take(1024).read_until(b'\n', &mut line)? {
            0 => return Ok(()),
            1024 => return Err(io::Error::other("a line must be under 1,024 bytes")),
            _ => match play(board, &String::from_utf8_lossy(&line)) {
                Ok(next) => board = next,
                Err(error) => writeln!(output, "Try again: {error}.")?,
            },
        }
    }
    if let Some(outcome) = board.outcome() {
        writeln!(output, "\n{board:#}\n\nGame over: {outcome}.")?;
    }
    Ok(())
}

fn play(board: Board, line: &str) -> Result<Board, Box<dyn Error>> {
    Ok(board.play(line.parse()?)?)
}
