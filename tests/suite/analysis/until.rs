//! `analyze_until` stops when it is told to, or when it has a proof that it cannot shorten.

use fastrand::Rng;
use tictactoe_core::{Analysis, Level, Playable, mnk, ultimate};

use crate::support::analysis::assert_consistent;
use crate::support::games::{game_at, random_game};
use crate::support::mnk::{game_of, random_opening, shape};

/// Says stop at the question with this number, and tells how many were asked in all.
fn stopped_at<P: Playable>(position: P, question: usize) -> (Analysis<P::Moves>, usize) {
    let mut asked = 0;
    let analysis = position.analyze_until(|| {
        asked += 1;
        asked == question
    });
    assert_consistent(position, analysis);
    (analysis, asked)
}

#[test]
fn it_gives_a_move_whenever_it_is_stopped_and_asks_no_more() {
    fn check(position: impl Playable) {
        for question in (1..30).chain([100, 400]) {
            let (analysis, asked) = stopped_at(position, question);
            assert_eq!((analysis.proven(), asked), (None, question));
            assert!(question < 100 || analysis.line().len() >= 3, "{position}");
        }
    }
    check(game_of("15x15 k=5 h8 i9 i7 g9"));
    check(game_of("19x19 k=6"));
    check("e5 d4".parse::<ultimate::Game>().unwrap());
}

#[test]
fn it_returns_by_itself_with_a_proof_and_keeps_one_when_stopped() {
    let game = game_of("15x15 k=5 h2 g3 i2 i1 j1 k3 j3 k1");
    let (analysis, asked) = stopped_at(game, usize::MAX);
    assert!(analysis.plies().is_some());
    // By the last question, it was only looking for a quicker win.
    assert_eq!(stopped_at(game, asked).0.proven(), analysis.proven());
    assert!(
        stopped_at(game_of("4x4 k=4"), usize::MAX)
            .0
            .proven()
            .is_some()
    );
    assert_eq!(stopped_at(game_of("2x1 k=1 a1"), 1).0.plies(), Some(0));
}

/// Checks the win in `start` when nothing stops the search, and tells its plies.
fn check_unhurried_win<P: Playable>(start: P) -> usize {
    let plies_of = |position: P| position.analyze_until(|| false).plies().unwrap();
    let (analysis, _) = stopped_at(start, usize::MAX);
    let plies = analysis.plies().unwrap();
    assert!(Some(plies) <= start.analyze(1_000_000).plies(), "{start}");
    let (mut position, mut before) = (start, plies);
    for place in analysis.line() {
        position = position.play(place).unwrap();
        let after = plies_of(position);
        assert!(after < before, "{before}, then {after} on {position}");
        before = after;
    }
    plies
}

#[test]
fn with_time_to_spare_it_finds_the_quick_win() {
    let game = game_of("15x15 k=5 h8 i10 h6 h10 i8 j6 j8 k8");
    assert_eq!(check_unhurried_win(game), 7);
    let game = game_of("15x15 k=5 h8 j9 j10 f6 k9 i11 i7 j8 j6 k5 g9 f10");
    assert!(check_unhurried_win(game) <= 19);
}

#[test]
fn the_line_takes_a_quicker_win_that_its_defence_allows() {
    check_unhurried_win(game_of("15x15 k=5 i8 j7 i11 g9 j10 f6"));
    check_unhurried_win(game_of("15x15 k=5 e6 k11 f6 f5 g6 i8 e5"));
    check_unhurried_win(game_of("15x15 k=5 j11 f8 f6 k7 k10 k6 l9 m8 i12 h13 k8"));
}

#[test]
fn the_count_falls_along_the_line_of_seeded_wins() {
    /// Checks the first win of some length in `game`, and tells whether there is one.
    fn check_first_win<P: Playable>(game: Vec<P>) -> bool {
        let is_won = |position: &P| position.analyze(5000).plies() >= Some(7);
        let first = game.into_iter().take(60).find(is_won);
        first.map(check_unhurried_win).is_some()
    }
    let mut rng = Rng::with_seed(1);
    let mut wins = [0; 3];
    for _ in 0..20 {
        let gomoku = game_at(Level::Medium, random_opening(&mut rng), &mut rng);
        wins[0] += usize::from(check_first_win(gomoku));
        let small = random_game(mnk::Board::new(shape((7, 6, 4))), &mut rng);
        wins[1] += usize::from(check_first_win(small));
        let grids = random_game(ultimate::Board::new(), &mut rng);
        wins[2] += usize::from(check_first_win(grids));
    }
    assert!(wins.iter().all(|&count| count >= 8), "{wins:?}");
}
