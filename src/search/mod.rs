//! The searches of the larger games. They know no particular game.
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
//! them, and `analyze` an `Analysis`, whose `steps` share one budget. Both add the
//! `mirror_images` of their moves.

mod alpha_beta;
mod analyze;
mod budget;
mod hash;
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
