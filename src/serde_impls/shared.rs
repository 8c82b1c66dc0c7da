//! What every game shares.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::forms::{named_form, read_text};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::player::Player;
use crate::review::Mistake;
use crate::symmetry::Symmetry;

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

named_form!(Mistake, r#"a kind of mistake, like "misses_win""#, {
    MissesWin => "misses_win",
    AllowsWin => "allows_win",
    AllowsForcedWin => "allows_forced_win",
    LostByNow => "lost_by_now",
    MissesForcedWin => "misses_forced_win",
});

named_form!(Symmetry, r#"a symmetry, like "rotate_half""#, {
    Identity => "identity",
    RotateClockwise => "rotate_clockwise",
    RotateHalf => "rotate_half",
    RotateCounterclockwise => "rotate_counterclockwise",
    FlipLeftRight => "flip_left_right",
    FlipTopBottom => "flip_top_bottom",
    FlipMainDiagonal => "flip_main_diagonal",
    FlipAntiDiagonal => "flip_anti_diagonal",
});
