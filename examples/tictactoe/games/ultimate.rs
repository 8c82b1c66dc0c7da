use tictactoe_core::ultimate::{Board, Move};
use tictactoe_core::{Level, Line, Outcome, Player, Square, SquareSet};

use super::Variant;
use crate::command::read_row_col;
use crate::style::{Accent, mark};

impl Variant for Board {
    fn welcome(self) -> String {
        "Welcome to ultimate tic-tac-toe! Win three small grids in a row.\n\
         The square you pick sends your opponent to the matching grid, or to any\n\
         open grid if that one is won or full."
            .into()
    }

    fn flags(self) -> String {
        "--game ultimate ".into()
    }

    fn restarted(self, first: Player) -> Self {
        Self::starting_with(first)
    }

    fn is_solved(self) -> bool {
        false
    }

    fn read_move(self, answer: &str) -> Result<Move, String> {
        let (row, col) = read_row_col::<Self>(answer, 9, 9)?;
        Move::from_row_col(row, col).map_err(|error| error.to_string())
    }

    fn draw(self, last_move: Option<Move>) -> String {
        let mut lines = vec![String::from("   a  b  c   d  e  f   g  h  i ")];
        for row in 0..9 {
            if row == 3 || row == 6 {
                lines.push("  ---------+---------+---------".into());
            }
            let places = (0..9).flat_map(|col| Move::from_row_col(row, col));
            let cells: Vec<String> = places.map(|place| cell(self, place, last_move)).collect();
            let grids: Vec<String> = cells.chunks(3).map(<[String]>::concat).collect();
            lines.push(format!("{} {}", row + 1, grids.join("|")));
        }
        for (line, note) in lines.iter_mut().zip(side_panel(self)) {
            *line += &format!("     {note}");
        }
        format!("\n{}\n{}", lines.join("\n"), where_to_play(self))
    }

    fn hint(self, mover: Player) -> String {
        let place = self
            .candidates(Level::Perfect)
            .nth(0)
            .expect("the game goes on");
        let next = self.play(place).expect("every candidate is legal");
        match next.outcome() {
            Some(Outcome::Win(_)) => format!("Try {place}: it wins at once."),
            Some(Outcome::Draw) => format!("Try {place}: it ends the game in a draw."),
            None if next.won_grids(mover).contains(place.grid) => {
                format!("Try {place}: it takes that grid. That is a guess, not a proof.")
            }
            None => format!("Try {place}. That is a guess, not a proof."),
        }
    }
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

fn where_to_play(board: Board) -> String {
    match board.playable_grids().iter().collect::<Vec<Square>>()[..] {
        [] => String::new(),
        [grid] => {
            let [from, to] =
                [Square::TopLeft, Square::BottomRight].map(|square| Move { grid, square });
            format!("\nThe next move is in grid {grid} ({from} to {to}).")
        }
        _ => "\nThe next move may be in any open grid.".into(),
    }
}
