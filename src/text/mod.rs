//! What every reader and writer shares.

mod buffer;
mod coordinates;
mod location;
mod moves;
mod opener;
mod plural;
mod span;

pub(crate) use buffer::Buffer;
pub(crate) use coordinates::{column_letter, read_coordinates, read_number, write_coordinates};
pub use location::Location;
pub(crate) use moves::{COMMA_ADVICE, MoveFault, read_moves};
pub(crate) use opener::{SUFFIX_ADVICE, split_opener};
pub(crate) use plural::Counted;
pub(crate) use span::{Limit, Span};
