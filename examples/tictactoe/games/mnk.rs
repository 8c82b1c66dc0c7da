use tictactoe_core::mnk::{Board, Cell, Shape};
use tictactoe_core::{Level, Outcome, Player};

use super::Variant;
use crate::command::{column_letter, read_row_col};
use crate::style::{Accent, mark};

/// What a hint may spend on a proof.
const PROOF_NODES: u64 = 150_000;

impl Variant for Board {
    fn welcome(self) -> String {
        let (width, height, k) = (
            self.shape().width(),
            self.shape().height(),
            self.shape().k(),
        );
        let name = if self.shape() == Shape::GOMOKU {
            "gomoku".into()
        } else {
            format!("tic-tac-toe on {width}x{height}")
        };
        format!(
            "Welcome to {name}! {k} or more in a row wins.\nBrackets show the last move, and stars the winning line."
        )
    }

    fn flags(self) -> String {
        let shape = self.shape();
        format!(
            "--game {}x{} --k {} ",
            shape.width(),
            shape.height(),
            shape.k()
        )
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(self.shape(), first)
    }

    fn is_solved(self) -> bool {
        self.shape().cells().len() <= 16
    }

    fn read_move(self, answer: &str) -> Result<Cell, String> {
        let (row, col) = read_row_col::<Self>(answer, self.shape().width(), self.shape().height())?;
        Cell::from_row_col(row, col).map_err(|error| error.to_string())
    }

    fn draw(self, last_move: Option<Cell>) -> String {
        let mut text = String::from("   ");
        text.extend((0..self.shape().width()).map(|col| format!(" {} ", column_letter(col))));
        let winning = self.winning_cells();
        for cell in self.shape().cells() {
            if cell.col() == 0 {
                text += &format!("\n{:2} ", cell.row() + 1);
            }
            let accent = Accent::of(winning.contains(cell), last_move == Some(cell));
            text += &self
                .get(cell)
                .map_or(" . ".into(), |player| mark(player, accent));
        }
        // The tallest boards need every line of a 24-line terminal.
        if self.shape().height() < 18 {
            format!("\n{text}\n")
        } else {
            text
        }
    }

    fn hint(self, mover: Player) -> String {
        let cell = self
            .candidates(Level::Perfect)
            .nth(0)
            .expect("the game goes on");
        let next = self.play(cell).expect("every candidate is legal");
        if next.outcome() == Some(Outcome::Win(mover)) {
            return format!("Try {cell}: it wins at once.");
        }
        // The cell blocks if the opponent could win there after some other move.
        let wins_there = |other: Cell| {
            let taken = self.play(other).and_then(|board| board.play(cell));
            taken.is_ok_and(|board| board.outcome() == Some(Outcome::Win(!mover)))
        };
        let reason = if self.legal_moves().iter().any(wins_there) {
            ": it blocks"
        } else {
            ""
        };
        let prospect = match next.solve(PROOF_NODES, &mut vec![0; 1 << 18]) {
            Some(Outcome::Win(winner)) => format!("With perfect play after that, {winner} wins."),
            Some(Outcome::Draw) => "With perfect play after that, the game is drawn.".into(),
            None => "That is a guess, not a proof.".into(),
        };
        format!("Try {cell}{reason}. {prospect}")
    }
}
