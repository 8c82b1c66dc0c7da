mod square;
mod square_set;

mod line;
mod symmetry;

pub use line::Line;
pub use square::{ParseSquareError, Square, SquareError};
pub(crate) use square_set::SET_COUNT;
pub use square_set::{SquareSet, Squares};
pub use symmetry::Symmetry;
