//! The start position that a game's text may have before its moves.

use super::span::Span;

/// The rows that `text` starts with and what follows them, if it starts with a position.
///
/// A slip in the rows leaves them a position, so that the error can say so. No move, shape
/// or kind looks like one.
pub(crate) fn split_position(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let is_a_cell = |c: char| matches!(c, 'X' | 'O' | '.' | 'x' | 'o');
    let (word, rest) = text
        .trim_start()
        .split_while(|c| !c.is_ascii_whitespace() && c != ',');
    let signs = word.text();
    let has_only_cells = signs
        .chars()
        .all(|c| is_a_cell(c) || matches!(c, '-' | '_' | '/'));
    let has_rows = || signs.contains('/') && signs.contains(is_a_cell);
    (!signs.is_empty() && (has_only_cells || has_rows())).then_some((word, rest))
}
