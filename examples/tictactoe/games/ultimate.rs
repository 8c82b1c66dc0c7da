use tictactoe_core::ultimate::{Board, Game, Move};
use tictactoe_core::{Line, Outcome, Player, Square, SquareSet};

use super::Variant;
use crate::hint::hint;
use crate::style::{Accent, mark};

impl Variant for Game {
    fn name(self) -> String {
        "ultimate tic-tac-toe".into()
    }

    fn rules(self) -> String {
        "Win three small grids in a row.\n\
         Your move chooses your opponent's grid: square 3 (top right) sends them to\n\
         grid 3, or to any open grid if that one is won or full. When you are sent to\n\
         a grid, its square's number from 1 to 9 is a move too."
            .into()
    }

    fn is_solved(self) -> bool {
        false
    }

    fn move_with_number(self, square: Result<Square, String>) -> Result<Move, String> {
        match only_grid(self.board()) {
            Some(grid) => Ok(Move {
                grid,
                square: square?,
            }),
            None => Err(format!(
                "You may choose the grid, so give {}.",
                Self::MOVE_FORMS
            )),
        }
    }

    fn draw(self) -> String {
        let mut lines = vec![String::from("   a  b  c   d  e  f   g  h  i ")];
        for row in 0..9 {
            if row % 3 == 0 {
                // Each grid has its number above it.
                let rules = [1, 2, 3].map(|n| format!("---({})---", row + n));
                lines.push(format!("  {}", rules.join("+")));
            }
            let places = (0..9).flat_map(|col| Move::from_row_col(row, col));
            let cells: Vec<String> = places
                .map(|place| cell(self.board(), place, self.last_move()))
                .collect();
            let grids: Vec<String> = cells.chunks(3).map(<[String]>::concat).collect();
            lines.push(format!("{} {}", row + 1, grids.join("|")));
        }
        for (line, note) in lines[1..].iter_mut().zip(side_panel(self.board())) {
            *line += &format!("     {note}");
        }
        format!("\n{}\n", lines.join("\n"))
    }

    fn where_to_play(self) -> Option<String> {
        let Some(grid) = only_grid(self.board()) else {
            return Some("The next move may be in any open grid.".into());
        };
        let [from, to] = [Square::TopLeft, Square::BottomRight].map(|square| Move { grid, square });
        Some(format!("The next move is in grid {grid} ({from} to {to})."))
    }

    fn hint(self, mover: Player) -> String {
        let board = self.board();
        hint(board, mover, |place: Move| {
            let is_taken = board
                .play(place)
                .ok()?
                .won_grids(mover)
                .contains(place.grid);
            is_taken.then_some("takes that grid")
        })
    }
}

/// The grid of the next move, unless there is a choice.
fn only_grid(board: Board) -> Option<Square> {
    let grids = board.playable_grids();
    grids.nth(0).filter(|_| grids.len() == 1)
}

fn cell(board: Board, place: Move, last_move: Option<Move>) -> String {
    match board.get(place) {
        Some(player) => mark(player, Accent::of(false, last_move == Some(place))),
        None if board.legal_moves().contains(place) => " + ".into(),
        None if board.grid_outcome(place.grid).is_some() => "   ".into(),
        None => " . ".into(),
    }
}

/// The board of grids, and a key to the signs.
fn side_panel(board: Board) -> Vec<String> {
    let winning: SquareSet = board.winning_lines().flat_map(Line::squares).collect();
    let grids = Square::ALL.map(|grid| match board.grid_outcome(grid) {
        Some(Outcome::Win(winner)) => mark(winner, Accent::of(winning.contains(grid), false)),
        Some(Outcome::Draw) => " = ".into(),
        None if board.playable_grids().contains(grid) => " + ".into(),
        None => " . ".into(),
    });
    let mut lines = vec![String::from("  Grids")];
    lines.extend(grids.chunks(3).map(<[String]>::concat));
    lines.extend(
        [
            "",
            " +  you may play here",
            "[ ] the last move",
            " =  a drawn grid",
        ]
        .map(String::from),
    );
    lines
}
