//! What an analysis gives without a proof.

use fastrand::Rng;
use tictactoe_core::{Level, Playable, Player, mnk, ultimate};

use crate::support::analysis::assert_consistent;
use crate::support::games::game_at;
use crate::support::mnk::*;

#[test]
fn a_guess_favours_the_player_who_is_ahead() {
    fn assert_favours_x(position: impl Playable) {
        for nodes in [0, 100, 10_000] {
            let score = position.analyze(nodes).score_for(Player::X);
            assert!(
                (10..100).contains(&score),
                "{position} with {nodes}: {score}"
            );
        }
    }
    // X has marks together in the middle, or a grid.
    assert_favours_x(game_of("15x15 k=5 h8 a1 i9"));
    assert_favours_x("e4 e2 e6 e8 e5".parse::<ultimate::Game>().unwrap());
    assert_eq!(
        places(mnk::Board::new(mnk::Shape::GOMOKU).analyze(0).best_moves()),
        [(7, 7)]
    );
}

#[test]
fn a_guessed_line_usually_has_three_moves_or_more() {
    fn check<P: Playable>(starts: impl Iterator<Item = P>) {
        let mut rng = Rng::with_seed(2);
        let mut lengths = Vec::new();
        for start in starts {
            for position in game_at(Level::Medium, start, &mut rng)
                .into_iter()
                .take(40)
                .step_by(4)
            {
                let analysis = position.analyze(30_000);
                assert_consistent(position, analysis);
                lengths.extend(analysis.proven().is_none().then(|| analysis.line().len()));
            }
        }
        let long = lengths.iter().filter(|&&len| len >= 3).count();
        assert!(
            lengths.len() >= 30 && 10 * long >= 9 * lengths.len(),
            "{lengths:?}"
        );
    }
    let mut rng = Rng::with_seed(1);
    check((0..10).map(|_| random_opening(&mut rng)));
    check([ultimate::Board::new(); 6].into_iter());
}
