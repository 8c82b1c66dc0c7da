//! The `4x4 k=3` that may follow the cells.

use super::characters::unwrapped;
use super::error::LayoutError;
use crate::text::{Size, Span, read_number, read_size, without_gap};

pub(crate) struct Suffix<'a> {
    pub(crate) before_k: Span<'a>,
    pub(crate) k: Option<usize>,
    pub(crate) size: Option<Size>,
    /// The text without the `k=`, and that without the size too.
    pub(super) sized_body: Span<'a>,
    pub(crate) body: Span<'a>,
}

impl<'a> Suffix<'a> {
    pub(crate) fn of(text: Span<'a>) -> Self {
        let (before_k, k, sized_body) = match split_k(text) {
            Some((before, k)) => (before, Some(k), without_gap(before).unwrap_or(before)),
            None => (text, None, text),
        };
        let is_in_a_size = |c: char| c.is_ascii_digit() || "xX×".contains(c);
        let (before_size, word) = before_k.trim_end().split_last_while(is_in_a_size);
        let (body, size) = match (without_gap(before_size), read_size(word.text())) {
            (Some(body), Some(size)) => (body, Some(size)),
            _ => (sized_body, None),
        };
        Self {
            before_k,
            k,
            size,
            sized_body,
            body,
        }
    }

    /// Checks that what it states is true of the board.
    pub(crate) fn check(&self, size: Size, needed: usize) -> Result<(), LayoutError> {
        match (self.k, self.size.filter(|&found| found != size)) {
            (Some(found), _) if found != needed => {
                Err(LayoutError::OtherLineLength { found, needed })
            }
            (_, Some(Size { width, height })) => Err(LayoutError::OtherSize { width, height }),
            _ => Ok(()),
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

/// `text` without quotes that hold its `k=` or `first=` too, as those of JSON do.
pub(crate) fn without_json_quotes(text: Span<'_>) -> Span<'_> {
    let holds_a_suffix =
        |inside: &Span<'_>| inside.text().contains('=') && inside.lines().count() == 1;
    unwrapped(text).filter(holds_a_suffix).unwrap_or(text)
}
