//! The larger boards.

use serde::{Deserialize, Serialize};

use super::forms::{derived_form, set_form, text_form};
use crate::mnk::notation::read_stored_text;
use crate::mnk::{Board, Cell, CellSet, Game, MoveError, ParseBoardError, Shape};
use crate::outcome::Outcome;
use crate::player::Player;

text_form!(Shape, r#"a shape as text, like "7x6 k=4""#);
text_form!(Cell, r#"a cell as text, like "c2""#);
text_form!(
    Board,
    r#"a board as text, like "XO../..../.... k=3""#,
    readable: read_any_layout,
    binary: read_stored_text
);
text_form!(Game, r#"a game as text, like "4x3 k=3 b2 a1""#);
set_form!(CellSet, "a sequence of cells", "cell");
derived_form!(MoveError, MoveErrorForm);

/// What `parse` reads, and the lone rows that release 0.1 stored without their size.
fn read_any_layout(text: &str) -> Result<Board, ParseBoardError> {
    match text.parse() {
        Err(ParseBoardError::RowOrRun { .. }) => read_stored_text(text),
        read => read,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MoveError", rename = "MoveError", rename_all = "snake_case")]
enum MoveErrorForm {
    GameOver { outcome: Outcome },
    WrongTurn { expected: Player },
    OffBoard { cell: Cell },
    Occupied { cell: Cell, by: Player },
}
