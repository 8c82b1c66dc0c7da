//! What a player can type on their turn.

use tictactoe_core::Square;

pub const HELP: &str = "\
To move, type a square's number (6), or its row and column from 1 (2 3).
You can also type hint, undo, help or quit.";

pub enum Command {
    Move(Square),
    Hint,
    Undo,
}

impl Command {
    /// Reads a command, or gives a one-line reason why `answer` is none.
    pub fn parse(answer: &str) -> Result<Self, String> {
        match answer {
            "" => Err("Nothing typed: give a square's number, or help.".into()),
            "hint" => Ok(Self::Hint),
            "undo" => Ok(Self::Undo),
            _ => parse_square(answer).map(Self::Move).map_err(String::from),
        }
    }
}

fn parse_square(answer: &str) -> Result<Square, &'static str> {
    let words: Vec<&str> = match answer.split_once(',') {
        Some((row, col)) => vec![row.trim(), col.trim()],
        None => answer.split_whitespace().collect(),
    };
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let from_one = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    match words[..] {
        [number] if is_number(number) => from_one(number)
            .and_then(|index| Square::from_index(index).ok())
            .ok_or("No such square: they are numbered 1 to 9."),
        [row, col] if is_number(row) && is_number(col) => from_one(row)
            .zip(from_one(col))
            .and_then(|(row, col)| Square::from_row_col(row, col).ok())
            .ok_or("No such square: rows and columns run from 1 to 3."),
        _ => Err("That is not a move: give a square's number, a row and a column, or help."),
    }
}
