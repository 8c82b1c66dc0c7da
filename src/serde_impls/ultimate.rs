//! Ultimate tic-tac-toe. Its board has no form, since none could be checked.

use serde::{Deserialize, Serialize};

use super::forms::{derived_form, set_form, text_form};
use crate::classic::geometry::Square;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::ultimate::{Game, Move, MoveError, MoveSet};

text_form!(Move, r#"a move as text, like "c2""#);
text_form!(Game, r#"a game as text, like "e5 d4""#);
set_form!(MoveSet, "a sequence of moves", "move");
derived_form!(MoveError, MoveErrorForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "MoveError", rename = "MoveError", rename_all = "snake_case")]
enum MoveErrorForm {
    GameOver { outcome: Outcome },
    WrongTurn { expected: Player },
    WrongGrid { grid: Square, expected: Square },
    ClosedGrid { grid: Square, outcome: Outcome },
    Occupied { place: Move, by: Player },
}
