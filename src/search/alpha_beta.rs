//! Alpha-beta search in its negamax form: every score is from the mover's side.
//!
//! It searches only the best-ranked moves of each node, and the later of those less
//! deeply. So even a score that says "win" is only a guess.

use super::budget::{Budget, OutOfNodes};
use super::node::{Searchable, Standing};
use super::ranked::{MAX_WIDTH, Ranked};
use super::score_table::{Entry, ScoreTable};
use super::window::{Bound, WIN, Window};

/// No line of play is followed further, which bounds the stack.
pub(super) const MAX_PLY: usize = 32;

// Late move reduction: after the first few moves of a deep node, the others
// are searched less deeply, and in full only if they turn out well.
const MOVES_AT_FULL_DEPTH: usize = 3;
const LEAST_DEPTH_TO_REDUCE: i32 = 4;
const REDUCTION: i32 = 2;

/// For how many plies past its depth the search goes on answering threats.
const THREAT_PLIES: i32 = 4;

// Ranks above any that a game gives.
const RANK_OF_TABLE_MOVE: i32 = i32::MAX;
const RANK_OF_KILLER_MOVE: i32 = i32::MAX - 1;

/// The moves that the search expects, up to the first `None`.
pub(super) type Expected<Move> = [Option<Move>; MAX_PLY + 1];

pub(super) struct AlphaBeta<'a, 'stop, N: Searchable> {
    budget: &'a mut Budget<'stop>,
    table: &'a mut ScoreTable<N::Move>,
    /// For each ply, the last move that caused a cutoff. It often does so again nearby.
    killer_moves: [Option<N::Move>; MAX_PLY],
    /// For each ply, the play that is expected from the node last searched there.
    lines: [Expected<N::Move>; MAX_PLY + 1],
    /// How many moves lie between the root and the current node.
    ply: usize,
}

impl<'a, 'stop, N: Searchable> AlphaBeta<'a, 'stop, N> {
    pub(super) fn new(budget: &'a mut Budget<'stop>, table: &'a mut ScoreTable<N::Move>) -> Self {
        const { assert!(N::WIDTH <= MAX_WIDTH) };
        Self {
            budget,
            table,
            killer_moves: [None; MAX_PLY],
            lines: [[None; MAX_PLY + 1]; MAX_PLY + 1],
            ply: 0,
        }
    }

    /// The score of `place`, in a search of `node` to `depth` that has `tried` other moves.
    ///
    /// The first move is usually the best. So the others get a null window, which
    /// shows quickly that they are no better, and a full search only if they are.
    pub(super) fn score_move(
        &mut self,
        node: &mut N,
        place: N::Move,
        tried: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, OutOfNodes> {
        let is_reduced = tried >= MOVES_AT_FULL_DEPTH && depth >= LEAST_DEPTH_TO_REDUCE;
        let gets_a_quick_look = is_reduced || (tried > 0 && !window.is_null());
        self.ply += 1;
        let score = node.after(place, |next| {
            if gets_a_quick_look {
                let quick_depth = if is_reduced { depth - REDUCTION } else { depth };
                let score = -self.score(next, quick_depth - 1, window.null().flipped())?;
                if score <= window.alpha {
                    return Ok(score);
                }
            }
            Ok(-self.score(next, depth - 1, window.flipped())?)
        });
        self.ply -= 1;
        score
    }

    /// `place`, which has just been scored, and the play that is expected after it.
    pub(super) fn line_through(&self, place: N::Move) -> Expected<N::Move> {
        let mut line = [Some(place); MAX_PLY + 1];
        line[1..].copy_from_slice(&self.lines[self.ply + 1][..MAX_PLY]);
        line
    }

    /// The score of `node` if it is inside `window`, or else a bound outside it.
    fn score(&mut self, node: &mut N, depth: i32, window: Window) -> Result<i32, OutOfNodes> {
        self.budget.spend_one()?;
        self.lines[self.ply][0] = None;
        let win_in = |plies: usize| WIN - (self.ply + plies) as i32;
        let is_past_quiescence = depth <= -N::QUIESCENCE_PLIES;
        // Which moves to search, how deeply, and the score if none is better.
        let (moves, depth, floor) = match node.standing() {
            Standing::CanWin => return Ok(win_in(1)),
            Standing::CanFork => return Ok(win_in(3)),
            Standing::Drawn => return Ok(0),
            _ if self.ply == MAX_PLY => return Ok(node.estimate()),
            // A forced move costs no depth.
            Standing::MustBlock(blocks) => (blocks, depth + 1, -win_in(2)),
            Standing::MustDefend(defences) if depth > -THREAT_PLIES => {
                (defences, depth, -win_in(4))
            }
            Standing::Open if depth > 0 => (node.sensible_moves(), depth, -WIN),
            // Quiescence: past its depth, the mover takes the estimate or makes a forcing move.
            Standing::Open | Standing::MustDefend(_) => {
                let estimate = node.estimate();
                if estimate >= window.beta || is_past_quiescence {
                    return Ok(estimate);
                }
                (node.forcing_moves(), depth, estimate)
            }
        };
        self.best_score(node, moves, depth, window, floor)
    }

    /// The best score of any of `moves`, or `floor` if that is better.
    fn best_score(
        &mut self,
        node: &mut N,
        moves: N::Moves,
        depth: i32,
        window: Window,
        floor: i32,
    ) -> Result<i32, OutOfNodes> {
        let key = node.key();
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.answers(depth, window)) {
            return Ok(entry.score);
        }
        let (mut best, mut best_move) = (floor, known.map(|entry| entry.best_move));
        let ordered = self.ordered(node, moves, best_move);
        for (tried, (place, _)) in ordered.iter().enumerate() {
            let score = self.score_move(node, place, tried, depth, window.raised_to(best))?;
            if score > best {
                (best, best_move) = (score, Some(place));
                if window.bound_of(score) == Bound::Exact {
                    self.lines[self.ply] = self.line_through(place);
                }
            }
            // A cutoff: the opponent would not let the game come here.
            if best >= window.beta {
                self.killer_moves[self.ply] = Some(place);
                break;
            }
        }
        if let Some(best_move) = best_move.filter(|_| depth > 0) {
            let (bound, depth) = (window.bound_of(best), depth as i8);
            self.table.insert(
                key,
                Entry {
                    score: best,
                    bound,
                    depth,
                    best_move,
                },
            );
        }
        Ok(best)
    }

    fn ordered(&self, node: &N, moves: N::Moves, table_move: Option<N::Move>) -> Ranked<N::Move> {
        let killer_move = self.killer_moves[self.ply];
        let mut ordered = Ranked::new(N::WIDTH);
        for place in moves {
            let rank = if Some(place) == table_move {
                RANK_OF_TABLE_MOVE
            } else if Some(place) == killer_move {
                RANK_OF_KILLER_MOVE
            } else {
                node.rank(place)
            };
            ordered.insert(place, rank);
        }
        ordered
    }
}
