//! Reading the start position of a game, which must be a board's stored text.

use super::board_error::ParseBoardError;
use super::read_board::board_of;
use super::write::usual_height;
use crate::layout::{LayoutError, StoredRows};
use crate::mnk::geometry::{MAX_SIDE, Shape, split_k};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::text::{Size, Span, read_size};

/// Reads these `rows` and the `k=` that `rest` starts with. Gives what follows that too.
pub(crate) fn read_position<'a>(
    rows: Span<'_>,
    rest: Span<'a>,
    first: Player,
) -> Result<(Board, Span<'a>), ParseBoardError> {
    let (before_k, k, moves) = split_k(rest).ok_or(ParseBoardError::MissingK)?;
    let Size { width, height } = match before_k.trim_ascii() {
        "" => size_of_rows(rows.text(), k)?,
        // Any other word may be the next row.
        size => read_size(size).ok_or(ParseBoardError::Layout {
            cause: LayoutError::NotStored,
        })?,
    };
    let shape = Shape::new(width, height, k).map_err(|cause| ParseBoardError::Shape { cause })?;
    Ok((read_rows(rows, shape, first)?, moves))
}

/// Reads the `rows` of a position whose `shape` is known.
pub(crate) fn read_rows(
    rows: Span<'_>,
    shape: Shape,
    first: Player,
) -> Result<Board, ParseBoardError> {
    let rows = StoredRows::of_position(rows, shape.size()).map_err(ParseBoardError::of)?;
    let cells = &mut [None; MAX_SIDE * MAX_SIDE][..shape.area()];
    rows.fill(cells);
    board_of(shape, cells, first)
}

fn size_of_rows(rows: &str, k: usize) -> Result<Size, ParseBoardError> {
    let width = rows.chars().take_while(|&c| c != '/').count();
    let height = rows.split('/').count();
    if height == 1 && usual_height(width) > 1 {
        return Err(ParseBoardError::RowOrRun { cells: width, k });
    }
    Ok(Size { width, height })
}
