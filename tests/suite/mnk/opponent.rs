use fastrand::Rng;
use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::{Level, Player};

use crate::support::games::{game_at, random_game};
use crate::support::mnk::*;
use crate::support::mnk_model::{Position, minimax};
use crate::support::promises::{check_batches, perfect_on_a_small_stack};

#[test]
fn the_levels_keep_their_promises_on_every_position_of_a_small_shape() {
    let mut boards = Vec::from_iter(FOUR_BY_THREE.keys().map(|at| board_of(at).unwrap()));
    // There is only this one batch.
    check_batches(|_| std::mem::take(&mut boards), &Level::ALL, 500);
}

#[test]
fn the_levels_keep_their_promises_late_in_seeded_games() {
    let mut rng = Rng::with_seed(1);
    for shape in [Shape::GOMOKU, shape((7, 6, 4)), shape((19, 3, 4))] {
        let late_boards = |_| {
            let mut boards = Vec::new();
            for level in [Level::Random, Level::Easy, Level::Medium].repeat(2) {
                let game = game_at(level, Board::new(shape), &mut rng);
                boards.extend(game.into_iter().rev().take(6));
            }
            // Random games are the ones in which a single threat often stands.
            for _ in 0..10 {
                boards.extend(
                    random_game(Board::new(shape), &mut rng)
                        .into_iter()
                        .rev()
                        .nth(2),
                );
            }
            boards
        };
        check_batches(late_boards, &Level::ALL, 1);
    }
}

#[test]
fn perfect_keeps_the_value_on_shapes_of_up_to_16_cells() {
    let mut rng = Rng::with_seed(1);
    let mut starts = vec![
        Position::start((5, 2, 3), 'O'),
        Position::start((10, 1, 2), 'X'),
    ];
    for size in [
        (4, 4, 3),
        (4, 4, 4),
        (5, 3, 3),
        (3, 5, 4),
        (8, 2, 3),
        (1, 16, 3),
    ] {
        starts.extend((0..3).map(|_| seeded_position(size, size.0 * size.1 - 9, &mut rng)));
    }
    let others = Vec::from_iter(starts.into_iter().map(minimax));
    for values in others.iter().chain([&*FOUR_BY_THREE]) {
        for (at, winner) in values {
            let board = board_of(at).unwrap();
            for place in places(board.candidates(Level::Perfect)) {
                assert_eq!(&values[&at.after(place)], winner, "{place:?} on {board}");
            }
        }
    }
}

#[test]
fn from_easy_up_moves_stay_near_the_marks() {
    let board = game_of("15x15 k=5 f7").board();
    for level in &Level::ALL[1..] {
        assert_eq!(
            places(Board::new(Shape::GOMOKU).candidates(*level)),
            [(7, 7)]
        );
        let is_near = |&(row, col): &(usize, usize)| row.abs_diff(6) <= 2 && col.abs_diff(5) <= 2;
        assert!(
            places(board.candidates(*level)).iter().all(is_near),
            "{level}"
        );
    }
}

#[test]
fn a_beginner_beats_easy_with_one_straight_line() {
    let play = |mut board: Board, (down, right): (usize, usize)| {
        for n in 0..5 {
            board = board.play(cell((7 + n * down, 7 + n * right))).ok()?;
            let reply = board.candidates(Level::Easy).nth(0);
            board = reply.map_or(board, |reply| board.play(reply).unwrap());
        }
        board.outcome()?.winner()
    };
    // Easy's own line may happen to cross one of them.
    let winners = [(0, 1), (1, 0), (1, 1)].map(|step| play(Board::new(Shape::GOMOKU), step));
    assert!(
        winners
            .iter()
            .filter(|&&winner| winner == Some(Player::X))
            .count()
            >= 2
    );
}

#[test]
fn from_medium_up_a_lost_player_still_blocks() {
    let board = game_of("15x15 k=5 f8 a1 g8 c1 h8 e1 i8").board();
    for level in &Level::ALL[2..] {
        assert!(
            places(board.candidates(*level))
                .iter()
                .all(|place| [(7, 4), (7, 9)].contains(place))
        );
    }
}

#[test]
fn perfect_runs_on_a_stack_of_256_kilobytes() {
    for text in [
        "4x4 k=4",
        "19x19 k=5 j10 k11 j11",
        "19x19 k=19 a1",
        "19x19 k=1",
        "19x19 k=2 a1",
    ] {
        assert!(!perfect_on_a_small_stack(game_of(text).board()).is_empty());
    }
}
