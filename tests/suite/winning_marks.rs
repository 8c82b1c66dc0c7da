//! `winning_marks` in every game, against the naive models.

use std::collections::BTreeSet;

use fastrand::Rng;
use tictactoe_core::{Playable, dynamic};

use crate::support::classic::BOARDS;
use crate::support::mnk::board_of;
use crate::support::mnk_model::{Place, Position};
use crate::support::model;
use crate::support::ultimate::seeded_game;

#[track_caller]
fn assert_marks(board: impl Playable + Into<dynamic::Board>, expected: &BTreeSet<Place>) {
    fn found<P: Playable>(board: P) -> BTreeSet<Place> {
        board
            .winning_marks()
            .into_iter()
            .map(|place| board.row_col(place))
            .collect()
    }
    assert_eq!(
        [&found(board), &found(board.into())],
        [expected; 2],
        "{board}"
    );
}

/// The cells of a 3×3 grid that are on a line of `mark`.
fn on_lines(cells: [char; 9], mark: char) -> Vec<usize> {
    model::Position { cells, first: 'X' }
        .lines_of(mark)
        .concat()
}

#[test]
fn on_every_3x3_board() {
    for (at, &board) in BOARDS.iter() {
        let cells = [on_lines(at.cells, 'X'), on_lines(at.cells, 'O')].concat();
        assert_marks(board, &cells.iter().map(|n| (n / 3, n % 3)).collect());
    }
}

#[test]
fn on_larger_boards_with_double_lines_and_longer_ones() {
    let mut rng = Rng::with_seed(1);
    let (mut longer, mut double) = (0, 0);
    for size @ (_, _, k) in [(5, 5, 3), (7, 6, 4), (9, 2, 3), (6, 6, 2)].repeat(30) {
        // Both players put off winning, so that the last move often joins several runs.
        let mut at = Position::start(size, 'X');
        while !at.moves().is_empty() {
            assert_marks(board_of(&at).unwrap(), &BTreeSet::new());
            let mut moves = at.moves();
            rng.shuffle(&mut moves);
            let mut nexts = moves.iter().map(|&place| at.after(place));
            at = nexts
                .find(|next| next.winner().is_none())
                .unwrap_or(at.after(moves[0]));
        }
        let marks = &at.lines_of('X') | &at.lines_of('O');
        assert_marks(board_of(&at).unwrap(), &marks);
        let rows = BTreeSet::from_iter(marks.iter().map(|&(row, _)| row));
        longer += usize::from(rows.len() == 1 && marks.len() > k);
        double += usize::from(rows.len() > 1 && rows.len() < marks.len());
    }
    assert!(longer >= 3 && double >= 3, "{longer} and {double}");
}

#[test]
fn in_ultimate_with_double_lines_of_grids_and_within_grids() {
    let (mut double_lines, mut double_threes) = (0, 0);
    for (at, game) in (0..300).flat_map(seeded_game) {
        let winner = at.ending();
        let mut marks = BTreeSet::new();
        if ['X', 'O'].contains(&winner) {
            let grids = on_lines(at.grid_endings(), winner);
            double_lines += usize::from(grids.len() > 3);
            for grid in grids {
                let squares = on_lines(at.grids[grid], winner);
                double_threes += usize::from(squares.len() > 3);
                marks.extend(
                    squares
                        .iter()
                        .map(|n| (grid / 3 * 3 + n / 3, grid % 3 * 3 + n % 3)),
                );
            }
        }
        assert_marks(game.board(), &marks);
        assert_eq!(game.winning_marks().len(), marks.len());
    }
    assert!(
        double_lines >= 3 && double_threes >= 3,
        "{double_lines} and {double_threes}"
    );
}
