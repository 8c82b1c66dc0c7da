//! Iterative deepening: alpha-beta one ply deeper each round, until the budget is spent.

use super::alpha_beta::{AlphaBeta, Expected, MAX_PLY};
use super::budget::Budget;
use super::node::Searchable;
use super::ranked::{MAX_WIDTH, Ranked};
use super::score_table::ScoreTable;
use super::window::{WIN, Window, is_decisive};

pub(crate) struct Choice<Move, Moves> {
    pub(crate) moves: Moves,
    pub(super) score: i32,
    /// It starts with one of the moves.
    pub(super) line: Expected<Move>,
}

/// The best of `moves`, and those that score at most `margin` less. There must be
/// a move, and none that wins at once.
///
/// Only the [`MAX_WIDTH`] moves of highest rank are searched, so no other is chosen.
#[inline(never)]
pub(crate) fn best_moves<N: Searchable>(
    node: &mut N,
    moves: N::Moves,
    margin: i32,
    budget: &mut Budget<'_>,
) -> Choice<N::Move, N::Moves> {
    let mut table = ScoreTable::EMPTY;
    let mut search = AlphaBeta::new(budget, &mut table);
    // The moves are in order of their last score, and the first few are the chosen ones.
    let mut order = Ranked::new(MAX_WIDTH);
    for place in moves {
        order.insert(place, node.rank(place));
    }
    let mut chosen = 1;
    let mut line = [None; MAX_PLY + 1];
    line[0] = order.iter().next().map(|(place, _)| place);
    let mut last_two_scores = [node.estimate(); 2];

    for depth in 1..MAX_PLY as i32 {
        let round = Round::play(&mut search, node, &order, depth, margin);
        // An unfinished round still counts, once it has looked at all the chosen moves again.
        if round.scored.iter().count() < chosen {
            break;
        }
        (order, chosen, line) = (round.scored, round.within_margin, round.line);
        last_two_scores = [last_two_scores[1], round.best];
        if is_decisive(round.best) {
            last_two_scores = [round.best; 2];
            break;
        }
        if !round.is_finished {
            break;
        }
    }
    Choice {
        moves: order.iter().take(chosen).map(|(place, _)| place).collect(),
        // Scores swing towards whoever moves last in the search.
        score: (last_two_scores[0] + last_two_scores[1]) / 2,
        line,
    }
}

/// One search of every move, to one depth.
struct Round<Move> {
    scored: Ranked<Move>,
    best: i32,
    line: Expected<Move>,
    within_margin: usize,
    is_finished: bool,
}

impl<Move: Copy> Round<Move> {
    fn play<N: Searchable<Move = Move>>(
        search: &mut AlphaBeta<'_, '_, N>,
        node: &mut N,
        order: &Ranked<Move>,
        depth: i32,
        margin: i32,
    ) -> Self {
        // Any other move would put a win off, or give it away.
        let least_wanted = |best: i32| {
            if is_decisive(best) {
                best
            } else {
                best - margin
            }
        };
        let (mut scored, mut best, mut is_finished) = (Ranked::new(MAX_WIDTH), -WIN, true);
        let mut line = [None; MAX_PLY + 1];
        for (tried, (place, _)) in order.iter().enumerate() {
            let window = Window::above(least_wanted(best) - 1);
            let Ok(score) = search.score_move(node, place, tried, depth, window) else {
                is_finished = false;
                break;
            };
            // A score below the window is only a bound, so those moves keep their order.
            scored.insert(place, if score > window.alpha { score } else { -WIN });
            if score > best {
                (best, line) = (score, search.line_through(place));
            }
        }
        let within_margin = if is_decisive(best) && best < 0 {
            // In a lost game ties mean little, and the first still looks like a defence.
            1
        } else {
            scored
                .iter()
                .filter(|&(_, score)| score >= least_wanted(best))
                .count()
        };
        Self {
            scored,
            best,
            line,
            within_margin,
            is_finished,
        }
    }
}
