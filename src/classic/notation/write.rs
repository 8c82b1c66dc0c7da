//! Writing boards and games. These forms are storage formats: they never change.

use core::fmt;

use crate::classic::geometry::Square;
use crate::classic::rules::{Board, Game};
use crate::player::Player;
use crate::text::{Buffer, write_debug};

/// The longest text is a grid of 56 bytes, a line end and `first=O`.
type Text = Buffer<64>;

impl Board {
    pub(crate) fn text(self) -> Text {
        self.rows().with_opener(" ", self.first_player())
    }

    /// The stored text, without the opener.
    pub(crate) fn rows(self) -> Text {
        let mut text = Text::new();
        for square in Square::ALL {
            if square.col() == 0 {
                text.push_gap("/");
            }
            text.push(self.get(square).map_or(".", Player::letter));
        }
        text
    }

    fn grid(self) -> Text {
        let mut text = Text::new();
        for square in Square::ALL {
            text.push(match (square.row(), square.col()) {
                (0, 0) => " ",
                (_, 0) => "\n---+---+---\n ",
                _ => " | ",
            });
            text.push(self.get(square).map_or(square.digit(), Player::letter));
        }
        text.with_opener("\n", self.first_player())
    }
}

impl Game {
    pub(crate) fn text(self) -> Text {
        let start = self.0.start_position();
        start.map_or_else(Text::new, Board::rows).with_moves(self.0)
    }
}

/// Writes `XO./.X./...`, or with `{:#}` a grid with each empty square's number in it.
///
/// Either form ends with `first=O` if O opened, and reads back as the same board.
///
/// ```
/// use tictactoe_core::{Board, Player, Square};
///
/// let board = Board::starting_with(Player::O).play(Square::Center)?;
/// assert_eq!(board.to_string(), ".../.O./... first=O");
/// assert_eq!(format!("\n{board:#}"), "
///  1 | 2 | 3
/// ---+---+---
///  4 | O | 6
/// ---+---+---
///  7 | 8 | 9
/// first=O");
/// # Ok::<(), tictactoe_core::MoveError>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if f.alternate() {
            self.grid()
        } else {
            self.text()
        };
        f.pad(text.as_str())
    }
}

/// Writes the moves' numbers, as in `5 1 9`, then `first=O` if O opened.
///
/// A start position with marks stands first, as in `XO./.X./... 9 3`. [`Game::new`] is empty text.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

/// Writes the rows on one line, and with `{:#?}` draws the board too.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, "Board", self.text().as_str(), self)
    }
}

/// Writes the moves, and with `{:#?}` draws the board too.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, "Game", self.text().as_str(), self.board())
    }
}
