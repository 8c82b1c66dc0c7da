//! Writing boards and games. These forms are storage formats: every later release reads them.

use core::fmt;

use crate::mnk::rules::{Board, Game};
use crate::player::Player;
use crate::text::{Buffer, column_letter, write_debug};

/// The longest is a 19×19 grid: 20 lines of 41 bytes, then `k=19 first=O`.
type BoardText = Buffer<832>;

/// The longest is a position of 384 bytes, 360 moves of at most 4, and ` first=O`.
pub(crate) type GameText = Buffer<1832>;

/// How many rows a board most likely has, if it is written as one run of this many `cells`.
pub(super) fn usual_height(cells: usize) -> usize {
    match cells {
        9 | 12 | 15 | 18 => 3,
        16 => 4,
        _ => 1,
    }
}

impl Board {
    pub(crate) fn text(self) -> BoardText {
        self.position().with_opener(" ", self.first_player())
    }

    /// The stored text, without the opener.
    pub(crate) fn position<const N: usize>(self) -> Buffer<N> {
        let mut text = Buffer::new();
        for cell in self.shape().cells() {
            if cell.col() == 0 {
                text.push_gap("/");
            }
            text.push(self.get(cell).map_or(".", Player::letter));
        }
        let shape = self.shape();
        if shape.height() == 1 && usual_height(shape.width()) > 1 {
            text.push_display(format_args!(" {shape}"));
        } else {
            text.push_display(format_args!(" k={}", shape.k()));
        }
        text
    }

    fn grid(self) -> BoardText {
        let mut text = BoardText::new();
        text.push("  ");
        for col in 0..self.shape().width() {
            text.push_display(format_args!(" {}", column_letter(col)));
        }
        for cell in self.shape().cells() {
            if cell.col() == 0 {
                text.push_display(format_args!("\n{:2}", cell.row() + 1));
            }
            text.push(" ");
            text.push(self.get(cell).map_or(".", Player::letter));
        }
        text.push_display(format_args!("\nk={}", self.shape().k()));
        text.with_opener(" ", self.first_player())
    }
}

impl Game {
    pub(crate) fn text(self) -> GameText {
        if let Some(start) = self.0.start_position() {
            return start.position().with_moves(self.0);
        }
        let mut text = GameText::new();
        text.push_display(self.board().shape());
        text.with_moves(self.0)
    }
}

/// Writes `XO../..../.... k=3`, or with `{:#}` a labelled grid.
///
/// Either form ends with `first=O` if O opened, and reads back as the same board. A
/// board of one row with 9, 12, 15, 16 or 18 cells also states its size, as in
/// `XO..X.... 9x1 k=3`, since it would look like several rows in one run.
///
/// ```
/// let board: tictactoe_core::mnk::Board = "XO../.... k=3".parse()?;
/// assert_eq!(format!("\n{board:#}"), "
///    a b c d
///  1 X O . .
///  2 . . . .
/// k=3");
/// # Ok::<(), tictactoe_core::mnk::ParseBoardError>(())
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

/// Writes the shape and the moves, as in `4x3 k=3 b2 a1`, then `first=O` if O opened.
///
/// A start position with marks takes the place of the shape, as in `XO../..../.... k=3 b2`.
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
