use proptest::prelude::*;
use tictactoe_core::strategies;

use crate::support::classic::*;
use crate::support::sampling::seeded;

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn a_move_adds_the_movers_mark_and_nothing_else((board, square) in strategies::board_and_legal_move()) {
        let mut expected = board.cells();
        prop_assert_eq!(expected[square.index()], None);
        expected[square.index()] = board.turn();
        prop_assert_eq!(board.play(square)?.cells(), expected);
    }

    #[test]
    fn a_game_follows_the_model_through_any_attempts(
        mut game in strategies::game(),
        attempts in prop::collection::vec((strategies::player(), strategies::square()), 0..30),
    ) {
        let mut at = position(game.board());
        for (side, square) in attempts {
            let is_legal = mark(side) == at.next_mark() && at.moves().contains(&square.index());
            let result = game.play_as(side, square);
            prop_assert_eq!(result.is_ok(), is_legal);
            if let Ok(next) = result {
                prop_assert_eq!(next.undo(), Some(game));
                (game, at) = (next, at.after(square.index()));
            }
            prop_assert_eq!(position(game.board()), at);
        }
    }

    #[test]
    fn a_finished_board_refuses_every_move(board in strategies::finished_board(), square in strategies::square()) {
        let outcome = outcome(position(board)).unwrap();
        prop_assert_eq!(board.play(square), Err(tictactoe_core::MoveError::GameOver { outcome }));
    }
}
