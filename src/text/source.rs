//! What the board and game readers share: the limit, the `first=` suffix and locations.

use core::fmt;

use crate::player::Player;

const MAX_BYTES: usize = 1024;

// What both readers' errors say of the faults found here.
pub(crate) const OVER_LIMIT: &str = "over the limit of 1,024 bytes";
pub(crate) const SUFFIX_ADVICE: &str =
    "write first=O or first=X at the very end, after a space or line end";

/// Where in a text a fault is.
///
/// ```
/// use tictactoe_core::{Board, ParseBoardError};
///
/// let Err(ParseBoardError::Character { at, .. }) = "XO.\n.Z.\n...".parse::<Board>() else {
///     panic!("Z is no mark");
/// };
/// assert_eq!((at.line, at.column), (2, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted in characters from 1. A byte-order mark does not count.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The text being read. Readers pass slices of it around, and locate one only to refuse it.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    /// `None` if the text is over the limit.
    pub(crate) fn new(text: &'a str) -> Option<Self> {
        (text.len() <= MAX_BYTES).then(|| Self(text.strip_prefix('\u{feff}').unwrap_or(text)))
    }

    /// Where `part`, a slice of this text, starts.
    pub(crate) fn locate(self, part: &str) -> Location {
        let before = &self.0[..offset_in(self.0, part)];
        let on_its_line = before.chars().rev().take_while(|&c| c != '\n');
        Location {
            line: before.matches('\n').count() + 1,
            column: on_its_line.count() + 1,
        }
    }

    /// The text before the `first=` suffix and who opened, or where a faulty suffix starts.
    pub(crate) fn split_opener(self) -> Result<(&'a str, Player), Location> {
        const KEY: &[u8] = b"first";
        let mut windows = self.0.as_bytes().windows(KEY.len());
        let Some(start) = windows.position(|window| window.eq_ignore_ascii_case(KEY)) else {
            return Ok((self.0, Player::X));
        };
        let (before, suffix) = self.0.split_at(start);
        // Exactly one gap belongs to the suffix: any other space may be a cell.
        let body = ["\r\n", "\n", " "]
            .into_iter()
            .find_map(|gap| before.strip_suffix(gap))
            .or(before.is_empty().then_some(before));
        let first = suffix[KEY.len()..]
            .strip_prefix('=')
            .and_then(|mark| mark.trim_ascii_end().parse().ok());
        body.zip(first).ok_or_else(|| self.locate(suffix))
    }
}

/// How many bytes into `text` its slice `part` starts.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
