use serde::{Deserialize, de::Visitor};
use serde_json::json;
use tictactoe_core::mnk::{Board, Cell, CellSet, Game, MoveError, Shape};
use tictactoe_core::{Outcome, Player};

use crate::support::forms::*;
use crate::support::mnk::*;

#[test]
fn the_forms_never_change() {
    let game = game_of("4x2 k=3 b2 a1 first=O");
    let values = (
        game.board().shape(),
        cell((1, 2)),
        game.board(),
        game,
        game.board().marks(Player::X),
    );
    assert_form(
        values,
        json!([
            "4x2 k=3",
            "c2",
            "X.../.O.. k=3 first=O",
            "4x2 k=3 b2 a1 first=O",
            ["a1"]
        ]),
    );
    assert_eq!(
        to_postcard(&values),
        b"\x074x2 k=3\x02c2\x15X.../.O.. k=3 first=O\x154x2 k=3 b2 a1 first=O\x01\x02a1"
    );

    let (cell, by) = (cell((1, 2)), Player::O);
    let errors = [
        MoveError::GameOver {
            outcome: Outcome::Win(by),
        },
        MoveError::WrongTurn { expected: by },
        MoveError::OffBoard { cell },
        MoveError::Occupied { cell, by },
    ];
    let form = json!([
        {"game_over": {"outcome": "O"}},
        {"wrong_turn": {"expected": "O"}},
        {"off_board": {"cell": "c2"}},
        {"occupied": {"cell": "c2", "by": "O"}},
    ]);
    assert_form(errors, form);
    assert_eq!(
        to_postcard(&errors),
        b"\x00\x01O\x01\x01O\x02\x02c2\x03\x02c2\x01O"
    );
}

#[test]
fn invalid_values_are_errors_that_name_the_cause() {
    assert_refused::<Shape>(json!("20x3 k=3"), "each side is from 1 to 19");
    assert_refused::<Cell>(json!([1, 2]), "expected a cell as text");
    assert_refused::<Board>(json!("XX. k=3"), "players take turns");
    assert_refused::<Game>(json!("4x3 k=3 a4"), "a4 is off the board");
    assert_refused::<CellSet>(json!(["b1", "a1", "B1"]), "cell b1 is listed twice");
}

#[test]
fn a_binary_format_takes_the_stored_form_alone() {
    let from_binary = |text: &str| postcard::from_bytes::<Board>(&to_postcard(&text)).ok();
    let board = game_of("4x2 k=3 a1 b2").board();
    for text in ["x---/-o-- k=3", "X....O.. 4x2 k=3", &format!("{board:#}")] {
        assert_eq!(serde_json::from_value::<Board>(json!(text)).unwrap(), board);
        assert_eq!(from_binary(text), None, "{text:?}");
    }
    for text in ["", "X.../.O..", "X.../.O.. 2x4 k=3", "XX../.... k=3"] {
        assert_eq!(from_binary(text), None, "{text:?}");
    }
    // Release 0.1 stored the first, and later ones the second.
    let one_row = game_of("9x1 k=3 a1 b1").board();
    assert_eq!(
        ["XO....... k=3", "XO....... 9x1 k=3"].map(from_binary),
        [Some(one_row); 2]
    );
}

/// A binary format that keeps the message of an error, as postcard does not.
struct Binary<'a>(&'a str);

impl<'de> serde::Deserializer<'de> for Binary<'_> {
    type Error = serde::de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_str(self.0)
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

#[test]
fn a_binary_format_asks_for_slashes_only_where_there_are_none() {
    for (rows, advice) in [
        ("xo./.x./...", "write the rows as they are stored"),
        ("XO.\n.X.\n...", "put a slash between the rows"),
    ] {
        let errors = [
            tictactoe_core::Board::deserialize(Binary(rows)).unwrap_err(),
            Board::deserialize(Binary(&format!("{rows} k=3"))).unwrap_err(),
        ];
        for error in errors {
            assert!(error.to_string().starts_with(advice), "{rows:?}: {error}");
        }
    }
}
