//! Where things are on the 9×9 board. This layer knows nothing of players or turns.
//!
//! - `place`: a `Move`, which is a grid and a square in it.
//! - `places`: a bit for each of the 81 places, as a board keeps its marks.
//! - `move_set`: the set of moves that users see, built on those bits.

mod move_set;
mod place;
mod places;

pub use move_set::{MoveSet, Moves};
pub use place::{Move, ParseMoveError, RowColError};
pub(crate) use places::{Places, grid_of_nth};
