use serde_json::json;
use tictactoe_core::dynamic::{Game, Kind, MoveError};
use tictactoe_core::mnk::Shape;
use tictactoe_core::{Outcome, Playable, Player, Square};

use crate::support::forms::*;
use crate::support::mnk::cell;

#[test]
fn the_forms_never_change() {
    let kinds = [Kind::Classic, Kind::Ultimate, Kind::Mnk(Shape::GOMOKU)];
    assert_form(kinds, json!(["classic", "ultimate", "15x15 k=5"]));
    let cell = cell((1, 2));
    let games = kinds.map(|kind| Game::starting_with(kind, Player::O).play(cell).unwrap());
    assert_form(
        games,
        json!([
            "classic c2 first=O",
            "ultimate c2 first=O",
            "15x15 k=5 c2 first=O"
        ]),
    );
    assert_eq!(
        to_postcard(&(Kind::Ultimate, Game::new(Kind::Classic))),
        b"\x08ultimate\x07classic"
    );

    let (grid, outcome, by) = (Square::Top, Outcome::Draw, Player::O);
    let errors = [
        MoveError::GameOver { outcome },
        MoveError::WrongTurn { expected: by },
        MoveError::OffBoard { cell },
        MoveError::Occupied { cell, by },
        MoveError::WrongGrid {
            grid,
            expected: Square::Center,
        },
        MoveError::ClosedGrid { grid, outcome },
    ];
    let form = json!([
        {"game_over": {"outcome": "draw"}},
        {"wrong_turn": {"expected": "O"}},
        {"off_board": {"cell": "c2"}},
        {"occupied": {"cell": "c2", "by": "O"}},
        {"wrong_grid": {"grid": 2, "expected": 5}},
        {"closed_grid": {"grid": 2, "outcome": "draw"}},
    ]);
    assert_form(errors, form);
    assert_eq!(
        to_postcard(&errors),
        b"\x00\x04draw\x01\x01O\x02\x02c2\x03\x02c2\x01O\x04\x02\x05\x05\x02\x04draw"
    );
}

#[test]
fn invalid_values_are_errors_that_name_the_cause() {
    assert_refused::<Kind>(json!("chess"), "classic, ultimate, gomoku");
    assert_refused::<Game>(json!("e5 d4"), "starts with its kind");
    assert_refused::<Game>(json!("ultimate e5 a1"), "the move must be in grid 5");
    assert_refused::<Game>(json!(5), "classic b2 a1");
}

#[test]
fn a_tagged_message_holds_a_game_only_in_a_named_field() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(tag = "type")]
    enum Message {
        Named { game: Game },
        Newtype(Game),
    }
    let game = Game::new(Kind::Classic);
    let form = json!({"type": "Named", "game": "classic"});
    assert_eq!(serde_json::to_value(Message::Named { game }).unwrap(), form);
    assert_eq!(
        serde_json::from_value(form).ok(),
        Some(Message::Named { game })
    );
    assert!(serde_json::to_value(Message::Newtype(game)).is_err());
}
