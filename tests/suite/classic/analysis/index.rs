use tictactoe_core::Board;

use crate::support::classic::*;
use crate::support::iterators::assert_yields;
use crate::support::model::sort_key;

#[test]
fn the_index_numbers_every_board_in_the_documented_order() {
    let mut positions: Vec<_> = BOARDS.keys().copied().collect();
    positions.sort_by_key(|&at| sort_key(at));
    let boards: Vec<_> = positions.iter().map(|at| BOARDS[at]).collect();
    assert_eq!(Board::COUNT, boards.len());
    assert_yields(Board::all(), &boards);
    assert!(boards.is_sorted_by(|a, b| a < b));
    for (index, &board) in boards.iter().enumerate() {
        assert_eq!(
            (board.index(), Board::from_index(index)),
            (index, Some(board))
        );
    }
    for index in [10_956, 3 * 5478, 65_536, usize::MAX] {
        assert_eq!(Board::from_index(index), None);
    }
}

#[test]
fn stored_indices_never_change() {
    for (index, text) in [
        (0, ".../.../..."),
        (1, "X../.../..."),
        (2, ".X./.../..."),
        (3, "OX./.../..."),
        (100, "XO./..X/..."),
        (1000, "OO./X../XX."),
        (4321, "O.X/XXO/X.O"),
        (5477, ".XX/XXO/OOO"),
        (5478, ".../.../... first=O"),
        (5479, "O../.../... first=O"),
        (8000, "X../.O./X.O first=O"),
        (10955, ".OO/OOX/XXX first=O"),
    ] {
        assert_eq!(Board::from_index(index).unwrap().to_string(), text);
    }
}
