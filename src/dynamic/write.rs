//! Writing games. Their text is a storage format: every later release reads it.

use core::fmt;

use super::board::Board;
use super::game::Game;
use crate::mnk::notation::GameText;
use crate::record::Record;
use crate::text::write_debug;

impl Game {
    pub(crate) fn text(self) -> GameText {
        let start = self.0.start_position();
        if let Some(Board::Mnk(board)) = start {
            // Its text states its shape.
            return board.position().with_moves(self.0);
        }
        let mut text = GameText::new();
        text.push_display(self.kind());
        if let Some(Board::Classic(board)) = start {
            text.push(" ");
            text.push(board.rows().as_str());
        }
        text.with_moves(self.0)
    }
}

/// Writes the kind and the moves, as in `classic b2 a1`, then `first=O` if O opened.
///
/// A start position with marks stands before the moves: `classic XO./.X./... c3`, or
/// `XO../..../.... k=3 b2`, where it takes the place of the shape.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

/// Writes the moves, and with `{:#?}` draws the board too.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, "Game", self.text().as_str(), self.board())
    }
}
