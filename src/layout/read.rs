//! From a whole text to its cells: first what stands around the board, and then the board.

use super::causes::cause_of;
use super::cells::Cells;
use super::error::Fault;
use super::lines::without_last_line_end;
use super::opener::Opener;
use super::rows::LONGEST_SIDE;
use super::steps::read_body;
use super::suffix::Suffix;
use super::surroundings::{Parts, split_caption};
use super::words::check_words;
use crate::text::{Size, Span};

/// The suffix at the very end of `text`, unless its `first=` is faulty.
pub(crate) fn suffix_at_end(text: Span<'_>) -> Result<Suffix<'_>, Fault> {
    match Suffix::with_opener(text) {
        // The caption is `You go first`, or the suffix stands above it, where `read` finds it.
        Err(_) if above_caption(text).is_some() => Ok(Suffix::of(text)),
        suffix => suffix,
    }
}

/// The suffix above a caption, for a caller that needs its shape before it can `read`.
pub(crate) fn suffix_above_caption(text: Span<'_>) -> Option<Result<Suffix<'_>, Fault>> {
    above_caption(text).map(Suffix::with_opener)
}

/// `None` if `text` has no caption on a board of any width.
fn above_caption(text: Span<'_>) -> Option<Span<'_>> {
    let (above, caption) = split_caption(text.text(), LONGEST_SIDE);
    (!caption.is_empty()).then(|| text.piece(above))
}

/// Fills `cells`, which has one for each of this `size`, from the text before the `suffix`.
pub(crate) fn read(
    mut suffix: Suffix<'_>,
    size: Size,
    k: usize,
    cells: &mut Cells,
) -> Result<Opener, Fault> {
    suffix.check_k(k)?;
    let text = suffix.text_for(size);
    let mut parts = Parts::of(text.text(), size);
    let mut opener = Opener::stated(suffix.first);
    for words in [parts.title, parts.caption] {
        if !words.is_empty() {
            check_words(text.piece(words), size, k)?;
            opener.note_names(text.piece(words));
        }
    }
    if !parts.caption.is_empty() {
        // A board that was pasted into a code fence brings its own suffix.
        suffix = Suffix::with_opener(text.piece(parts.body))?;
        suffix.check_k(k)?;
        opener.stated = opener.stated.or(suffix.first);
        parts.body = without_last_line_end(suffix.text_for(size).text());
    }
    match read_body(parts, size, cells) {
        Ok(()) => Ok(opener),
        Err(refusal) => Err(cause_of(refusal, parts, &suffix, size)),
    }
}
