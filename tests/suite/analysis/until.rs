//! `analyze_until` stops when it is told to, or when it has a proof.

use tictactoe_core::{Analysis, Playable, ultimate};

use crate::support::analysis::assert_consistent;
use crate::support::mnk::game_of;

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
