//! The parts of error messages that several readers share.

use core::fmt::{self, Display};

pub(crate) const COMMA_ADVICE: &str = "a comma needs a move on each side";

pub(crate) const RESULT_ADVICE: &str =
    "this is the result of the game, which follows from its moves; leave it out";

pub(crate) const OPENER_ADVICE: &str = "; add first=O if O opened";

pub(crate) const SUFFIX_ADVICE: &str =
    "write first=O or first=X at the very end, after a space or line end";

/// A count and its noun, for a message: `1 row` or `2 rows`.
pub(crate) struct Counted(pub(crate) usize, pub(crate) &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(1, noun) => write!(f, "1 {noun}"),
            Self(count, noun) => write!(f, "{count} {noun}s"),
        }
    }
}
