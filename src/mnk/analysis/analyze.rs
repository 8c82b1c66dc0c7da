//! The verdict on a position: a proof if one of the searches finds it, or else a guess.

use super::estimate::with_estimates;
use super::forced_wins::ForcedWin;
use super::open_lines::OpenLines;
use super::opponent::opening_moves;
use super::replies::Replies;
use super::solver::with_solver_node;
use crate::analysis::Analysis;
use crate::mnk::geometry::CellSet;
use crate::mnk::rules::Board;
use crate::search::{
    self, Analyzable, Budget, Depth, Finding, NO_HORIZON, Prover, Step, Win, with_prover,
};

/// With up to this many free cells, trying every move may well settle the game.
const ENDING_CELLS: usize = 36;

/// Alpha-beta needs no more safe moves than these to choose from.
const ENOUGH_REPLIES: usize = 6;

impl Board {
    /// The best moves, and who stands better, from a search of up to `nodes`
    /// positions. [`Analysis`] says what that proves, and the stack it needs.
    ///
    /// ```
    /// use tictactoe_core::{Outcome, Player, mnk::Game};
    ///
    /// // X can make two open threes at once.
    /// let board = "15x15 k=5 f8 a1 g8 a3 h6 a15 h7 o1".parse::<Game>()?.board();
    /// assert_eq!(board.analyze(10_000).proven(), Some(Outcome::Win(Player::X)));
    /// # Ok::<(), tictactoe_core::mnk::ParseGameError>(())
    /// ```
    pub fn analyze(self, nodes: u32) -> Analysis<CellSet> {
        search::analyze(self, nodes)
    }

    /// Like [`analyze`](Self::analyze), but searches until it has a proof or `stop` returns
    /// true. [`Playable::analyze_until`](crate::Playable::analyze_until) has the details.
    pub fn analyze_until(self, mut stop: impl FnMut() -> bool) -> Analysis<CellSet> {
        self.analyze_until_dyn(&mut stop)
    }

    /// Not generic, so that the search is compiled with this crate and its settings.
    fn analyze_until_dyn(self, stop: &mut dyn FnMut() -> bool) -> Analysis<CellSet> {
        search::analyze_until(self, stop)
    }
}

impl Analyzable for Board {
    type Node = OpenLines;

    fn with_node<T>(self, visit: impl FnOnce(&mut OpenLines) -> T) -> T {
        with_estimates(self, visit)
    }

    /// Tries the searches from the cheapest up.
    fn examine(self, budget: &mut Budget<'_>) -> Finding<CellSet> {
        if let Some(win) = with_threats(self, |prover, lines| {
            win_within(NO_HORIZON, prover, lines, budget)
        }) {
            return Finding::Win(win);
        }
        if let Some(finding) = solve(self, budget) {
            return finding;
        }
        if self.mark_count() == 0 {
            return Finding::Open(opening_moves(self));
        }
        with_threats(self, |prover, lines| {
            let replies = budget.lend_for(Step::Replies, |budget| {
                Replies::sift(prover, lines, ENOUGH_REPLIES, NO_HORIZON, budget)
            });
            match (replies.loss_with_line(prover, lines, budget), replies) {
                (Some(win), _) => Finding::Win(win),
                (None, Replies::Safe(moves)) => Finding::Open(moves),
                (None, Replies::AllLose(longest, _)) => Finding::Open(longest.into()),
            }
        })
    }

    fn prove_loss(self, budget: &mut Budget<'_>) -> Option<Win<CellSet>> {
        with_threats(self, |prover, lines| {
            loss_within(NO_HORIZON, prover, lines, budget)
        })
    }

    fn shortened(self, mut win: Win<CellSet>, budget: &mut Budget<'_>) -> Win<CellSet> {
        with_threats(self, |prover, lines| {
            budget.lend_for(Step::Shorten, |budget| {
                while let Some(quicker) = quicker_than(&win, prover, lines, budget) {
                    win = quicker;
                }
            });
        });
        with_solver_node(self, |node| {
            with_prover(|prover| {
                if is_an_ending(self) {
                    prover.quickest(node, win, budget)
                } else {
                    budget.lend_for(Step::SolveBriefly, |budget| {
                        prover.quickest(node, win, budget)
                    })
                }
            })
        })
    }
}

fn is_an_ending(board: Board) -> bool {
    board.legal_moves().len() <= ENDING_CELLS
}

/// Calls `visit` with what a search by threats needs.
fn with_threats<T>(board: Board, visit: impl FnOnce(&mut Prover<'_>, &mut OpenLines) -> T) -> T {
    with_estimates(board, |lines| with_prover(|prover| visit(prover, lines)))
}

/// Tries every move: first one ply deeper each time, for a quick win, and then to the end.
fn solve(board: Board, budget: &mut Budget<'_>) -> Option<Finding<CellSet>> {
    let moves = board.legal_moves();
    let step = if is_an_ending(board) {
        Step::Solve
    } else {
        Step::SolveBriefly
    };
    with_solver_node(board, |node| {
        with_prover(|prover| {
            prover
                .solve(node, moves, Depth::Growing, Step::SolveBriefly, budget)
                .or_else(|| prover.solve(node, moves, Depth::Full, step, budget))
        })
    })
}

/// The mover's win by threats.
fn win_within(
    plies: usize,
    prover: &mut Prover<'_>,
    lines: &mut OpenLines,
    budget: &mut Budget<'_>,
) -> Option<Win<CellSet>> {
    ForcedWin::find(prover, lines, plies, budget)?.with_line(prover, lines, budget)
}

/// The other player's win by threats, whatever the mover does.
fn loss_within(
    plies: usize,
    prover: &mut Prover<'_>,
    lines: &mut OpenLines,
    budget: &mut Budget<'_>,
) -> Option<Win<CellSet>> {
    let replies = budget.lend_for(Step::ProveALoss, |budget| {
        Replies::sift(prover, lines, 1, plies, budget)
    });
    replies.loss_with_line(prover, lines, budget)
}

/// A win by threats that is quicker than `win`, from here or after its first move.
fn quicker_than(
    win: &Win<CellSet>,
    prover: &mut Prover<'_>,
    lines: &mut OpenLines,
    budget: &mut Budget<'_>,
) -> Option<Win<CellSet>> {
    // A win at once would have been obvious.
    let plies = win.plies.checked_sub(2).filter(|&plies| plies >= 2)?;
    if win.winner != lines.mover() {
        return loss_within(plies, prover, lines, budget);
    }
    win_within(plies, prover, lines, budget).or_else(|| {
        let first = win.first_move();
        let rest = lines.with_mark(first, |next| loss_within(plies - 1, prover, next, budget))?;
        Some(rest.led_by(first))
    })
}
