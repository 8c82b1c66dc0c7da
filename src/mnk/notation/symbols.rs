//! The pieces of a board's text: its rows, the symbols in them, and the gaps between those.

use crate::text::Span;

pub(super) fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

pub(super) fn is_mark(c: char) -> bool {
    matches!(c, 'X' | 'x' | 'O' | 'o')
}

/// The characters other than spaces.
pub(super) fn symbols(text: Span<'_>) -> impl Iterator<Item = (char, Span<'_>)> {
    text.chars().filter(|&(c, _)| !is_space(c))
}

/// The spaces between each two cells of `row`.
pub(super) fn between_cells(row: Span<'_>) -> impl Iterator<Item = &str> {
    let pieces = row.trim().text().split_terminator(|c| !is_space(c));
    pieces.skip(1)
}

/// The number of spaces between each two cells of `row`.
pub(super) fn gaps(row: Span<'_>) -> impl Iterator<Item = usize> {
    between_cells(row).map(str::len)
}

pub(super) fn split_rows(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let filled = text.lines().filter(|line| !line.is_blank());
    filled.flat_map(|line| line.split(|c| c == '/'))
}
