//! Writing boards and games. A game's text is a storage format: it never changes.

use core::fmt;

use crate::player::Player;
use crate::text::{Buffer, write_debug};
use crate::ultimate::geometry::Move;
use crate::ultimate::rules::{Board, Game};

/// The longest is the labelled grid: 12 lines of 24 bytes, then whose turn it is and where.
type Text = Buffer<336>;

impl Board {
    /// The nine rows with `/` between them, and the status.
    fn text(self) -> Text {
        let mut text = Text::new();
        for row in 0..9 {
            text.push_gap("/");
            for col in 0..9 {
                text.push(self.letter_at(row, col));
            }
        }
        text.push(" ");
        self.with_status(text)
    }

    fn grid(self) -> Text {
        let mut text = Text::new();
        text.push("  a b c   d e f   g h i\n");
        for row in 0..9 {
            if row == 3 || row == 6 {
                text.push("  ------+-------+------\n");
            }
            text.push_display(row + 1);
            for col in 0..9 {
                text.push(if col == 3 || col == 6 { " | " } else { " " });
                text.push(self.letter_at(row, col));
            }
            text.push("\n");
        }
        self.with_status(text)
    }

    fn letter_at(self, row: usize, col: usize) -> &'static str {
        let place = Move::from_row_col(row, col).expect("both are below 9");
        self.get(place).map_or(".", Player::letter)
    }

    /// Ends `text` with the outcome, or with who plays where.
    fn with_status(self, mut text: Text) -> Text {
        let mover = self.mover();
        match (self.outcome(), self.sent_to()) {
            (Some(outcome), _) => text.push_display(outcome),
            (None, Some(grid)) => {
                text.push_display(format_args!("{mover} to move in grid {grid}"));
            }
            (None, None) => text.push_display(format_args!("{mover} to move in any open grid")),
        }
        text
    }
}

impl Game {
    pub(crate) fn text(self) -> Text {
        Text::new().with_moves(self.0)
    }
}

/// Writes the nine rows, or with `{:#}` a labelled grid, and then who plays where.
///
/// This text is for people: it may be reworded, and is not read back.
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

/// Writes the moves, as in `e5 d4`, then `first=O` if O opened.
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
