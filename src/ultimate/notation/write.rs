//! Writing boards and games. A game's text is a storage format: it never changes.

use core::fmt;

use crate::player::Player;
use crate::text::Buffer;
use crate::ultimate::geometry::Move;
use crate::ultimate::rules::{Board, Game};

/// The longest is the labelled grid: 12 lines of 24 bytes, then whose turn it is and where.
type Text = Buffer<336>;

impl Board {
    fn text(self, is_grid: bool) -> Text {
        let mut text = Text::new();
        if is_grid {
            text.push("  a b c   d e f   g h i");
        }
        for place in (0..81).flat_map(|n| Move::from_row_col(n / 9, n % 9)) {
            match (is_grid, place.row(), place.col()) {
                (false, _, 0) => text.push_gap("/"),
                (false, _, _) => {}
                (true, row @ (3 | 6), 0) => {
                    text.push_display(format_args!("\n  ------+-------+------\n{} ", row + 1))
                }
                (true, row, 0) => text.push_display(format_args!("\n{} ", row + 1)),
                (true, _, 3 | 6) => text.push(" | "),
                (true, _, _) => text.push(" "),
            }
            text.push(self.get(place).map_or(".", Player::letter));
        }
        text.push(if is_grid { "\n" } else { " " });
        if let Some(outcome) = self.outcome() {
            text.push_display(outcome);
        }
        if let Some(player) = self.turn() {
            text.push_display(format_args!("{player} to move in "));
            match self.playable_grids().iter().next() {
                Some(grid) if self.playable_grids().len() == 1 => {
                    text.push_display(format_args!("grid {grid}"))
                }
                _ => text.push("any open grid"),
            }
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
        f.pad(self.text(f.alternate()).as_str())
    }
}

/// Writes the moves, as in `e5 d4`, then `first=O` if O opened.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?})", self.text(false).as_str())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({:?})", self.text().as_str())
    }
}
