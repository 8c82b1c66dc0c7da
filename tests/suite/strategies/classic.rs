use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use proptest::prelude::any;
use proptest::strategy::check_strategy_sanity;
use tictactoe_core::{Board, Game, Player, Square, strategies};

use crate::support::classic::*;
use crate::support::model::{EMPTY, Position};
use crate::support::sampling::{samples, shrunk};

/// Checks that `boards` have each opener with each of `lengths` and `endings`, and no others.
fn assert_reaches(
    boards: impl Iterator<Item = Board>,
    lengths: RangeInclusive<usize>,
    endings: &str,
) {
    let ending = |at: Position| at.winner().unwrap_or(if at.is_over() { '=' } else { '?' });
    let positions: Vec<_> = boards.map(position).collect();
    for first in ['X', 'O'] {
        let opened = positions.iter().filter(|at| at.first == first);
        let seen: BTreeSet<_> = opened.clone().map(|at| 9 - at.count(EMPTY)).collect();
        assert_eq!(seen, lengths.clone().collect());
        let seen: BTreeSet<_> = opened.copied().map(ending).collect();
        assert_eq!(seen, endings.chars().collect());
    }
}

#[test]
fn strategies_reach_both_openers_every_length_and_every_ending() {
    assert_eq!(
        samples(strategies::player()).collect::<HashSet<_>>().len(),
        2
    );
    assert_eq!(
        samples(strategies::square()).collect::<HashSet<_>>().len(),
        9
    );
    assert_reaches(
        samples(strategies::game()).map(|game| game.board()),
        0..=9,
        "XO=?",
    );
    assert_reaches(samples(strategies::board()), 0..=9, "XO=?");
    assert_reaches(samples(strategies::unfinished_board()), 0..=8, "?");
    assert_reaches(samples(strategies::finished_board()), 5..=9, "XO=");
    assert_reaches(
        samples(strategies::finished_game()).map(Game::board),
        5..=9,
        "XO=",
    );
    assert_reaches(samples(any::<Board>()), 0..=9, "XO=?");
    assert_reaches(samples(any::<Game>()).map(Game::board), 0..=9, "XO=?");
    let refusing = samples(strategies::board_and_illegal_move()).map(|(board, square)| {
        assert!(!position(board).moves().contains(&square.index()));
        board
    });
    assert_reaches(refusing, 1..=9, "XO=?");
    let played = samples(strategies::board_and_legal_move())
        .map(|(board, square)| board.play(square).unwrap());
    assert_reaches(played, 1..=9, "XO=?");
}

#[test]
fn a_taken_center_shrinks_to_one_mark() {
    let is_taken = |board: Board| board.get(Square::Center).is_some();
    let smallest = game_of(&[5]);
    assert_eq!(
        shrunk(strategies::board(), is_taken),
        [smallest.board(); 200]
    );
    assert_eq!(
        shrunk(strategies::unfinished_board(), is_taken),
        [smallest.board(); 200]
    );
    assert_eq!(
        shrunk(strategies::game(), |game| is_taken(game.board())),
        [smallest; 200]
    );
}

#[test]
fn shrinking_keeps_the_marks_that_matter_with_their_owners() {
    let fails = |board: Board| {
        board.get(Square::Top) == Some(Player::O) && board.get(Square::Left) == Some(Player::O)
    };
    assert!(
        shrunk(strategies::board(), fails)
            .into_iter()
            .all(|board| mark_count(board) == 3)
    );
}

#[test]
fn finished_boards_shrink_to_the_quickest_win() {
    for board in shrunk(strategies::finished_board(), |_| true) {
        assert_eq!(
            (mark_count(board), position(board).winner()),
            (5, Some('X')),
            "{board}"
        );
    }
}

#[test]
fn a_failing_move_shrinks_to_the_empty_board() {
    let smallest = shrunk(strategies::board_and_legal_move(), |(_, square)| {
        square == Square::Center
    });
    assert_eq!(smallest, [(Board::new(), Square::Center); 200]);
}

#[test]
fn every_argument_of_a_test_shrinks() {
    let is_taken = |board: Board| board.get(Square::Center).is_some();
    let smallest = shrunk((strategies::board(), strategies::board()), |(a, b)| {
        is_taken(a) && is_taken(b)
    });
    assert!(
        smallest
            .into_iter()
            .all(|(a, b)| mark_count(a) == 1 && mark_count(b) == 1)
    );
}

#[test]
fn attempts_hold_a_whole_game_and_every_kind_of_refusal() {
    for first in PLAYERS {
        let mut refusals = HashSet::new();
        for attempts in samples(strategies::attempts(first)) {
            let mut board = Board::starting_with(first);
            for (side, square) in attempts {
                let next = board.play_as(side, square);
                refusals.extend(next.err().map(|error| std::mem::discriminant(&error)));
                board = next.unwrap_or(board);
            }
            assert!(position(board).is_over());
        }
        assert_eq!(refusals.len(), 3);
    }
}

#[test]
fn impossible_cells_have_each_reason_about_equally_often() {
    let mut counts = HashMap::new();
    for (cells, first) in samples(strategies::impossible_cells()) {
        let error = Board::from_cells(cells, first).unwrap_err();
        *counts.entry(std::mem::discriminant(&error)).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 4 && counts.values().all(|count| (850..1150).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn the_trees_pass_proptests_own_check() {
    check_strategy_sanity(strategies::player(), None);
    check_strategy_sanity(strategies::square(), None);
    check_strategy_sanity(strategies::board(), None);
    check_strategy_sanity(strategies::unfinished_board(), None);
    check_strategy_sanity(strategies::finished_board(), None);
    check_strategy_sanity(strategies::board_and_legal_move(), None);
    check_strategy_sanity(strategies::board_and_illegal_move(), None);
    check_strategy_sanity(any::<Game>(), None);
    check_strategy_sanity(strategies::finished_game(), None);
    check_strategy_sanity(strategies::attempts(Player::O), None);
    check_strategy_sanity(strategies::impossible_cells(), None);
}
