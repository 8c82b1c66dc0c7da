//! What each level plays on the larger boards.

use super::estimate::with_estimates;
use super::forced_wins::{ForcedWin, LONGER_WINS, SHORT_WINS};
use super::open_lines::OpenLines;
use super::solver::safe_moves;
use crate::level::Level;
use crate::mnk::geometry::{Cell, CellSet, Shape};
use crate::mnk::rules::Board;
use crate::search::{self, Budget, HARD_NODES, NO_HORIZON, Searchable, with_prover};

/// On boards of up to this many cells, `Perfect` solves each move.
const SOLVED_CELLS: usize = 16;

// `Perfect`'s budgets, in nodes. The first is seldom spent: it is large so that a
// short run of fours is seldom missed, even on a crowded board.
const NODES_FOR_SHORT_WINS: u64 = 60_000;
const NODES_FOR_LONGER_WINS: u64 = 15_000;
const NODES_FOR_ALPHA_BETA: u64 = 34_000;

// For variety, the first moves may be this much worse than the best. Later on, a
// margin costs too much strength.
const VARIED_PLIES: usize = 4;
const MARGIN: i32 = 1000;

impl Board {
    /// The moves that `level` chooses among. Empty only once the game is over.
    ///
    /// [`Level`] says what each level does and costs, and where `Perfect` can be beaten.
    ///
    /// ```
    /// use tictactoe_core::Level;
    /// use tictactoe_core::mnk::{Board, Cell};
    ///
    /// let board: Board = "XXX./OO../.... k=4".parse()?;
    /// assert_eq!(board.candidates(Level::Medium), "d1".parse::<Cell>()?.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(self, level: Level) -> CellSet {
        if let Some(moves) = search::obvious_moves(self, level) {
            return moves;
        }
        let is_solved = level == Level::Perfect && self.shape().area() <= SOLVED_CELLS;
        let allowed = if is_solved {
            safe_moves(self)
        } else {
            opening_moves(self)
        };
        with_estimates(self, |lines| {
            search::candidates(self, lines, allowed, level, |lines, moves| {
                if level == Level::Perfect && !is_solved {
                    self.search_with_threats(lines, moves)
                } else {
                    self.search(lines, moves, HARD_NODES)
                }
            })
        })
    }

    /// Takes a forced win if it finds one, and otherwise asks alpha-beta.
    fn search_with_threats(self, lines: &mut OpenLines, moves: CellSet) -> CellSet {
        // A node takes longer with a longer line, so those boards get fewer.
        let (k, gomoku_k) = (self.shape().k() as u64, Shape::GOMOKU.k() as u64);
        let scaled = |nodes: u64| nodes * gomoku_k / k.max(gomoku_k);
        let forced_win = with_prover(|prover| {
            let searches = [
                (SHORT_WINS, NODES_FOR_SHORT_WINS),
                (LONGER_WINS, NODES_FOR_LONGER_WINS),
            ];
            searches.into_iter().find_map(|(stages, nodes)| {
                ForcedWin::find_by(
                    stages,
                    prover,
                    lines,
                    NO_HORIZON,
                    &mut Budget::of(scaled(nodes)),
                )
            })
        });
        match forced_win {
            Some(win) => win.start.first.into(),
            None => self.search(lines, moves, scaled(NODES_FOR_ALPHA_BETA)),
        }
    }

    fn search(self, lines: &mut OpenLines, moves: CellSet, nodes: u64) -> CellSet {
        let near = moves & lines.sensible_moves();
        let moves = if near.is_empty() { moves } else { near };
        let margin = if self.mark_count() < VARIED_PLIES {
            MARGIN
        } else {
            0
        };
        search::best_moves(lines, moves, margin, &mut Budget::of(nodes)).moves
    }
}

/// The legal moves, or only the middle of an empty board.
pub(super) fn opening_moves(board: Board) -> CellSet {
    if board.mark_count() > 0 {
        return board.legal_moves();
    }
    let middle = |side: usize| [(side - 1) / 2, side / 2];
    let (rows, cols) = (
        middle(board.shape().height()),
        middle(board.shape().width()),
    );
    let is_central = |cell: &Cell| rows.contains(&cell.row()) && cols.contains(&cell.col());
    board.legal_moves().iter().filter(is_central).collect()
}
