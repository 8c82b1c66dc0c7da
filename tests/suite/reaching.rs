//! `reaching` gives a real game for every board.

use tictactoe_core::{Game, Playable, Record, dynamic, mnk};

use crate::support::classic::{BOARDS, mark};
use crate::support::distances::Distances;
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::print::{classic_positions, seeded_positions};

/// The model must accept each move, and end on `at`.
fn check<G: Record + Into<dynamic::Game>>(game: G, at: &Position) {
    let mut replay = Position::start(
        (game.width(), game.height(), at.k),
        mark(game.first_player()),
    );
    for place in game.moves().map(|place| game.row_col(place)) {
        assert!(replay.moves().contains(&place), "{game}");
        replay = replay.after(place);
    }
    assert_eq!(&replay, at, "{game}");
    assert_eq!(game.to_string().parse().ok(), Some(game));
    assert_eq!(game.into().outcome(), game.outcome());
    assert_eq!(game.undo().map(G::board), game.boards().nth_back(1));
}

#[test]
fn every_3x3_board_is_reached() {
    for (&board, at) in BOARDS.values().zip(classic_positions()) {
        let game = Game::reaching(board);
        assert_eq!(game.board(), board);
        check(game, &at);
    }
}

#[test]
fn every_board_of_small_shapes_and_seeded_larger_ones_are_reached() {
    let mut positions = seeded_positions(1, 400);
    // With a short line, one move often makes several, or one that is longer than `k`.
    for size in [(3, 3, 2), (3, 3, 3), (7, 1, 2), (4, 2, 3), (2, 2, 1)] {
        positions.extend(
            Distances::from(&Position::start(size, 'O'))
                .positions()
                .cloned(),
        );
    }
    for at in positions {
        let board = board_of(&at).unwrap();
        let game = mnk::Game::reaching(board);
        assert_eq!(game.board(), board);
        check(game, &at);
    }
}
