//! The start position that a game's text may have before its moves.

use super::coordinates::read_coordinates;
use super::span::Span;

/// The rows that `text` starts with and what follows them, if it starts with a position.
///
/// A slip in the rows leaves them a position, so that the error can say so. Marks that do not
/// fill a row of this `width`, as in `X 5 O 1`, are a slip in the moves instead.
pub(crate) fn split_position(text: Span<'_>, width: usize) -> Option<(Span<'_>, Span<'_>)> {
    let is_a_cell = |c: char| matches!(c, 'X' | 'O' | '.' | 'x' | 'o');
    let (word, rest) = text
        .trim_start()
        .split_while(|c| !c.is_ascii_whitespace() && c != ',');
    let signs = word.text();
    let has_only_cells = signs
        .chars()
        .all(|c| is_a_cell(c) || matches!(c, '-' | '_' | '/'));
    let has_rows = || {
        let are_moves = || signs.split('/').all(|row| read_coordinates(row).is_some());
        signs.contains('/') && signs.contains(is_a_cell) && !are_moves()
    };
    ((has_only_cells && signs.len() >= width) || has_rows()).then_some((word, rest))
}
