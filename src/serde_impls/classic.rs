//! The 3×3 game.

use core::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::forms::{derived_form, set_form, text_form};
use crate::classic::analysis::Evaluation;
use crate::classic::geometry::{Line, Square, SquareSet};
use crate::classic::notation::read_stored_text;
use crate::classic::rules::{Board, Game, MoveError};
use crate::outcome::Outcome;
use crate::player::Player;

text_form!(
    Board,
    r#"a board as text, like "XO./.X./...""#,
    readable: str::parse,
    binary: read_stored_text
);
text_form!(Game, r#"a game as text, like "5 1 9""#);
set_form!(SquareSet, "a sequence of squares' numbers", "square");
derived_form!(Evaluation, EvaluationForm);
derived_form!(MoveError, MoveErrorForm);

/// Needs the `serde` feature.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(SquareVisitor)
    }
}

/// Needs the `serde` feature.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.squares())
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let set = SquareSet::deserialize(deserializer)?;
        let line = set.lines().next().filter(|_| set.len() == 3);
        line.ok_or_else(|| {
            de::Error::custom("a line is the three squares of a row, column or diagonal")
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Evaluation", rename = "Evaluation")]
struct EvaluationForm {
    outcome: Outcome,
    plies: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MoveError", rename = "MoveError", rename_all = "snake_case")]
enum MoveErrorForm {
    GameOver { outcome: Outcome },
    WrongTurn { expected: Player },
    Occupied { square: Square, by: Player },
}

/// Asking for a plain `u8` would answer -1 or 300 with "expected u8".
struct SquareVisitor;

impl Visitor<'_> for SquareVisitor {
    type Value = Square;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square's number from 1 to 9")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Square, E> {
        let square = u8::try_from(number)
            .ok()
            .and_then(|n| Square::from_number(n).ok());
        square.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Square, E> {
        match u64::try_from(number) {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }
}
