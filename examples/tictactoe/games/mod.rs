//! What differs between the three games: how they are named, drawn and typed.

mod classic;
mod mnk;
mod ultimate;

use tictactoe_core::{Player, Record, Square, dynamic};

pub trait Variant: Record + Into<dynamic::Game> {
    /// How a move can be typed, to follow "give" or "type".
    const MOVE_FORMS: &str = "a cell (c2), or a row and a column (2 3)";

    /// Whether the board is small enough to draw for the computer's turn too.
    const IS_SMALL: bool = false;

    fn name(self) -> String;

    /// The rules, for the greeting and for `help`.
    fn rules(self) -> String;

    /// Whether the level `perfect` is true to its name.
    fn is_solved(self) -> bool;

    /// The move that a lone number stands for, given the square that has that number.
    fn move_with_number(self, _: Result<Square, String>) -> Result<Self::Move, String> {
        Err(Self::not_a_move())
    }

    fn not_a_move() -> String {
        format!("That is not a move: give {}.", Self::MOVE_FORMS)
    }

    fn draw(self) -> String;

    /// The lines that won the game, in words, where the drawing may not show them.
    fn winning_lines_in_words(self) -> Vec<String> {
        Vec::new()
    }

    /// What a player needs to know before their move, besides the board.
    fn where_to_play(self) -> Option<String> {
        None
    }

    /// The best move for `mover`, and why.
    fn hint(self, mover: Player) -> String;
}

pub fn column_letter(col: usize) -> char {
    char::from(b'a' + col as u8)
}
