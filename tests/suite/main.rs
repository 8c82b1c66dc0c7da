//! Every test, in one binary, through the public API alone.

mod model;
mod support;

mod game;
mod geometry;
mod rules;
