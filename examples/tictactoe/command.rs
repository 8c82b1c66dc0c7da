//! What a player can type on their turn.

use tictactoe_core::mnk::Cell;

use crate::games::Variant;

pub enum Command<Move> {
    Move(Move),
    Hint,
    Undo,
}

/// Reads a command, or gives a one-line reason why `answer` is none.
pub fn parse<B: Variant>(board: B, answer: &str) -> Result<Command<B::Move>, String> {
    match answer {
        "" => Err(format!("Nothing typed: give {}.", B::MOVE_FORMS)),
        "hint" => Ok(Command::Hint),
        "undo" => Ok(Command::Undo),
        _ => board.read_move(answer).map(Command::Move),
    }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads `c2`, `2 3` or `2,3` as the same row and column from 0, on a board of this size.
pub fn read_row_col<B: Variant>(
    answer: &str,
    width: usize,
    height: usize,
) -> Result<(usize, usize), String> {
    let words: Vec<&str> = match answer.split_once(',') {
        Some((row, col)) => vec![row.trim(), col.trim()],
        None => answer.split_whitespace().collect(),
    };
    let from_one = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let place = match words[..] {
        [row, col] if is_number(row) && is_number(col) => from_one(row).zip(from_one(col)),
        [word]
            if word
                .strip_prefix(|c: char| c.is_ascii_lowercase())
                .is_some_and(is_number) =>
        {
            word.parse().ok().map(|cell: Cell| (cell.row(), cell.col()))
        }
        _ => {
            return Err(format!("That is not a move: give {}.", B::MOVE_FORMS));
        }
    };
    place.filter(|&(row, col)| row < height && col < width).ok_or_else(|| {
        let last = column_letter(width - 1);
        format!("No such square: rows run from 1 to {height}, and columns from a to {last} (1 to {width}).")
    })
}

pub fn column_letter(col: usize) -> char {
    char::from(b'a' + col as u8)
}
