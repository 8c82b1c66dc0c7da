use fastrand::Rng;
use tictactoe_core::mnk::Board;
use tictactoe_core::{Player, SquareSet, Symmetry};

use crate::support::classic::{BOARDS, player};
use crate::support::mnk::*;

#[test]
fn winning_moves_and_forks_are_those_of_the_model() {
    let mut rng = Rng::with_seed(1);
    let mut forks_seen = 0;
    for (size @ (width, height, _), positions) in [
        ((2, 2, 1), 10),
        ((3, 3, 2), 50),
        ((4, 3, 3), 200),
        ((1, 19, 3), 100),
        ((19, 2, 4), 40),
        ((7, 6, 5), 40),
        ((3, 19, 3), 20),
        ((9, 9, 6), 4),
    ] {
        for _ in 0..positions {
            let at = seeded_position(size, rng.usize(..width * height * 2 / 3), &mut rng);
            let board = board_of(&at).unwrap();
            for mark in ['X', 'O'] {
                let wins = at.winning_places(mark);
                let mut forks = at.moves();
                forks.retain(|&place| {
                    let after = at.with(place, mark).winning_places(mark);
                    after.iter().filter(|place| !wins.contains(place)).count() >= 2
                });
                forks_seen += forks.len();
                assert_eq!(places(board.winning_moves(player(mark))), wins, "{board}");
                assert_eq!(places(board.forks(player(mark))), forks, "{board}");
            }
        }
    }
    assert!(forks_seen > 500, "{forks_seen}");
}

#[test]
fn shape_3x3_agrees_with_every_classic_board() {
    let convert = |board: tictactoe_core::Board| {
        Board::from_cells(shape((3, 3, 3)), board.cells(), board.first_player()).unwrap()
    };
    let rows_and_cols = |set: SquareSet| Vec::from_iter(set.iter().map(|at| (at.row(), at.col())));
    for &classic in BOARDS.values() {
        let board = convert(classic);
        for side in Player::ALL {
            assert_eq!(
                places(board.winning_moves(side)),
                rows_and_cols(classic.winning_moves(side))
            );
            assert_eq!(
                places(board.forks(side)),
                rows_and_cols(classic.forks(side))
            );
        }
        for symmetry in Symmetry::ALL {
            assert_eq!(
                board.transformed(symmetry),
                convert(classic.transformed(symmetry))
            );
        }
    }
}
