//! What a player can type on their turn.

use tictactoe_core::mnk::Cell;

use crate::games::{Variant, column_letter};

pub enum Command<Move> {
    Move(Move),
    Hint,
    Undo,
    New,
    Change,
}

/// Reads a command, or gives a one-line reason why `answer` is none.
pub fn parse<G: Variant>(game: G, answer: &str) -> Result<Command<G::Move>, String> {
    match answer {
        "" => Err(format!("Nothing typed: give {}.", G::MOVE_FORMS)),
        "hint" => Ok(Command::Hint),
        "undo" => Ok(Command::Undo),
        "new" => Ok(Command::New),
        "change" => Ok(Command::Change),
        _ if is_number(answer) => {
            let square = answer
                .parse()
                .or(Err("No such square: they are numbered 1 to 9.".into()));
            game.move_with_number(square).map(Command::Move)
        }
        _ => read_row_and_column(game, answer).map(Command::Move),
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads `c2`, `c 2`, `2 3` or `2,3` as the same move.
fn read_row_and_column<G: Variant>(game: G, answer: &str) -> Result<G::Move, String> {
    let words: Vec<&str> = match answer.split_once(',') {
        Some((row, col)) => vec![row.trim(), col.trim()],
        None => answer.split_whitespace().collect(),
    };
    let from_one = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
    let is_a_cell = |word: &str| {
        word.strip_prefix(|c: char| c.is_ascii_lowercase())
            .is_some_and(is_number)
    };
    let row_and_column_of =
        |word: &str| word.parse().ok().map(|cell: Cell| (cell.row(), cell.col()));
    let row_and_column = match words[..] {
        [row, col] if is_number(row) && is_number(col) => from_one(row).zip(from_one(col)),
        [word] if is_a_cell(word) => row_and_column_of(word),
        [letter, _] if letter.len() == 1 && is_a_cell(&words.concat()) => {
            row_and_column_of(&words.concat())
        }
        _ => return Err(G::not_a_move()),
    };
    let place = row_and_column.and_then(|(row, col)| game.move_at(row, col));
    place.ok_or_else(|| {
        let (width, height, last) = (game.width(), game.height(), column_letter(game.width() - 1));
        format!("No such square: rows run from 1 to {height}, and columns from a to {last} (1 to {width}).")
    })
}
