use std::fmt::Display;

use tictactoe_core::{Game, Level, Outcome, Player, Square};

use super::Variant;
use crate::style::paint;

impl Variant for Game {
    const MOVE_FORMS: &str = "a number (6), a cell (c2), or a row and a column (2 3)";
    const IS_SMALL: bool = true;

    fn name(self) -> String {
        "tic-tac-toe".into()
    }

    fn rules(self) -> String {
        "Three in a row wins.".into()
    }

    fn is_solved(self) -> bool {
        true
    }

    fn move_with_number(self, square: Result<Square, String>) -> Result<Square, String> {
        square
    }

    /// Each free square shows its number, so this board needs no labels.
    fn draw(self) -> String {
        let board = self.board();
        let winning = board.winning_marks();
        let cells = Square::ALL.map(|square| match board.get(square) {
            Some(player) => paint(format!(" {player} "), player, winning.contains(square)),
            None => format!(" {square} "),
        });
        let rows: Vec<String> = cells.chunks(3).map(|row| row.join("|")).collect();
        format!("\n{}\n", rows.join("\n---+---+---\n"))
    }

    fn winning_lines_in_words(self) -> Vec<String> {
        let lines = self.board().winning_lines();
        lines
            .map(|line| format!("Three in a row: {}.", list(line.squares())))
            .collect()
    }

    fn hint(self, mover: Player) -> String {
        let board = self.board();
        let with_reason = |square: Square| {
            let blocks = board.winning_moves(!mover).contains(square);
            match (blocks, board.forks(mover).contains(square)) {
                _ if board.winning_moves(mover).contains(square) => format!("{square} (wins)"),
                (true, true) => format!("{square} (blocks and forks)"),
                (true, false) => format!("{square} (blocks)"),
                (false, true) => format!("{square} (forks)"),
                (false, false) => square.to_string(),
            }
        };
        let moves = list(board.candidates(Level::Perfect).iter().map(with_reason));
        let evaluation = board.evaluate();
        let prospect = match (evaluation.outcome, evaluation.plies) {
            (Outcome::Draw, _) => "the game is drawn".into(),
            (Outcome::Win(winner), 1) => format!("{winner} wins at once"),
            (Outcome::Win(_), 2) => format!("{evaluation} move"),
            (Outcome::Win(_), _) => format!("{evaluation} moves"),
        };
        format!("Best: {moves}. With perfect play {prospect}.")
    }
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(", ")
}
