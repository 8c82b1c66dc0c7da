//! The searches that the larger games share. They import no game.
//!
//! A game describes its positions through the traits in `node`. There are two searches:
//!
//! - `alpha_beta` guesses. It is quick because it skips unlikely moves, so it proves
//!   nothing. `root` runs it ever deeper, `window` holds its alpha and beta, `ranked`
//!   orders its moves, and `score_table` is its transposition table.
//! - `prover` proves. It tries every defence, and `proof_table` is its transposition
//!   table. `proofs` turns its answers into an outcome, with a line for a win.
//!
//! Both stop when their `budget` of nodes is spent. `levels` builds the opponents on
//! them, and `analyze` an `Analysis`. Both add the `mirror_images` of their moves, and
//! let a lost player make the `last_block`.
//!
//! Each game picks the `steps` of its analysis, and their order. Their shares of the
//! budget stand in one list, which therefore names gomoku's fours and threes too.
//!
//! # From a position to a verdict
//!
//! 1. `Standing`: what is most urgent for the mover. The game tells that at a glance.
//! 2. `Prospect`: what a glance shows of one attacker's chances, and which moves to try.
//! 3. `Answer`: whether the prover found that attacker a win within some horizon.
//! 4. `Win`: a yes, with its line. Until it has that, it is a `WinStart`.
//! 5. `Finding`: what all a game's tries at a proof came to: a `Win`, a draw, or neither.
//! 6. `Attempt`: a `Win` that may yet be made quicker, or else a finished draw or guess.
//! 7. `Verdict`: the win, draw or guess that the user's `Analysis` holds.

mod alpha_beta;
mod analyze;
mod budget;
mod hash;
mod last_block;
mod levels;
mod mirror_images;
mod node;
mod proof_table;
mod proofs;
mod prover;
mod ranked;
mod root;
mod score_table;
mod steps;
mod window;

pub(crate) use analyze::{Analyzable, analyze, analyze_until};
pub(crate) use budget::Budget;
pub(crate) use hash::{hash_of_mark, scramble};
pub(crate) use levels::{HARD_NODES, candidates, obvious_moves};
pub(crate) use node::{Node, Prospect, Provable, Searchable, Standing};
pub(crate) use proof_table::Answer;
pub(crate) use proofs::{Depth, Finding, MAX_HORIZON, Win, WinStart};
pub(crate) use prover::{NO_HORIZON, Prover, with_prover};
pub(crate) use ranked::take_best;
pub(crate) use root::best_moves;
pub(crate) use steps::Step;
