//! What every game shares.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::forms::read_text;
use crate::level::Level;
use crate::outcome::Outcome;
use crate::player::Player;

/// Needs the `serde` feature.
impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letter())
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, r#""X" or "O""#, str::parse)
    }
}

/// Needs the `serde` feature.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// Needs the `serde` feature.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_text(deserializer, r#"a level's name, like "medium""#, str::parse)
    }
}

/// Needs the `serde` feature.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Win(winner) => winner.letter(),
            Self::Draw => "draw",
        })
    }
}

/// Needs the `serde` feature.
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
