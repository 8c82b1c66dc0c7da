//! How boards and games show themselves in a failed test.

use core::fmt::{self, Display};

/// Writes `Game("5 1")`, or with `{:#?}` that and a drawing of the `board` below it.
pub(crate) fn write_debug(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    text: &str,
    board: impl Display,
) -> fmt::Result {
    write!(f, "{name}({text:?})")?;
    if f.alternate() {
        write!(f, "\n{board:#}")?;
    }
    Ok(())
}
