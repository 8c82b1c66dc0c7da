//! `review_backwards` over seeded games of gomoku and ultimate.

use fastrand::Rng;
use tictactoe_core::mnk::{self, Shape};
use tictactoe_core::{Level, Mistake, Outcome, Playable, Player, Record, Review};
use tictactoe_core::{dynamic, ultimate};

use crate::support::games::play_out;

/// X's level and O's.
const PAIRS: [[Level; 2]; 6] = [
    [Level::Random, Level::Easy],
    [Level::Easy, Level::Easy],
    [Level::Medium, Level::Easy],
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Hard],
    [Level::Hard, Level::Hard],
];

fn can_win_at_once(position: impl Playable) -> bool {
    let mut moves = position.legal_moves().into_iter();
    moves.any(|place| {
        matches!(
            position.play(place).unwrap().outcome(),
            Some(Outcome::Win(_))
        )
    })
}

/// Checks what each kind of mistake promises of the better move.
fn check_better_move<P: Playable>(board: P, review: Review<P::Move>, nodes: u32) {
    let context = format!("{review:?} on {board} with {nodes}");
    assert_eq!(review.better().is_some(), review.mistake().is_some());
    let (Some(mistake), Some(better)) = (review.mistake(), review.better()) else {
        return;
    };
    assert_ne!(better, review.played(), "{context}");
    let after_better = board.play(better).unwrap();
    let player = review.player();
    match mistake {
        Mistake::MissesWin => assert_eq!(after_better.outcome(), Some(Outcome::Win(player))),
        Mistake::AllowsWin => {
            assert!(can_win_at_once(board.play(review.played()).unwrap()));
            assert!(!can_win_at_once(after_better), "{context}");
        }
        _ => {
            assert_ne!(review.keeps_outcome(), Some(true), "{context}");
            let proven = after_better.analyze(nodes).proven();
            assert_ne!(proven, Some(Outcome::Win(!player)), "{context}");
        }
    }
}

/// Tells whether the game had a loser.
fn check_game<G: Record>(game: G, nodes: u32) -> bool {
    let mut reviews = Vec::from_iter(game.review_backwards(nodes));
    reviews.reverse();
    assert!(
        reviews
            .iter()
            .map(|review| review.played())
            .eq(game.moves())
    );
    for (board, &review) in game.boards().zip(&reviews) {
        assert_eq!(Some(review.player()), board.turn());
        check_better_move(board, review, nodes);
    }
    let Some(Outcome::Win(winner)) = game.outcome() else {
        return false;
    };
    let blames_the_loser = |review: &Review<G::Move>| {
        review.player() != winner
            && review.mistake().is_some()
            && review.keeps_outcome() != Some(true)
    };
    assert!(reviews.iter().any(blames_the_loser), "{game} with {nodes}");
    true
}

fn check_seeded_games<G: Record>(start: G) {
    let (mut rng, mut lost_games) = (Rng::with_seed(1), 0);
    for (round, nodes) in [0, 100, 2000, 10_000].into_iter().enumerate() {
        for levels in PAIRS {
            let game = play_out(start.restarted(Player::ALL[round % 2]), levels, &mut rng);
            lost_games += usize::from(check_game(game, nodes));
        }
    }
    assert!(lost_games >= 16, "{lost_games}");
}

#[test]
fn every_loser_of_gomoku_has_a_mistake_to_point_to() {
    check_seeded_games(mnk::Game::new(Shape::GOMOKU));
}

#[test]
fn every_loser_of_ultimate_has_a_mistake_to_point_to() {
    check_seeded_games(ultimate::Game::new());
}

#[test]
fn every_loser_of_a_game_chosen_at_run_time_has_a_mistake_to_point_to() {
    check_seeded_games(dynamic::Game::new(dynamic::Kind::Ultimate));
}

#[test]
fn the_reviews_are_lazy_and_know_how_many_are_left() {
    // With this budget, a search of the opening would not end in any time that a test has.
    let game: mnk::Game = "15x15 k=5 h8 a1 i8 a15 j8 o1 k8 o15 l8".parse().unwrap();
    let mut reviews = game.review_backwards(u32::MAX);
    assert_eq!(reviews.len(), 9);
    assert_eq!(reviews.next().unwrap().to_string(), "X wins with l8.");
    assert_eq!(reviews.len(), 8);

    let mut none = ultimate::Game::new().review_backwards(u32::MAX);
    assert_eq!((none.len(), none.next(), none.next()), (0, None, None));
}
