//! Where things are on a board. This layer knows nothing of players or turns.
//!
//! - `cell`: one cell, and the index that places it in a set.
//! - `cell_set`: a set of cells, with a bit for each.
//! - `shape`: a board's width, height and line length.
//! - `lines`: finding marks in a row within a set.

mod cell;
mod cell_set;
mod lines;
mod shape;

pub use cell::{Cell, CellError, ParseCellError};
pub(crate) use cell::{INDEX_COUNT, MAX_SIDE, STRIDE};
pub use cell_set::{CellSet, Cells};
pub(crate) use lines::STEPS;
pub use shape::{ParseShapeError, Shape, ShapeError};
pub(crate) use shape::{read_shape, split_k};
