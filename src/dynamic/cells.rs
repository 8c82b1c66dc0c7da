//! Each game's own moves as cells, and back.

use crate::mnk::geometry::{Cell, CellSet};
use crate::playable::Playable;

pub(super) fn cell_of<B: Playable>(board: B, place: B::Move) -> Cell {
    let (row, col) = board.row_col(place);
    Cell::from_row_col(row, col).expect("every board fits on the largest")
}

pub(super) fn cells_of<B: Playable>(board: B, moves: B::Moves) -> CellSet {
    moves
        .into_iter()
        .map(|place| cell_of(board, place))
        .collect()
}

/// `None` if `cell` is off the board.
pub(super) fn place_of<B: Playable>(board: B, cell: Cell) -> Option<B::Move> {
    board.move_at(cell.row(), cell.col())
}
