//! A game of any kind. Its board has no form, since an ultimate one has none.

use serde::{Deserialize, Serialize};

use super::forms::{derived_form, text_form};
use crate::classic::geometry::Square;
use crate::dynamic::{Game, Kind, MoveError};
use crate::mnk::Cell;
use crate::outcome::Outcome;
use crate::player::Player;

text_form!(
    Kind,
    r#"a kind of game as text, like "classic" or "7x6 k=4""#
);
text_form!(Game, r#"a game as text, like "classic b2 a1""#);
derived_form!(MoveError, MoveErrorForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "MoveError", rename = "MoveError", rename_all = "snake_case")]
enum MoveErrorForm {
    GameOver { outcome: Outcome },
    WrongTurn { expected: Player },
    OffBoard { cell: Cell },
    Occupied { cell: Cell, by: Player },
    WrongGrid { grid: Square, expected: Square },
    ClosedGrid { grid: Square, outcome: Outcome },
}
