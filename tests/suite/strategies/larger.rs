//! The strategies of `mnk` and `ultimate`.

use std::cell::Cell;
use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::any;
use proptest::strategy::{Strategy, check_strategy_sanity};
use tictactoe_core::mnk::Shape;
use tictactoe_core::strategies::{mnk, ultimate};
use tictactoe_core::{Playable, Player, Square};

use crate::support::mnk::{cell, shape};
use crate::support::sampling::{default_run, samples};

/// How many pairs of opener and outcome turn up.
fn kinds<B: Playable>(boards: impl Strategy<Value = B>) -> usize {
    samples(boards)
        .map(|board| (board.first_player(), board.outcome()))
        .collect::<HashSet<_>>()
        .len()
}

/// The kinds of refusal that turn up, with `None` for a legal move.
fn refusals<B: Playable>(
    moves: impl Strategy<Value = (B, B::Move)>,
) -> HashSet<Option<std::mem::Discriminant<B::Error>>> {
    samples(moves)
        .map(|(board, place)| board.play(place).err().as_ref().map(discriminant))
        .collect()
}

#[test]
fn boards_have_both_openers_and_every_ending() {
    let shape = shape((5, 4, 4));
    assert_eq!([kinds(mnk::board(shape)), kinds(ultimate::board())], [8, 8]);
    assert_eq!(
        [
            kinds(mnk::unfinished_board(shape)),
            kinds(ultimate::unfinished_board())
        ],
        [2, 2]
    );
    assert_eq!(
        [
            kinds(mnk::finished_board(shape)),
            kinds(ultimate::finished_board())
        ],
        [6, 6]
    );
    assert_eq!(
        kinds(mnk::finished_game(shape).prop_map(|game| game.board())),
        6
    );
    assert_eq!(
        kinds(ultimate::finished_game().prop_map(|game| game.board())),
        6
    );
    let shapes: HashSet<_> = samples(mnk::shape())
        .flat_map(|shape| [(0, shape.width()), (1, shape.height()), (2, shape.k())])
        .collect();
    assert_eq!(shapes.len(), 3 * 19);
}

#[test]
fn moves_are_legal_or_are_refused_for_every_reason() {
    let (small, single) = (shape((4, 3, 3)), shape((1, 1, 1)));
    assert_eq!(refusals(mnk::board_and_legal_move(small)), [None].into());
    assert_eq!(refusals(mnk::board_and_legal_move(single)), [None].into());
    assert_eq!(refusals(ultimate::board_and_legal_move()), [None].into());
    let of_mnk = refusals(mnk::board_and_illegal_move(small));
    let of_ultimate = refusals(ultimate::board_and_illegal_move());
    assert!(!of_mnk.contains(&None) && !of_ultimate.contains(&None));
    assert_eq!((of_mnk.len(), of_ultimate.len()), (3, 4));
}

#[test]
fn long_games_shrink_within_the_default_budget() {
    let mut moves_to_win_a_grid = Vec::new();
    for seed in 0..20 {
        let corner = default_run(&mnk::game(Shape::GOMOKU), seed, |game| {
            game.board().get(cell((14, 14))).is_some()
        });
        assert_eq!(corner.unwrap().to_string(), "15x15 k=5 o15");
        let won = default_run(&mnk::game(Shape::GOMOKU), seed, |game| {
            game.outcome().is_some()
        });
        assert_eq!(won.unwrap().moves().len(), 9, "{won:?}");
        let taken = default_run(
            &mnk::board_and_illegal_move(Shape::GOMOKU),
            seed,
            |(board, cell)| board.get(cell).is_some(),
        );
        assert_eq!(taken.unwrap().0.legal_moves().len(), 224);

        let center = |place: tictactoe_core::ultimate::Move| place.grid == Square::Center;
        let moved = default_run(&ultimate::game(), seed, |game| game.moves().any(center));
        assert_eq!(moved.unwrap().moves().len(), 1);
        let closed = default_run(&ultimate::game(), seed, |game| {
            !game.board().won_grids(Player::X).is_empty()
        });
        moves_to_win_a_grid.push(closed.unwrap().moves().len());
    }
    // Each move of ultimate depends on the last, so now and then a case stays long.
    moves_to_win_a_grid.sort();
    assert!(moves_to_win_a_grid[10] <= 15, "{moves_to_win_a_grid:?}");
}

/// Checks that each of 40 seeds shrinks to at most 20 moves, and stops by itself.
fn assert_shrinks<S: Strategy>(
    strategy: S,
    fails: impl Fn(&S::Value) -> bool,
    moves: impl Fn(&S::Value) -> usize,
) {
    for seed in 0..40 {
        let trials = Cell::new(0);
        let smallest = default_run(&strategy, seed, |value| {
            let has_failed = fails(&value);
            trials.set(trials.get() + usize::from(has_failed || trials.get() > 0));
            has_failed
        });
        let (smallest, trials) = (smallest.unwrap(), trials.get());
        assert!(
            moves(&smallest) <= 20 && trials < 1024,
            "seed {seed}, after {trials} trials: {smallest:?}"
        );
    }
}

