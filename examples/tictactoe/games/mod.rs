//! What differs between the three games: how they are named, drawn and typed.

mod classic;
mod mnk;
mod ultimate;

use std::fmt::Display;

use tictactoe_core::{Playable, Player};

pub trait Variant: Playable {
    /// How a move can be typed, to follow "give" or "type".
    const MOVE_FORMS: &str = "a cell (c2), or a row and a column (2 3)";

    /// The name of the game and its rules.
    fn welcome(self) -> String;

    /// The flags that choose this game, each followed by a space.
    fn flags(self) -> String;

    /// The empty board of the same game.
    fn restarted(self, first: Player) -> Self;

    /// Whether the level `perfect` is true to its name.
    fn is_solved(self) -> bool;

    fn read_move(self, answer: &str) -> Result<Self::Move, String>;

    fn draw(self, last_move: Option<Self::Move>) -> String;

    /// What `Level::Perfect` would play for `mover`, and why.
    fn hint(self, mover: Player) -> String;
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(", ")
}
