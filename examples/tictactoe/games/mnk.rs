use tictactoe_core::mnk::{Cell, Game, Shape};
use tictactoe_core::{Playable, Player};

use super::{Variant, column_letter};
use crate::hint::hint;
use crate::style::{Accent, mark};

impl Variant for Game {
    fn name(self) -> String {
        if self.board().shape() == Shape::GOMOKU {
            "gomoku".into()
        } else {
            format!("tic-tac-toe on {}x{}", self.width(), self.height())
        }
    }

    fn rules(self) -> String {
        let k = self.board().shape().k();
        format!(
            "{k} or more in a row wins.\nBrackets show the last move, and stars the winning line."
        )
    }

    fn is_solved(self) -> bool {
        self.width() * self.height() <= 16
    }

    fn draw(self) -> String {
        let mut text = String::from("   ");
        text.extend((0..self.width()).map(|col| format!(" {} ", column_letter(col))));
        let (winning, last_move) = (self.winning_marks(), self.last_move());
        for cell in self.board().shape().cells() {
            if cell.col() == 0 {
                text += &format!("\n{:2} ", cell.row() + 1);
            }
            let accent = Accent::of(winning.contains(cell), last_move == Some(cell));
            text += &self
                .get(cell)
                .map_or(" . ".into(), |player| mark(player, accent));
        }
        // The tallest boards need every line of a 24-line terminal.
        if self.height() < 18 {
            format!("\n{text}\n")
        } else {
            text
        }
    }

    fn hint(self, mover: Player) -> String {
        let board = self.board();
        hint(board, mover, |cell: Cell| {
            let next = board.play(cell).ok()?;
            if board.forks(mover).contains(cell) {
                Some("forks")
            } else if !board.forks(!mover).is_empty() && next.forks(!mover).is_empty() {
                Some("stops a fork")
            } else if !(next.winning_moves(mover) - board.winning_moves(mover)).is_empty() {
                Some("threatens to win")
            } else {
                None
            }
        })
    }
}
