//! How the levels choose their moves in the larger games.

mod alpha_beta;
mod levels;
mod position;
mod ranked;

pub(crate) use levels::{HARD_NODES, candidates};
pub(crate) use position::{Position, Standing, scramble};
