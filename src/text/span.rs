//! Pieces of a text that know where they stand in it.

use core::{fmt, iter};

use super::location::Location;
use crate::trim::without_byte_order_mark;

/// The most bytes that a reader takes.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Classic = 1024,
    Larger = 8192,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = *self as usize;
        write!(f, "the limit of {},{:03} bytes", bytes / 1000, bytes % 1000)
    }
}

/// A piece of the text being read. Its line and column are counted only for an error.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Span<'a> {
    whole: &'a str,
    start: usize,
    text: &'a str,
}

impl<'a> Span<'a> {
    /// All of `text` but a byte-order mark, or `None` if it is over the limit.
    pub(crate) fn new(text: &'a str, limit: Limit) -> Option<Self> {
        let whole = without_byte_order_mark(text);
        (text.len() <= limit as usize).then_some(Self {
            whole,
            start: 0,
            text: whole,
        })
    }

    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    fn end(self) -> usize {
        self.start + self.text.len()
    }

    #[cold]
    pub(crate) fn at(self) -> Location {
        let (mut line, mut column, mut previous) = (1, 1, None);
        for c in self.whole[..self.start].chars() {
            match (previous, c) {
                (Some('\r'), '\n') => {}
                _ if is_line_end(c) => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = Some(c);
        }
        Location { line, column }
    }

    /// What it has before `part`, which is a piece of it.
    pub(crate) fn before(self, part: Self) -> Self {
        self.split_at(part.start - self.start).0
    }

    /// The span of `text`, which must be a slice of the same input: see `offset_in`.
    pub(crate) fn piece(self, text: &'a str) -> Self {
        let start = offset_in(self.whole, text);
        Self {
            start,
            text,
            ..self
        }
    }

    pub(crate) fn is_blank(self) -> bool {
        self.text().trim_ascii().is_empty()
    }

    /// Its first `bytes` bytes, and the rest.
    pub(crate) fn split_at(self, bytes: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(bytes);
        self.ends(before, after)
    }

    pub(crate) fn trim(self) -> Self {
        self.trim_start().trim_end()
    }

    pub(crate) fn trim_start(self) -> Self {
        let text = self.text.trim_ascii_start();
        let start = self.end() - text.len();
        Self {
            start,
            text,
            ..self
        }
    }

    pub(crate) fn trim_end(self) -> Self {
        let text = self.text.trim_ascii_end();
        Self { text, ..self }
    }

    /// The characters at its start that pass `test`, and the rest.
    pub(crate) fn split_while(self, test: impl Fn(char) -> bool) -> (Self, Self) {
        let rest = self.text().trim_start_matches(test);
        self.split_at(self.text().len() - rest.len())
    }

    /// The rest, and the characters at its end that pass `test`.
    pub(crate) fn split_last_while(self, test: impl Fn(char) -> bool) -> (Self, Self) {
        self.split_at(self.text().trim_end_matches(test).len())
    }

    /// What stands before the first separator, and after it.
    pub(crate) fn split_once(self, is_separator: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        let (before, after) = self.text().split_once(is_separator)?;
        Some(self.ends(before, after))
    }

    /// The spans of `start` and `end`, with which its text starts and ends.
    fn ends(self, start: &'a str, end: &'a str) -> (Self, Self) {
        let second = Self {
            start: self.end() - end.len(),
            text: end,
            ..self
        };
        (
            Self {
                text: start,
                ..self
            },
            second,
        )
    }

    pub(crate) fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        iter::from_fn(move || {
            let Some((piece, after)) = rest?.split_once(&is_separator) else {
                return rest.take();
            };
            rest = Some(after);
            Some(piece)
        })
    }

    pub(crate) fn words(self) -> impl Iterator<Item = Self> {
        let pieces = self.split(|c| c.is_ascii_whitespace());
        pieces.filter(|piece| !piece.is_blank())
    }
}

/// A piece of `text` with nothing in it. Unlike `""`, it has a place in the text.
pub(crate) fn empty_piece(text: &str) -> &str {
    &text[..0]
}

/// Where `piece` starts in `text`. It goes by address, so `piece` must be a slice of `text`: an
/// equal string from elsewhere, even `""`, leads to a panic. See `empty_piece`.
pub(crate) fn offset_in(text: &str, piece: &str) -> usize {
    let addresses = text.as_bytes().as_ptr_range();
    debug_assert!(
        (addresses.start..=addresses.end).contains(&piece.as_ptr()),
        "{piece:?} is no slice of the text"
    );
    piece.as_ptr().addr() - text.as_ptr().addr()
}

pub(crate) fn is_line_end(c: char) -> bool {
    c == '\n' || c == '\r'
}
