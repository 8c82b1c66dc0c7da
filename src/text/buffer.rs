use core::fmt::{self, Display, Write};
use core::str;

use crate::player::Player;

/// Text on the stack, so that it can be padded or serialized whole.
///
/// Each writer knows its longest text, and asks for `N` bytes to hold it.
pub(crate) struct Buffer<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Buffer<N> {
    pub(crate) const fn new() -> Self {
        Self {
            bytes: [0; N],
            len: 0,
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).expect("only whole strings are pushed")
    }

    pub(crate) fn push(&mut self, part: &str) {
        self.bytes[self.len..][..part.len()].copy_from_slice(part.as_bytes());
        self.len += part.len();
    }

    pub(crate) fn push_display(&mut self, part: impl Display) {
        write!(self, "{part}").expect("the crate's own types always write");
    }

    /// Pushes `gap`, unless nothing stands before it.
    pub(crate) fn push_gap(&mut self, gap: &str) {
        if self.len > 0 {
            self.push(gap);
        }
    }

    /// Ends the text with `gap` and `first=O`, if O opened.
    pub(crate) fn with_opener(mut self, gap: &str, first: Player) -> Self {
        if first == Player::O {
            self.push_gap(gap);
            self.push("first=O");
        }
        self
    }
}

impl<const N: usize> Write for Buffer<N> {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.push(part);
        Ok(())
    }
}
