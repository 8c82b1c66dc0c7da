use core::fmt::{self, Display};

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
