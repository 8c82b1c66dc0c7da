//! `review_backwards` over seeded games of gomoku and ultimate.

use fastrand::Rng;
use tictactoe_core::mnk::{self, Shape};
use tictactoe_core::{Level, Mistake, Outcome, Playable, Player, Record, Review};
use tictactoe_core::{dynamic, ultimate};

use crate::support::games::{play_out, until_enough};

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
    let is_blamed = review
        .mistake()
        .is_some_and(|kind| kind != Mistake::LostByNow);
    assert_eq!(review.better().is_some(), is_blamed);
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

/// Checks a `review` from the whole game beside that of the move alone.
fn check_beside_the_move_alone<P: Playable>(board: P, review: Review<P::Move>, nodes: u32) {
    let alone = board.review(review.played(), nodes).unwrap();
    let context = format!("{review:?} and {alone:?} on {board} with {nodes}");
    assert_ne!(alone.mistake(), Some(Mistake::LostByNow), "{context}");
    let proves_as_much = agrees(alone.keeps_outcome(), review.keeps_outcome())
        && agrees(alone.proven_before(), review.proven_before())
        && agrees(alone.proven_after(), review.proven_after());
    assert!(proves_as_much, "{context}");

    let loss = Some(Outcome::Win(!review.player()));
    let at_first_look = || board.play(review.played()).unwrap().analyze(nodes).proven();
    if is_blamed_without_proof(review) {
        assert_eq!(alone, review, "{context}");
        assert_eq!(at_first_look(), loss, "{context}");
        let of_better = board.review(review.better().unwrap(), nodes).unwrap();
        assert_eq!(of_better.mistake(), None, "{context}");
    }
    if review.mistake() == Some(Mistake::LostByNow) {
        assert_eq!(review.keeps_outcome(), None, "{context}");
        assert_eq!(review.proven_after(), loss, "{context}");
        assert_eq!(at_first_look(), None, "{context}");
    }
}

/// Whether `other` has the `proof` too, if there is one.
fn agrees<T: Eq>(proof: Option<T>, other: Option<T>) -> bool {
    proof.is_none() || proof == other
}

fn is_blamed_without_proof<Move: Copy>(review: Review<Move>) -> bool {
    review.mistake() == Some(Mistake::AllowsForcedWin) && review.keeps_outcome().is_none()
}

/// How often the games had each case that is checked.
#[derive(Debug, Default)]
struct Met {
    losers: usize,
    blamed_without_proof: usize,
    lost_by_now: usize,
}

fn check_game<G: Record>(game: G, nodes: u32, met: &mut Met) {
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
        check_beside_the_move_alone(board, review, nodes);
        met.blamed_without_proof += usize::from(is_blamed_without_proof(review));
        met.lost_by_now += usize::from(review.mistake() == Some(Mistake::LostByNow));
    }
    let Some(Outcome::Win(winner)) = game.outcome() else {
        return;
    };
    let blames_the_loser = |review: &Review<G::Move>| {
        review.player() != winner
            && review.mistake().is_some()
            && review.keeps_outcome() != Some(true)
    };
    assert!(reviews.iter().any(blames_the_loser), "{game} with {nodes}");
    met.losers += 1;
}

fn check_seeded_games<G: Record>(start: G) {
    let (mut rng, mut met) = (Rng::with_seed(1), Met::default());
    until_enough(10, |_| {
        for (round, nodes) in [0, 100, 2000, 10_000].into_iter().enumerate() {
            for levels in PAIRS {
                let game = play_out(start.restarted(Player::ALL[round % 2]), levels, &mut rng);
                check_game(game, nodes, &mut met);
            }
        }
        met.losers >= 16 && met.blamed_without_proof >= 3 && met.lost_by_now >= 3
    });
}

#[test]
fn in_gomoku_every_loser_has_a_mistake_and_blame_is_on_equal_terms() {
    check_seeded_games(mnk::Game::new(Shape::GOMOKU));
}

#[test]
fn in_ultimate_every_loser_has_a_mistake_and_blame_is_on_equal_terms() {
    check_seeded_games(ultimate::Game::new());
}

#[test]
fn in_a_game_chosen_at_run_time_every_loser_has_a_mistake_and_blame_is_on_equal_terms() {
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
