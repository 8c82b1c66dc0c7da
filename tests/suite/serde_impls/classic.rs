use std::collections::HashMap;
use std::hash::Hash;

use serde::de::value::{BytesDeserializer, Error};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tictactoe_core::*;

use crate::support::classic::*;
use crate::support::forms::*;

#[test]
fn the_json_forms_never_change() {
    assert_form(PLAYERS, json!(["X", "O"]));
    assert_form(
        Level::ALL,
        json!(["random", "easy", "medium", "hard", "perfect"]),
    );
    assert_form(
        Board::new().evaluate(),
        json!({"outcome": "draw", "plies": 9}),
    );
    assert_form(Square::ALL, json!([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    assert_form(
        [
            Outcome::Win(Player::X),
            Outcome::Win(Player::O),
            Outcome::Draw,
        ],
        json!(["X", "O", "draw"]),
    );
    assert_form(
        Line::ALL,
        json!([
            [1, 2, 3],
            [4, 5, 6],
            [7, 8, 9],
            [1, 4, 7],
            [2, 5, 8],
            [3, 6, 9],
            [1, 5, 9],
            [3, 5, 7]
        ]),
    );
    assert_form(game_of(&[5, 2, 1]).board(), json!("XO./.X./..."));
    assert_form(
        Board::starting_with(Player::O),
        json!(".../.../... first=O"),
    );
    assert_form(
        [
            game_of(&[5, 1, 9]),
            Game::new(),
            Game::starting_with(Player::O),
        ],
        json!(["5 1 9", "first=X", "first=O"]),
    );
    // Release 0.1 stored a new game as empty text.
    assert_eq!(serde_json::from_str::<Game>(r#""""#).unwrap(), Game::new());
}

#[test]
fn the_binary_forms_never_change() {
    let game = game_of(&[5, 1]);
    assert_eq!(
        to_postcard(&(Level::Hard, Board::new().evaluate())),
        b"\x04hard\x04draw\x09"
    );
    assert_eq!(
        to_postcard(&(game, game.board())),
        b"\x035 1\x0bO../.X./..."
    );
    assert_eq!(
        to_postcard(&(Player::O, Outcome::Draw, Square::Right)),
        b"\x01O\x04draw\x06"
    );
    assert_eq!(
        to_postcard(&(SquareSet::from(Square::Top), Line::ALL[7])),
        [1, 2, 3, 3, 5, 7]
    );
}

#[test]
fn every_board_and_set_survives_both_formats() {
    for &board in BOARDS.values() {
        assert_form(board, json!(board.to_string()));
    }
    for (set, members) in every_set() {
        assert_form(set, members.iter().map(|index| index + 1).collect());
    }
}

#[test]
fn values_serve_as_map_keys() {
    fn keyed<K: Eq + Hash>(key: K) -> HashMap<K, u8> {
        HashMap::from([(key, 1)])
    }
    assert_form(keyed(Board::new()), json!({".../.../...": 1}));
    assert_form(keyed(Player::O), json!({"O": 1}));
    assert_form(keyed(Square::Right), json!({"6": 1}));
}

#[test]
fn values_survive_the_buffering_of_tagged_enums_and_flatten() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Turn {
        board: Board,
        square: Square,
        free: SquareSet,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "type")]
    enum Message {
        Moved {
            game: Game,
            #[serde(flatten)]
            turn: Turn,
        },
        #[serde(untagged)]
        Ended { outcome: Outcome, by: Player },
    }
    let turn = Turn {
        board: Board::new(),
        square: Square::Center,
        free: Square::Top.into(),
    };
    let messages = vec![
        Message::Moved {
            game: game_of(&[5]),
            turn,
        },
        Message::Ended {
            outcome: Outcome::Draw,
            by: Player::X,
        },
    ];
    let form = json!([
        {"type": "Moved", "game": "5", "board": ".../.../...", "square": 5, "free": [2]},
        {"outcome": "draw", "by": "X"},
    ]);
    assert_eq!(serde_json::to_value(&messages).unwrap(), form);
    assert_eq!(
        serde_json::from_value::<Vec<Message>>(form).unwrap(),
        messages
    );
}

#[test]
fn escaped_text_and_unordered_squares_are_read() {
    let board: Board = serde_json::from_str(r#""\u0058o.\n.x.\n...""#).unwrap();
    assert_eq!(board, game_of(&[5, 2, 1]).board());
    assert_eq!(
        serde_json::from_str::<Line>("[7, 3, 5]").unwrap(),
        Line::ALL[7]
    );
}

#[test]
fn invalid_values_are_errors_that_name_the_cause() {
    assert_refused::<Board>(json!("XXXXXXXXX"), "X has 9 marks and O has 0");
    assert_refused::<Board>(json!(["X", null]), "expected a board as text");
    assert_refused::<Game>(json!("5 5"), "square 5 is already taken by X");
    assert_refused::<Game>(json!([5, 1]), "expected a game as text");
    assert_refused::<Level>(json!("expert"), "hard or perfect");
    assert_refused::<Evaluation>(json!({"outcome": "X"}), "missing field `plies`");
    assert_refused::<Player>(json!("Z"), "X or O");
    assert_refused::<Outcome>(json!("tie"), r#""X", "O" or "draw""#);
    for number in [
        json!(0),
        json!(10),
        json!(261),
        json!(-1),
        json!(5.5),
        json!("5"),
    ] {
        assert_refused::<Square>(number, "from 1 to 9");
    }
    assert_refused::<SquareSet>(json!([1, 0]), "from 1 to 9");
    assert_refused::<SquareSet>(json!([1, 2, 1]), "square 1 is listed twice");
    for squares in [json!([1, 2]), json!([1, 2, 4]), json!([1, 2, 3, 4])] {
        assert_refused::<Line>(squares, "row, column or diagonal");
    }
    assert!(postcard::from_bytes::<Board>(b"\x09XXXXXXXXX").is_err());
    assert!(postcard::from_bytes::<Game>(b"\x035 5").is_err());
}

#[test]
fn move_errors_have_a_tagged_form_that_never_changes() {
    let errors = [
        MoveError::GameOver {
            outcome: Outcome::Draw,
        },
        MoveError::WrongTurn {
            expected: Player::X,
        },
        MoveError::Occupied {
            square: Square::Center,
            by: Player::O,
        },
    ];
    let form = json!([
        {"game_over": {"outcome": "draw"}},
        {"wrong_turn": {"expected": "X"}},
        {"occupied": {"square": 5, "by": "O"}},
    ]);
    assert_form(errors, form);
    assert_eq!(to_postcard(&errors), b"\x00\x04draw\x01\x01X\x02\x05\x01O");
}

#[test]
fn text_handed_over_as_bytes_is_read() {
    let bytes = BytesDeserializer::<Error>::new;
    assert_eq!(
        Board::deserialize(bytes(b"X../.../...")),
        Ok(game_of(&[1]).board())
    );
    assert_eq!(Game::deserialize(bytes(b"5 1")), Ok(game_of(&[5, 1])));
    assert_eq!(Player::deserialize(bytes(b"O")), Ok(Player::O));
    assert_eq!(Level::deserialize(bytes(b"hard")), Ok(Level::Hard));
    assert_eq!(Outcome::deserialize(bytes(b"draw")), Ok(Outcome::Draw));
    let error = Board::deserialize(bytes(b"\xff")).unwrap_err().to_string();
    assert!(error.contains("expected a board as text"), "{error}");
}

#[test]
fn a_binary_format_takes_a_board_in_the_stored_form_alone() {
    let from_binary = |text: &str| postcard::from_bytes::<Board>(&to_postcard(&text)).ok();
    let board = game_of(&[1, 5]).board();
    assert_eq!(from_binary("X../.O./..."), Some(board));
    for text in [
        "x../.o./...",
        "X...O....",
        "X../.O./...\n",
        &format!("{board:#}"),
    ] {
        assert_eq!(serde_json::from_value::<Board>(json!(text)).unwrap(), board);
        assert_eq!(from_binary(text), None, "{text:?}");
    }
    assert_eq!(["", "XX./.../..."].map(from_binary), [None; 2]);
}
