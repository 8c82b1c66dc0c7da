//! What every reader and writer shares.

mod buffer;
mod location;
mod opener;
mod plural;
mod span;

pub(crate) use buffer::Buffer;
pub use location::Location;
pub(crate) use opener::{SUFFIX_ADVICE, split_opener};
pub(crate) use plural::Counted;
pub(crate) use span::{Limit, Span};
