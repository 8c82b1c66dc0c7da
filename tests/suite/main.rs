//! Every test, in one binary, through the public API alone.

mod example;
mod model;
mod support;

mod api;
mod board_text;
mod game;
mod geometry;
mod rules;
mod text;

#[cfg(feature = "proptest")]
mod properties;
#[cfg(feature = "proptest")]
mod strategies;

#[cfg(feature = "serde")]
mod referee;
#[cfg(feature = "serde")]
mod serde_forms;
