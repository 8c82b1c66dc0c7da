//! One suite for every game: independent ways to the same fact must agree.

use std::collections::HashSet;

use fastrand::Rng;
use tictactoe_core::{Board, Level, Outcome, Playable, Player, mnk, ultimate};

use crate::support::games::random_game;
use crate::support::iterators::assert_yields;
use crate::support::mnk::shape;

/// `places` are those of `larger`, which may have some that are off the board.
fn conforms<B: Playable>(start: impl Fn(Player) -> B, larger: B, games: u64) {
    let places: Vec<B::Move> = larger.legal_moves().into_iter().collect();
    for place in &places {
        assert_eq!(place.to_string().parse::<B::Move>().unwrap(), *place);
    }
    for seed in 0..games {
        let first = Player::ALL[seed as usize % 2];
        let boards = random_game(start(first), &mut Rng::with_seed(seed));
        assert_eq!(boards.iter().collect::<HashSet<_>>().len(), boards.len());
        for (board, mover) in boards.into_iter().zip([first, !first].into_iter().cycle()) {
            assert_eq!(board.first_player(), first);
            assert_eq!(board.turn(), board.outcome().is_none().then_some(mover));
            assert_ne!(
                board.outcome(),
                Some(Outcome::Win(mover)),
                "only the last move wins"
            );
            check_moves(board, mover, &places);
        }
    }
}

fn check_moves<B: Playable>(board: B, mover: Player, places: &[B::Move]) {
    let mut accepted = places.to_vec();
    accepted.retain(|&place| board.play(place).is_ok());
    assert!(accepted.is_sorted());
    assert_eq!(accepted.is_empty(), board.outcome().is_some());
    assert_yields(board.legal_moves().into_iter(), &accepted);
    for n in [0, accepted.len() / 2, accepted.len(), usize::MAX] {
        let mut moves = board.legal_moves().into_iter();
        assert_eq!(moves.nth(n), accepted.get(n).copied());
        assert!(moves.eq(accepted.iter().copied().skip(n.saturating_add(1))));
    }
    for level in [Level::Random, Level::Easy, Level::Medium] {
        let candidates = Vec::from_iter(board.candidates(level));
        assert_eq!(candidates.is_empty(), accepted.is_empty());
        assert!(
            candidates
                .iter()
                .all(|place| accepted.binary_search(place).is_ok())
        );
        assert!(level != Level::Random || candidates == accepted);
    }
    let out_of_turn = match board.outcome() {
        Some(outcome) => format!("the game is already over ({outcome})"),
        None => format!("it is {mover}'s turn"),
    };
    for &place in places {
        assert_eq!(board.play_as(mover, place), board.play(place));
        assert_eq!(
            board.play_as(!mover, place).unwrap_err().to_string(),
            out_of_turn
        );
    }
}

#[test]
fn the_classic_game_conforms() {
    conforms(Board::starting_with, Board::new(), 500);
}

#[test]
fn larger_boards_conform() {
    let largest = mnk::Board::new(shape((19, 19, 5)));
    for size in [(1, 1, 1), (4, 3, 3), (2, 19, 4), (15, 15, 5), (19, 19, 19)] {
        conforms(
            |first| mnk::Board::starting_with(shape(size), first),
            largest,
            6,
        );
    }
}

#[test]
fn ultimate_conforms() {
    conforms(ultimate::Board::starting_with, ultimate::Board::new(), 100);
}
