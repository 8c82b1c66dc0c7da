//! Where things are on the 3×3 board. This layer knows nothing of players or turns.
//!
//! - `square` and `square_set`: one square, and a set with a bit for each.
//! - `line`: the eight lines, and tables of which sets hold one or nearly do.
//! - `symmetry`: where each rotation and reflection takes squares and sets.

mod line;
mod square;
mod square_set;
mod symmetry;

pub use line::Line;
pub use square::{ParseSquareError, Square, SquareError};
pub(crate) use square_set::SET_COUNT;
pub use square_set::{SquareSet, Squares};
