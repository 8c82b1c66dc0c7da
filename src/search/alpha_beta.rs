//! An alpha-beta search that goes deeper until its budget of nodes is spent.

use core::cmp::Ordering;

use super::position::{Position, Standing};
use super::ranked::{MAX_WIDTH, Ranked};

/// The score of a win now. A later one scores less, but above any estimate.
const WIN: i32 = 1 << 28;

/// No line of play is followed further, which bounds the stack.
const MAX_PLY: usize = 40;

/// At 16 bytes each, the table takes 64 KB of stack.
const TABLE_LEN: usize = 4096;

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
struct Entry<Move> {
    key: u32,
    score: i32,
    /// How the true score compares with `score`.
    truth: Ordering,
    depth: i8,
    best: Move,
}

struct Search<'a, Move> {
    nodes_left: u32,
    table: &'a mut [Option<Entry<Move>>; TABLE_LEN],
    /// For each ply, the last move that refuted its line.
    killers: [Option<Move>; MAX_PLY],
}

/// The moves among `moves` that share the best score. There must be a move, and none that wins.
pub(super) fn best_moves<P: Position>(position: &mut P, moves: P::Moves, nodes: u32) -> P::Moves {
    let mut ranked = Ranked::of(moves, MAX_WIDTH, |place| {
        position.attack(place) + position.defence(place)
    });
    let mut search = Search {
        nodes_left: nodes,
        table: &mut [None; TABLE_LEN],
        killers: [None; MAX_PLY],
    };
    let (mut ties, mut is_settled) = (1, ranked.iter().count() == 1);
    for depth in 1..MAX_PLY as i32 {
        if is_settled || search.nodes_left == 0 {
            break;
        }
        // The best so far stay at the front, so an unfinished round can still be used.
        let mut best = -WIN;
        for n in 0..MAX_WIDTH {
            let Some(place) = ranked.moves[n] else { break };
            let Some(score) = search.try_move(position, place, n, depth - 1, 0, best - 1, WIN)
            else {
                break;
            };
            if score >= best {
                ties = if score > best { 1 } else { ties + 1 };
                ranked.moves[ties - 1..=n].rotate_right(1);
                best = score;
            }
        }
        is_settled = best.abs() > WIN / 2;
        // In a lost game ties mean little, and the first still looks like a defence.
        if best < -WIN / 2 {
            ties = 1;
        }
    }
    ranked.iter().take(ties).collect()
}

impl<Move: Copy + Eq> Search<'_, Move> {
    /// The score of `position` if it is between `alpha` and `beta`, or else a
    /// bound beyond them. `None` once the budget is spent.
    fn score<P: Position<Move = Move>>(
        &mut self,
        position: &mut P,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut best, moves, depth) = match position.standing() {
            Standing::CanWin => return Some(WIN - ply as i32),
            Standing::Drawn => return Some(0),
            _ if ply == MAX_PLY => return Some(position.estimate()),
            // A forced move costs no depth.
            Standing::MustBlock => (-WIN, position.moves(), depth + 1),
            Standing::Open if depth > 0 => (-WIN, position.moves(), depth),
            Standing::Open => match position.estimate() {
                estimate if estimate >= beta || depth <= -P::OVERRUN => return Some(estimate),
                estimate => (estimate, position.forcing_moves(), depth),
            },
        };
        let (slot, key) = (
            position.key() as usize % TABLE_LEN,
            (position.key() >> 32) as u32,
        );
        let known = self.table[slot].filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            match entry.truth {
                Ordering::Less if entry.score > alpha => {}
                Ordering::Greater if entry.score < beta => {}
                _ => return Some(entry.score),
            }
        }
        let mut best_move = known.map(|entry| entry.best);
        let ranked = Ranked::of(moves, P::WIDTH, |place| match Some(place) {
            place if place == best_move => WIN,
            place if place == self.killers[ply] => WIN - 1,
            _ => position.attack(place) + position.defence(place),
        });
        for (n, place) in ranked.iter().enumerate() {
            let score = self.try_move(position, place, n, depth - 1, ply, alpha.max(best), beta)?;
            if score > best {
                (best, best_move) = (score, Some(place));
            }
            if best >= beta {
                self.killers[ply] = Some(place);
                break;
            }
        }
        if let Some(best_move) = best_move.filter(|_| depth > 0) {
            let truth = match best {
                score if score >= beta => Ordering::Greater,
                score if score <= alpha => Ordering::Less,
                _ => Ordering::Equal,
            };
            self.table[slot] = Some(Entry {
                key,
                score: best,
                truth,
                depth: depth as i8,
                best: best_move,
            });
        }
        Some(best)
    }

    /// The score of the `n`th move. Later moves seldom beat `alpha`, so they get a quick look first.
    #[expect(clippy::too_many_arguments, reason = "those of `score`, and the move")]
    fn try_move<P: Position<Move = Move>>(
        &mut self,
        position: &mut P,
        place: Move,
        n: usize,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        position.after(place, |next| {
            let shallower = if n >= 3 && depth >= 3 {
                depth - 2
            } else {
                depth
            };
            if n > 0 && (shallower < depth || alpha + 1 < beta) {
                let glance = -self.score(next, shallower, ply + 1, -alpha - 1, -alpha)?;
                if glance <= alpha {
                    return Some(glance);
                }
            }
            Some(-self.score(next, depth, ply + 1, -beta, -alpha)?)
        })
    }
}
