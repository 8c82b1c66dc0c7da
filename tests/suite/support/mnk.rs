//! Carries values between the `mnk` module and its model.

use std::collections::HashMap;
use std::sync::LazyLock;

use tictactoe_core::mnk::{Board, Cell, CellSet, Game, PositionError, Shape};

use super::classic::player;
use super::mnk_model::{Place, Position, minimax};
use super::model::EMPTY;

pub fn shape((width, height, k): (usize, usize, usize)) -> Shape {
    Shape::new(width, height, k).unwrap()
}

pub fn cell((row, col): Place) -> Cell {
    Cell::from_row_col(row, col).unwrap()
}

pub fn places(set: CellSet) -> Vec<Place> {
    set.iter().map(|cell| (cell.row(), cell.col())).collect()
}

pub fn board_of(at: &Position) -> Result<Board, PositionError> {
    let cells = at
        .rows
        .iter()
        .flatten()
        .map(|&mark| (mark != EMPTY).then(|| player(mark)));
    Board::from_cells(
        shape((at.rows[0].len(), at.rows.len(), at.k)),
        cells,
        player(at.first),
    )
}

pub fn game_of(text: &str) -> Game {
    text.parse().unwrap()
}

/// Every 4,3,3 position that X opened, with the winner of perfect play.
pub static FOUR_BY_THREE: LazyLock<HashMap<Position, Option<char>>> =
    LazyLock::new(|| minimax(Position::start((4, 3, 3), 'X')));

/// The position after up to `moves` random moves, picked by the model.
pub fn seeded_position(
    size: (usize, usize, usize),
    moves: usize,
    rng: &mut fastrand::Rng,
) -> Position {
    let start = Position::start(size, if rng.bool() { 'X' } else { 'O' });
    (0..moves).fold(start, |at, _| {
        rng.choice(at.moves())
            .map_or(at.clone(), |place| at.after(place))
    })
}

/// A gomoku board after four random moves in the central 7×7.
pub fn random_opening(rng: &mut fastrand::Rng) -> Board {
    let mut board = Board::new(Shape::GOMOKU);
    while board.legal_moves().len() > 221 {
        board = board
            .play(cell((rng.usize(4..11), rng.usize(4..11))))
            .unwrap_or(board);
    }
    board
}
