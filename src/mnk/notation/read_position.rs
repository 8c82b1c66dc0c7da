//! Reading the start position of a game, which must be a board's stored text.

use super::board_error::ParseBoardError;
use super::read_board::{board_of_rows, shape_of};
use super::write::usual_height;
use crate::layout::{LayoutError, StoredRows};
use crate::mnk::geometry::{MAX_SIDE, Shape, split_k};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::text::{Size, Span, read_size, split_position};

/// The rows that `text` starts with and what follows them, where no shape came before.
/// With a `k=`, even a lone mark is a board.
pub(crate) fn split_leading_position(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let narrowest = if split_k(text).is_some() { 1 } else { 3 };
    split_position(text, narrowest)
}

/// Reads these `rows` and the `k=` that `rest` starts with. Gives what follows that too.
pub(crate) fn read_position<'a>(
    rows: Span<'_>,
    rest: Span<'a>,
    first: Player,
) -> Result<(Board, Span<'a>), ParseBoardError> {
    let (before_k, k, moves) = split_k(rest).ok_or(ParseBoardError::MissingK)?;
    let size = match before_k.trim_ascii() {
        "" => size_of_rows(rows.text()),
        // Any other word may be the next row.
        size => read_size(size),
    };
    let not_stored = || ParseBoardError::of(LayoutError::not_stored(rows.text()));
    let shape = shape_of(size.ok_or_else(not_stored)?, k)?;
    Ok((read_rows(rows, shape, first)?, moves))
}

/// Reads the `rows` of a position whose `shape` is known.
pub(crate) fn read_rows(
    rows: Span<'_>,
    shape: Shape,
    first: Player,
) -> Result<Board, ParseBoardError> {
    let rows = StoredRows::of_position(rows, shape.size()).map_err(ParseBoardError::of)?;
    board_of_rows(rows, shape, first)
}

/// `None` for a lone row that looks like several in one run.
fn size_of_rows(rows: &str) -> Option<Size> {
    let width = rows.chars().take_while(|&c| c != '/').count();
    let height = rows.split('/').count();
    let is_a_run = height == 1 && (width > MAX_SIDE || usual_height(width) > 1);
    (!is_a_run).then_some(Size { width, height })
}
