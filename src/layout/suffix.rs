//! The `4x4 k=3 first=O` that may follow the cells.

use super::characters::unwrapped;
use super::error::{Fault, LayoutError};
use super::lines::is_one_line;
use crate::player::Player;
use crate::text::{Size, Span, read_number, read_size, split_opener, without_gap};

#[derive(Clone, Copy)]
pub(crate) struct Suffix<'a> {
    pub(crate) first: Option<Player>,
    pub(crate) k: Option<usize>,
    pub(crate) size: Option<Size>,
    /// The text without the `k=`, and that without the size too.
    before_k: Span<'a>,
    pub(crate) body: Span<'a>,
}

impl<'a> Suffix<'a> {
    /// The whole suffix of `text`, unless its `first=` is faulty.
    pub(crate) fn with_opener(text: Span<'a>) -> Result<Self, Fault> {
        let (text, first) = split_opener(without_json_quotes(text)).map_err(Fault::Suffix)?;
        Ok(Self {
            first,
            ..Self::of(text)
        })
    }

    /// Only the size and the `k=` that end `text`.
    pub(super) fn of(text: Span<'a>) -> Self {
        let (before_k, k) = match split_k(text) {
            Some((before, k)) => (without_gap(before).unwrap_or(before), Some(k)),
            None => (text, None),
        };
        let (body, size) = match split_size(before_k) {
            Some((before, size)) => (before, Some(size)),
            None => (before_k, None),
        };
        Self {
            first: None,
            k,
            size,
            before_k,
            body,
        }
    }

    /// What to read for a board of this `size`. Another size stays part of it, since `7X9` may
    /// be a row whose empty cells are numbered.
    pub(super) fn text_for(&self, size: Size) -> Span<'a> {
        if self.size == Some(size) {
            self.body
        } else {
            self.before_k
        }
    }

    /// Checks that what it states is true of the board.
    pub(crate) fn check(&self, size: Size, k: usize) -> Result<(), LayoutError> {
        self.check_k(k)?;
        self.check_size(size)
    }

    pub(super) fn check_k(&self, needed: usize) -> Result<(), LayoutError> {
        match self.k {
            Some(found) if found != needed => Err(LayoutError::OtherLineLength { found, needed }),
            _ => Ok(()),
        }
    }

    pub(super) fn check_size(&self, size: Size) -> Result<(), LayoutError> {
        match self.size.filter(|&found| found != size) {
            Some(Size { width, height }) => Err(LayoutError::OtherSize { width, height }),
            None => Ok(()),
        }
    }
}

/// What stands before the `k=3` that ends `text`, and its number.
fn split_k(text: Span<'_>) -> Option<(Span<'_>, usize)> {
    let (rest, digits) = text.trim_end().split_last_while(|c| c.is_ascii_digit());
    let key = rest.text().trim_ascii_end().strip_suffix('=')?;
    let before = key.trim_ascii_end().strip_suffix(['k', 'K'])?;
    Some((text.split_at(before.len()).0, read_number(digits.text())?))
}

/// What stands before the `4x4` that ends `text`, and that size. `0X0` is a row with noughts.
fn split_size(text: Span<'_>) -> Option<(Span<'_>, Size)> {
    let is_in_a_size = |c: char| c.is_ascii_digit() || matches!(c, 'x' | 'X' | '×');
    let (before, word) = text.trim_end().split_last_while(is_in_a_size);
    let size = read_size(word.text()).filter(|size| size.width > 0 || size.height > 0)?;
    Some((without_gap(before)?, size))
}

/// `text` without quotes that hold its `k=` or `first=` too, as those of JSON do.
fn without_json_quotes(text: Span<'_>) -> Span<'_> {
    match unwrapped(text.text()) {
        Some(inside) if inside.contains('=') && is_one_line(inside) => text.piece(inside),
        _ => text,
    }
}
