use fastrand::Rng;
use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::{Outcome, Player};

use crate::support::classic::player;
use crate::support::mnk::*;
use crate::support::mnk_model::{Position, minimax};
use crate::support::model::{EMPTY, other};

fn outcome(winner: Option<char>) -> Option<Outcome> {
    Some(winner.map(player).map_or(Outcome::Draw, Outcome::Win))
}

/// Solves with no memory, with a tiny one, and with one that holds rubbish and earlier answers.
fn assert_solves(at: &Position, winner: Option<char>, used: &mut [u64]) {
    let board = board_of(at).unwrap();
    for memory in [&mut [][..], &mut [u64::MAX; 3], used] {
        assert_eq!(board.solve(u64::MAX, memory), outcome(winner), "{board}");
    }
}

#[test]
fn every_small_position_has_the_value_of_a_plain_minimax() {
    let mut rng = Rng::with_seed(1);
    let mut memory = [0; 256].map(|_: u64| rng.u64(..));
    let others = [(3, 3, 3), (3, 3, 2), (9, 1, 3), (2, 2, 1)]
        .map(|size| minimax(Position::start(size, 'X')));
    for (at, &winner) in others.iter().chain([&*FOUR_BY_THREE]).flatten() {
        assert_solves(at, winner, &mut memory);
        let mut swapped = Position {
            first: 'O',
            ..at.clone()
        };
        swapped
            .rows
            .iter_mut()
            .flatten()
            .filter(|cell| **cell != EMPTY)
            .for_each(|cell| *cell = other(*cell));
        assert_solves(&swapped, winner.map(other), &mut memory);
    }
}

#[test]
fn seeded_positions_have_the_value_of_a_plain_minimax() {
    let mut rng = Rng::with_seed(2);
    let mut memory = [0; 4096].map(|_: u64| rng.u64(..));
    // The last two shapes are large enough for hashed keys.
    for (size, moves) in [
        ((4, 4, 4), 7),
        ((4, 4, 3), 6),
        ((5, 4, 4), 11),
        ((7, 6, 5), 34),
        ((7, 7, 6), 41),
    ] {
        for _ in 0..12 {
            let mut values = Vec::from_iter(minimax(seeded_position(size, moves, &mut rng)));
            values.sort_by_key(|(at, _)| at.rows.clone());
            for (at, winner) in values.iter().step_by(7) {
                assert_solves(at, *winner, &mut memory);
            }
        }
    }
}

/// The sources are in `benches/README.md`.
#[test]
fn the_published_values_are_proved_within_a_million_nodes() {
    let mut memory = vec![u64::MAX; 1 << 21];
    for (size, is_won) in [
        ((4, 3, 3), true),
        ((4, 4, 3), true),
        ((4, 4, 4), false),
        ((5, 4, 4), false),
        ((5, 5, 4), false),
        ((6, 5, 4), true),
        ((6, 6, 5), false),
    ] {
        for first in ['X', 'O'] {
            let board = Board::starting_with(shape(size), player(first));
            assert_eq!(
                board.solve(1_000_000, &mut memory),
                outcome(is_won.then_some(first)),
                "{board}"
            );
        }
    }
    let short_side = game_of("4x3 k=3 a2").board();
    assert_eq!(
        short_side.solve(1_000_000, &mut memory),
        Some(Outcome::Win(Player::O))
    );
}

#[test]
fn running_out_of_nodes_gives_none_and_never_a_guess() {
    let mut memory = [0; 1024];
    for (size, value) in [((4, 3, 3), outcome(Some('X'))), ((4, 4, 4), outcome(None))] {
        let answers =
            Vec::from_iter((0..300).map(|nodes| Board::new(shape(size)).solve(nodes, &mut memory)));
        assert_eq!((answers[0], answers[299]), (None, value));
        assert!(answers.iter().all(|answer| [None, value].contains(answer)));
    }
    assert_eq!(Board::new(Shape::GOMOKU).solve(20_000, &mut memory), None);
    assert_eq!(
        game_of("2x1 k=1 a1").board().solve(0, &mut []),
        outcome(Some('X'))
    );
}
