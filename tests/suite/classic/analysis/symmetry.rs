use std::collections::HashSet;

use tictactoe_core::{Square, Symmetry, Symmetry::*};

use crate::support::classic::*;
use crate::support::model::{EMPTY, Position, sort_key};

/// What each symmetry makes of the grid 123/456/789, in the stored order.
const PICTURES: [(Symmetry, [[usize; 3]; 3]); 8] = [
    (Identity, [[1, 2, 3], [4, 5, 6], [7, 8, 9]]),
    (RotateClockwise, [[7, 4, 1], [8, 5, 2], [9, 6, 3]]),
    (RotateHalf, [[9, 8, 7], [6, 5, 4], [3, 2, 1]]),
    (RotateCounterclockwise, [[3, 6, 9], [2, 5, 8], [1, 4, 7]]),
    (FlipLeftRight, [[3, 2, 1], [6, 5, 4], [9, 8, 7]]),
    (FlipTopBottom, [[7, 8, 9], [4, 5, 6], [1, 2, 3]]),
    (FlipMainDiagonal, [[1, 4, 7], [2, 5, 8], [3, 6, 9]]),
    (FlipAntiDiagonal, [[9, 6, 3], [8, 5, 2], [7, 4, 1]]),
];

fn images(at: Position) -> [(Position, Symmetry); 8] {
    PICTURES.map(|(symmetry, picture)| {
        let cells = std::array::from_fn(|cell| at.cells[picture.as_flattened()[cell] - 1]);
        (Position { cells, ..at }, symmetry)
    })
}

#[test]
fn squares_and_sets_move_as_pictured() {
    assert_eq!(Symmetry::ALL, PICTURES.map(|(symmetry, _)| symmetry));
    for (symmetry, picture) in PICTURES {
        let origin = |cell: usize| picture.as_flattened()[cell] - 1;
        for square in Square::ALL {
            assert_eq!(
                Square::ALL[origin(square.index())].transformed(symmetry),
                square
            );
        }
        for (set, members) in every_set() {
            let expected: Vec<_> = (0..9)
                .filter(|&cell| members.contains(&origin(cell)))
                .collect();
            assert_eq!(indices(set.transformed(symmetry)), expected);
        }
    }
}

#[test]
fn symmetries_obey_the_group_laws() {
    for a in Symmetry::ALL {
        assert_eq!([a.then(Identity), Identity.then(a)], [a; 2]);
        assert_eq!([a.then(a.inverse()), a.inverse().then(a)], [Identity; 2]);
        for b in Symmetry::ALL {
            for square in Square::ALL {
                assert_eq!(
                    square.transformed(a.then(b)),
                    square.transformed(a).transformed(b)
                );
            }
            for c in Symmetry::ALL {
                assert_eq!(a.then(b).then(c), a.then(b.then(c)));
            }
        }
    }
}

#[test]
fn boards_move_as_pictured_and_commute_with_play_and_evaluate() {
    for (&at, &board) in BOARDS.iter() {
        for (image, symmetry) in images(at) {
            let moved = board.transformed(symmetry);
            assert_eq!(moved, BOARDS[&image]);
            assert_eq!(moved.evaluate(), board.evaluate());
            assert_eq!(moved.best_moves(), board.best_moves().transformed(symmetry));
            for square in Square::ALL {
                let played_first = board
                    .play(square)
                    .ok()
                    .map(|next| next.transformed(symmetry));
                assert_eq!(moved.play(square.transformed(symmetry)).ok(), played_first);
            }
        }
    }
}

#[test]
fn the_canonical_board_is_the_least_image_by_the_first_symmetry() {
    for (&at, &board) in BOARDS.iter() {
        let mut images = images(at);
        images.sort_by_key(|&(image, _)| sort_key(image));
        let (least, symmetry) = images[0];
        assert_eq!(board.canonical(), (BOARDS[&least], symmetry));
    }
}

/// The counts are OEIS A008907.
#[test]
fn the_classes_have_the_published_counts() {
    let classes: HashSet<_> = BOARDS
        .values()
        .map(|board| position(board.canonical().0))
        .collect();
    for first in ['X', 'O'] {
        let mut by_marks = [0; 10];
        for at in classes.iter().filter(|at| at.first == first) {
            by_marks[9 - at.count(EMPTY)] += 1;
        }
        assert_eq!(by_marks, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
    }
}
