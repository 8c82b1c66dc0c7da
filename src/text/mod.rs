//! What every reader and writer shares.

mod source;

pub use source::Location;
pub(crate) use source::{OVER_LIMIT, SUFFIX_ADVICE, Source, offset_in};
