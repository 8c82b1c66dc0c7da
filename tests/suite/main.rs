//! Every test, in one binary, through the public API alone.

mod example;
mod minimax;
mod model;
mod support;

mod api;
mod board_text;
mod cli;
mod game;
mod geometry;
mod index;
mod levels;
mod rules;
mod solver;
mod symmetry;
mod text;

#[cfg(feature = "proptest")]
mod properties;
#[cfg(feature = "proptest")]
mod strategies;

#[cfg(feature = "serde")]
mod referee;
#[cfg(feature = "serde")]
mod serde_forms;
