//! The 3×3 game, in four layers. Each imports only from those before it.
//!
//! Here and in the other games, boards and games have their `Display`, `Debug`
//! and `FromStr` with their notation. Every smaller type has its own beside it.

// Squares, sets of them, lines and symmetries. It knows nothing of turns.
pub(crate) mod geometry;

// Boards, moves and games.
pub(crate) mod rules;

// Perfect play, opponents and the index.
pub(crate) mod analysis;

// Boards and games as text.
pub(crate) mod notation;

// The shared traits, answered from those layers.
mod playable;
