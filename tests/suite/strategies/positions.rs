//! Games that start from a position.

use proptest::prelude::any;
use proptest::strategy::{Strategy, check_strategy_sanity};
use tictactoe_core::mnk::{self, Shape};
use tictactoe_core::{
    Game, Outcome, PlaceSet, Playable, Player, Record, Square, dynamic, strategies,
};

use crate::support::mnk::{cell, shape};
use crate::support::sampling::{default_run, samples};

fn marks_at_the_start(game: impl Record) -> usize {
    let start = game.boards().next().unwrap();
    start.marks(Player::X).len() + start.marks(Player::O).len()
}

/// The marks at the start, and the moves.
fn sizes(game: impl Record) -> (usize, usize) {
    (marks_at_the_start(game), game.moves().len())
}

/// Of 4,000 samples, so that chance moves it by less than one.
fn percent<S: Strategy>(strategy: S, test: impl Fn(S::Value) -> bool) -> usize {
    samples(strategy).map(test).filter(|&holds| holds).count() / 40
}

fn percent_from_a_position(games: impl Strategy<Value: Record>) -> usize {
    percent(games, |game| marks_at_the_start(game) > 0)
}

#[test]
fn a_third_of_arbitrary_games_start_from_a_position() {
    let shares = [
        percent_from_a_position(any::<Game>()),
        percent_from_a_position(any::<mnk::Game>()),
        percent_from_a_position(any::<dynamic::Game>()),
    ];
    assert!(
        shares.iter().all(|share| (26..=38).contains(share)),
        "{shares:?}"
    );
}

#[test]
fn the_named_strategies_always_start_from_a_position_or_never() {
    let (small, single) = (shape((4, 3, 3)), shape((1, 1, 1)));
    let has_marks = |game: mnk::Game| marks_at_the_start(game) > 0;
    assert!(samples(strategies::game_from_position()).all(|game| marks_at_the_start(game) > 0));
    assert!(samples(strategies::mnk::game_from_position(small)).all(has_marks));
    assert!(samples(strategies::mnk::game_from_position(single)).all(has_marks));
    let mut classic = samples(strategies::game()).chain(samples(strategies::finished_game()));
    assert!(classic.all(|game| marks_at_the_start(game) == 0));
    assert!(!samples(strategies::mnk::game(small)).any(has_marks));
    assert!(!samples(strategies::mnk::finished_game(small)).any(has_marks));
}

#[test]
fn a_save_of_the_moves_alone_is_caught_and_shrinks_to_one_mark() {
    fn check<G: Record>(games: impl Strategy<Value = G>) {
        let loses_something = |game: G| {
            let loaded = game
                .moves()
                .try_fold(game.restarted(game.first_player()), G::play);
            loaded.map(G::board) != Ok(game.board())
        };
        for seed in 0..20 {
            let smallest = default_run(&games, seed, loses_something).unwrap();
            assert_eq!(sizes(smallest), (1, 0), "{smallest}");
        }
    }
    check(any::<Game>());
    check(any::<mnk::Game>());
    check(any::<dynamic::Game>());
    check(strategies::game_from_position());
    check(strategies::mnk::game_from_position(Shape::GOMOKU));
}

#[test]
fn a_failure_keeps_only_the_position_that_it_needs() {
    let is_taken = |board: tictactoe_core::Board| board.get(Square::Center).is_some();
    for seed in 0..50 {
        let smallest =
            |fails: &dyn Fn(Game) -> bool| default_run(&any::<Game>(), seed, fails).unwrap();
        assert_eq!(smallest(&|game| is_taken(game.board())).to_string(), "5");
        assert_eq!(sizes(smallest(&|game| game.outcome().is_some())), (0, 5));
        let at_the_start = smallest(&|game| is_taken(game.boards().next().unwrap()));
        assert_eq!(at_the_start.to_string(), ".../.X./...");
        let both = smallest(&|game| marks_at_the_start(game) >= 3 && game.moves().len() >= 2);
        assert_eq!(sizes(both), (3, 2));
    }
}

#[test]
fn planned_endings_are_as_frequent_from_a_position() {
    fn endings(games: impl Strategy<Value = mnk::Game> + Clone) -> [usize; 2] {
        let corners = [(0, 0), (0, 14), (14, 0), (14, 14)].map(cell);
        let wins_in_a_corner = |game: mnk::Game| {
            corners
                .iter()
                .any(|&cell| game.winning_marks().contains(cell))
        };
        let is_drawn = |game: mnk::Game| game.outcome() == Some(Outcome::Draw);
        [
            percent(games.clone(), is_drawn),
            percent(games, wins_in_a_corner),
        ]
    }
    let plain = endings(strategies::mnk::game(Shape::GOMOKU));
    let from_position = endings(strategies::mnk::game_from_position(Shape::GOMOKU));
    for (plain, own) in plain.into_iter().zip(from_position) {
        assert!(own >= 3 && own + 5 >= plain, "{own}% and {plain}%");
    }
}

#[test]
fn a_win_from_a_position_shrinks_to_a_short_one() {
    let games = strategies::mnk::game_from_position(Shape::GOMOKU);
    for seed in 0..20 {
        let won = default_run(&games, seed, |game| game.outcome().is_some()).unwrap();
        assert_eq!(sizes(won), (1, 8), "{won}");
    }
}

#[test]
fn a_drawn_game_of_gomoku_keeps_only_the_marks_that_it_needs_at_the_start() {
    let games = strategies::mnk::game_from_position(Shape::GOMOKU);
    for (seed, needed) in (0..20).zip([2, 2, 3, 8].into_iter().cycle()) {
        let smallest = default_run(&games, seed, |game| {
            game.outcome() == Some(Outcome::Draw) && marks_at_the_start(game) >= needed
        });
        assert_eq!(
            sizes(smallest.unwrap()),
            (needed, 225 - needed),
            "seed {seed}"
        );
    }
}

#[test]
fn the_trees_pass_proptests_own_check() {
    check_strategy_sanity(strategies::game_from_position(), None);
    check_strategy_sanity(strategies::mnk::game_from_position(shape((4, 3, 3))), None);
}
