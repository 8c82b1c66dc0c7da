//! The closer looks with the largest budget. The public API cannot reach them in a test's
//! time, since a first look would have to spend all those nodes and prove nothing.

use super::judge;
use crate::mnk::{Cell, Game};
use crate::outcome::Outcome;
use crate::player::Player;
use crate::review::study::Study;

#[test]
fn the_largest_budget_does_not_overflow() {
    let position = "4x4 k=4 b2 a1".parse::<Game>().unwrap().board();
    let played: Cell = "c3".parse().unwrap();
    let next = position.play(played).unwrap();
    for (nodes_before, nodes_after) in [(0, u32::MAX), (u32::MAX, 0)] {
        let mut before = Study::new(position, Player::X, nodes_before);
        let mut after = Study::new(next, Player::X, nodes_after);
        // A move among the proved best ones would need no closer look.
        before.advice.best_moves = before.advice.best_moves.without(played);
        assert_ne!(before.prospects.is_settled(), after.prospects.is_settled());

        let review = judge(&mut before, played, &mut after, u32::MAX);
        assert_eq!(review.proven_before(), Some(Outcome::Draw));
        assert_eq!(review.proven_after(), Some(Outcome::Draw));
    }
}
