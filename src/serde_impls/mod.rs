//! The serde forms. They are storage formats: they never change.
//!
//! No form depends on `is_human_readable`, which serde does not pass through
//! `flatten` and untagged enums.

use core::fmt::{self, Display};

use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::classic::analysis::Evaluation;
use crate::classic::geometry::{Line, Square, SquareSet};
use crate::classic::rules::{Board, Game};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::player::Player;

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letter())
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, r#""X" or "O""#, str::parse)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text().as_str())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(
            deserializer,
            r#"a board as text, like "XO./.X./...""#,
            str::parse,
        )
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text().as_str())
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, r#"a game as text, like "5 1 9""#, str::parse)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, r#"a level's name, like "medium""#, str::parse)
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Win(winner) => winner.letter(),
            Self::Draw => "draw",
        })
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, r#""X", "O" or "draw""#, |text| match text {
            "X" => Ok(Self::Win(Player::X)),
            "O" => Ok(Self::Win(Player::O)),
            "draw" => Ok(Self::Draw),
            _ => Err(r#"an outcome is "X", "O" or "draw""#),
        })
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(SquareVisitor)
    }
}

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(SquareSetVisitor)
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.squares())
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let set = SquareSet::deserialize(deserializer)?;
        let line = set.lines().next().filter(|_| set.len() == 3);
        line.ok_or_else(|| {
            de::Error::custom("a line is the three squares of a row, column or diagonal")
        })
    }
}

/// Derived here, so that the solver need not know of serde.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Evaluation", rename = "Evaluation")]
struct EvaluationFields {
    outcome: Outcome,
    plies: u8,
}

impl Serialize for Evaluation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        EvaluationFields::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Evaluation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        EvaluationFields::deserialize(deserializer)
    }
}

fn read_text<'de, D: Deserializer<'de>, T, Refusal: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: fn(&str) -> Result<T, Refusal>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(TextVisitor { expecting, parse })
}

struct TextVisitor<T, Refusal> {
    expecting: &'static str,
    parse: fn(&str) -> Result<T, Refusal>,
}

impl<T, Refusal: Display> Visitor<'_> for TextVisitor<T, Refusal> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).map_err(E::custom)
    }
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

struct SquareSetVisitor;

impl<'de> Visitor<'de> for SquareSetVisitor {
    type Value = SquareSet;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence of squares' numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut squares: A) -> Result<SquareSet, A::Error> {
        let mut set = SquareSet::EMPTY;
        while let Some(square) = squares.next_element()? {
            if set.contains(square) {
                return Err(de::Error::custom(format_args!(
                    "square {square} is listed twice"
                )));
            }
            set = set.with(square);
        }
        Ok(set)
    }
}
