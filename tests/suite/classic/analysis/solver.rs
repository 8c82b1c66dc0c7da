use tictactoe_core::{Evaluation, Outcome};

use crate::support::classic::*;
use crate::support::minimax::search;

#[test]
fn every_evaluation_and_set_of_best_moves_equals_a_naive_minimax() {
    for (&at, &board) in BOARDS.iter() {
        let ((winner, plies), moves) = search(at, 9);
        let outcome = winner.map(player).map_or(Outcome::Draw, Outcome::Win);
        assert_eq!(
            board.evaluate(),
            Evaluation {
                outcome,
                plies: plies as u8
            },
            "{board}"
        );
        assert_eq!(indices(board.best_moves()), moves, "{board}");
    }
}
