use tictactoe_core::{Board, Level, Line, Outcome, Player, Square, SquareSet};

use super::{Variant, list};
use crate::command::{is_number, read_row_col};
use crate::style::paint;

impl Variant for Board {
    const MOVE_FORMS: &str = "a number (6), a cell (c2), or a row and a column (2 3)";

    fn welcome(self) -> String {
        "Welcome to tic-tac-toe! Three in a row wins.".into()
    }

    fn flags(self) -> String {
        String::new()
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(first)
    }

    fn is_solved(self) -> bool {
        true
    }

    fn read_move(self, answer: &str) -> Result<Square, String> {
        if is_number(answer) {
            let square = answer
                .parse()
                .ok()
                .and_then(|number| Square::from_number(number).ok());
            return square.ok_or("No such square: they are numbered 1 to 9.".into());
        }
        let (row, col) = read_row_col::<Self>(answer, 3, 3)?;
        Square::from_row_col(row, col).map_err(|error| error.to_string())
    }

    /// Each free square shows its number, so this board needs no labels.
    fn draw(self, _: Option<Square>) -> String {
        let winning: SquareSet = self.winning_lines().flat_map(Line::squares).collect();
        let cells = Square::ALL.map(|square| match self.get(square) {
            Some(player) => paint(format!(" {player} "), player, winning.contains(square)),
            None => format!(" {square} "),
        });
        let rows: Vec<String> = cells.chunks(3).map(|row| row.join("|")).collect();
        let lines = self
            .winning_lines()
            .map(|line| format!("\nThree in a row: {}.", list(line.squares())));
        format!(
            "\n{}\n{}",
            rows.join("\n---+---+---\n"),
            String::from_iter(lines)
        )
    }

    fn hint(self, mover: Player) -> String {
        let with_reason = |square: Square| {
            let blocks = self.winning_moves(!mover).contains(square);
            match (blocks, self.forks(mover).contains(square)) {
                _ if self.winning_moves(mover).contains(square) => format!("{square} (wins)"),
                (true, true) => format!("{square} (blocks and forks)"),
                (true, false) => format!("{square} (blocks)"),
                (false, true) => format!("{square} (forks)"),
                (false, false) => square.to_string(),
            }
        };
        let moves = list(Level::Perfect.moves(self).iter().map(with_reason));
        let evaluation = self.evaluate();
        let prospect = match (evaluation.outcome, evaluation.plies) {
            (Outcome::Draw, _) => "the game is drawn".into(),
            (Outcome::Win(winner), 1) => format!("{winner} wins at once"),
            (Outcome::Win(_), 2) => format!("{evaluation} move"),
            (Outcome::Win(_), _) => format!("{evaluation} moves"),
        };
        format!("Best: {moves}. With perfect play {prospect}.")
    }
}