#[test]
fn a_finished_game_shrinks_to_a_short_one_that_keeps_a_given_mark() {
    for place in [(0, 0), (0, 2), (7, 7), (3, 11), (14, 14)].map(cell) {
        for owners in [&Player::ALL[..], &[Player::X], &[Player::O]] {
            assert_shrinks(
                mnk::finished_game(Shape::GOMOKU),
                |game| game.get(place).is_some_and(|owner| owners.contains(&owner)),
                |game| game.moves().len(),
            );
        }
    }
}

#[test]
fn the_end_of_a_game_shrinks_to_a_short_one_among_attempts_and_illegal_moves() {
    for first in Player::ALL {
        let empty = tictactoe_core::mnk::Board::starting_with(Shape::GOMOKU, first);
        let ends = |list: &Vec<_>| {
            let board = list.iter().fold(empty, |board, &(player, place)| {
                board.play_as(player, place).unwrap_or(board)
            });
            board.outcome().is_some()
        };
        assert_shrinks(mnk::attempts(Shape::GOMOKU, first), ends, Vec::len);
    }
    assert_shrinks(
        mnk::board_and_illegal_move(Shape::GOMOKU),
        |(board, _)| board.outcome().is_some(),
        |(board, _)| (board.marks(Player::X) | board.marks(Player::O)).len(),
    );
}

#[test]
fn an_arbitrary_game_shrinks_its_shape_with_its_moves() {
    use tictactoe_core::mnk::{Board, Game};
    let is_won = |board: Board| board.shape().k() >= 3 && !board.winning_marks().is_empty();
    for seed in 0..100 {
        let game = default_run(&any::<Game>(), seed, |game| is_won(game.board())).unwrap();
        assert!(
            game.moves().len() <= 7 && game.width() * game.height() <= 25,
            "{game:#?}"
        );
    }
    let board = default_run(&any::<Board>(), 0, |board| board.shape().height() > 6);
    assert_eq!(board, Some(Board::new(shape((1, 7, 1)))));
    assert_eq!(
        default_run(&any::<Shape>(), 0, |shape| shape.k() > 3
            && shape.width() > 8),
        Some(shape((9, 1, 4)))
    );
}

#[test]
fn arbitrary_ultimate_values_reach_every_move_and_ending() {
    use tictactoe_core::ultimate::{Board, Game, Move};
    assert_eq!(samples(any::<Move>()).collect::<HashSet<_>>().len(), 81);
    assert_eq!([kinds(any::<Board>()), kinds(any::<Game>())], [8, 8]);
}

#[test]
fn an_arbitrary_dynamic_game_is_of_any_kind_and_shrinks() {
    use tictactoe_core::Record;
    use tictactoe_core::dynamic::{Game, Kind};
    let seen = samples(any::<Game>()).map(|game| {
        (
            discriminant(&game.kind()),
            game.first_player(),
            game.outcome(),
        )
    });
    assert_eq!(seen.collect::<HashSet<_>>().len(), 3 * 8);
    for seed in 0..10 {
        let has_a_move = |game: Game| game.kind() == Kind::Ultimate && game.last_move().is_some();
        assert_eq!(
            default_run(&any::<Game>(), seed, has_a_move)
                .unwrap()
                .moves()
                .len(),
            1
        );
    }
}

#[test]
fn attempts_hold_a_whole_game_and_every_kind_of_refusal() {
    fn refusals<B: Playable>(
        empty: B,
        lists: impl Strategy<Value = Vec<(Player, B::Move)>>,
    ) -> usize {
        let mut kinds = HashSet::new();
        for list in samples(lists).take(500) {
            let mut board = empty;
            for (player, place) in list {
                let next = board.play_as(player, place);
                kinds.extend(next.err().as_ref().map(discriminant));
                board = next.unwrap_or(board);
            }
            assert!(board.outcome().is_some());
        }
        kinds.len()
    }
    for (shape, kinds) in [(shape((5, 4, 4)), 4), (shape((1, 1, 1)), 3)] {
        let empty = tictactoe_core::mnk::Board::starting_with(shape, Player::O);
        assert_eq!(refusals(empty, mnk::attempts(shape, Player::O)), kinds);
    }
    assert_eq!(
        refusals(
            tictactoe_core::ultimate::Board::new(),
            ultimate::attempts(Player::X)
        ),
        5
    );
}

#[test]
fn the_trees_pass_proptests_own_check() {
    check_strategy_sanity(mnk::shape(), None);
    check_strategy_sanity(mnk::finished_game(shape((4, 4, 3))), None);
    check_strategy_sanity(mnk::board_and_illegal_move(shape((5, 3, 4))), None);
    check_strategy_sanity(mnk::attempts(shape((3, 2, 3)), Player::X), None);
    check_strategy_sanity(ultimate::game(), None);
    check_strategy_sanity(ultimate::board_and_illegal_move(), None);
}
