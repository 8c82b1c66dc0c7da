use serde_json::json;
use tictactoe_core::ultimate::{Game, Move, MoveError, MoveSet};
use tictactoe_core::{Outcome, Player, Square};

use crate::support::forms::*;
use crate::support::ultimate::move_at;

#[test]
fn the_forms_never_change() {
    let game: Game = "e5 d4".parse().unwrap();
    assert_form((game, move_at((0, 5))), json!(["e5 d4", "c2"]));
    assert_form(Game::new(), json!("first=X"));
    // Release 0.1 stored a new game as empty text.
    assert_eq!(serde_json::from_str::<Game>(r#""""#).unwrap(), Game::new());
    assert_form(
        game.legal_moves(),
        json!(["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]),
    );
    assert_eq!(
        to_postcard(&(game, MoveSet::from_iter(game.moves()))),
        b"\x05e5 d4\x02\x02d4\x02e5"
    );

    let (grid, outcome, by) = (Square::Top, Outcome::Draw, Player::O);
    let errors = [
        MoveError::GameOver { outcome },
        MoveError::WrongTurn { expected: by },
        MoveError::WrongGrid {
            grid,
            expected: Square::Center,
        },
        MoveError::ClosedGrid { grid, outcome },
        MoveError::Occupied {
            place: move_at((0, 5)),
            by,
        },
    ];
    let form = json!([
        {"game_over": {"outcome": "draw"}},
        {"wrong_turn": {"expected": "O"}},
        {"wrong_grid": {"grid": 2, "expected": 5}},
        {"closed_grid": {"grid": 2, "outcome": "draw"}},
        {"occupied": {"place": "c2", "by": "O"}},
    ]);
    assert_form(errors, form);
    assert_eq!(
        to_postcard(&errors),
        b"\x00\x04draw\x01\x01O\x02\x02\x05\x03\x02\x04draw\x04\x02c2\x01O"
    );
}

#[test]
fn invalid_values_are_errors_that_name_the_cause() {
    assert_refused::<Move>(json!("j1"), "from a to i");
    assert_refused::<Game>(json!("e5 a1"), "the move must be in grid 5");
    assert_refused::<MoveSet>(json!(["a1", "a1"]), "move a1 is listed twice");
}
