//! The searches of the larger games. They know no particular game.
//!
//! A game describes its positions through the traits in `node`. There are two searches:
//!
//! - `alpha_beta` guesses. It is quick because it skips unlikely moves, so it proves
//!   nothing. `root` runs it ever deeper, `window` holds its alpha and beta, `table`
//!   is its transposition table, and `ranked` orders its moves.
//! - `prover` proves. It tries every defence, and keeps what it has settled in `memory`.
//!
//! Both stop when their `budget` of nodes is spent. `levels` builds the opponents on
//! them, and `conclusion` an `Analysis`. Both add the `mirror_images` of their moves.

mod alpha_beta;
mod budget;
mod conclusion;
mod hash;
mod levels;
mod memory;
mod mirror_images;
mod node;
mod prover;
mod ranked;
mod root;
mod table;
mod window;

pub(crate) use budget::{Budget, OutOfNodes};
pub(crate) use conclusion::{conclude, without_search};
pub(crate) use hash::{hash_of_mark, scramble};
pub(crate) use levels::{HARD_NODES, candidates, obvious_moves};
pub(crate) use memory::Memory;
pub(crate) use node::{Node, Provable, Searchable, Standing};
pub(crate) use prover::{MAX_HORIZON, MEMORY_WORDS, Proof, Prover, prove};
pub(crate) use ranked::take_best;
pub(crate) use root::best_moves;
