//! What the 3×3 readers refuse, besides faults of layout.

use tictactoe_core::{Board, Game, MoveError, ParseBoardError, ParseGameError};
use tictactoe_core::{Player, PositionError, Square, layout::LayoutError};

use crate::support::refusals::{assert_refused, at};

#[test]
fn each_refusal_names_its_cause_and_place() {
    for (text, message) in [
        // The suffix.
        ("O........first=O", "line 1, column 10: write first=O"),
        ("O........ first=0", "line 1, column 11: write first=O"),
        ("O........ first = O", "line 1, column 11: write first=O"),
        (
            "O........ first=O first=O",
            "line 1, column 11: write first=O",
        ),
        ("first=O\nO........", "line 1, column 1: write first=O"),
        // The position.
        (
            "X.X/.../...",
            "X has 2 marks and O has 0, but players take turns",
        ),
        (
            "X../.../... first=O",
            "X has more marks than O (1 to 0), though O opened",
        ),
        (
            "OOO/.../XXX",
            "both players have a line, so play went on after a win",
        ),
    ] {
        let error = text.parse::<Board>().expect_err(text).to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
#[rustfmt::skip]
fn a_refused_board_has_its_facts_in_the_error() {
    use ParseBoardError::*;
    assert_refused!(Board, ".".repeat(2000), TooLong { bytes: 2000, .. });
    assert_refused!(Board, "......... first=", Suffix { at: at!(1, 11), .. });
    assert_refused!(Board, "...\n..?\n...", Character { found: '?', at: at!(2, 3), .. });
    assert_refused!(Board, "...\n".repeat(40), Layout { cause: LayoutError::RowCount { found: 40, needed: 3, .. }, .. });
    assert_refused!(Board, "O../.../...", Position { cause: PositionError::OpenerBehind { .. }, needs_first_o: true, .. });
}

#[test]
#[rustfmt::skip]
fn a_refused_game_has_its_facts_in_the_error() {
    use ParseGameError::*;
    assert_refused!(Game, "é".repeat(513), TooLong { bytes: 1026, .. });
    assert_refused!(Game, "5 first=Z", Suffix { at: at!(1, 3), .. });
    assert_refused!(Game, "5, ,1", MissingMove { number: 2, at: at!(1, 3), .. });
    assert_refused!(Game, "5 1\nx", NotASquare { number: 3, at: at!(2, 1), .. });
    assert_refused!(Game, "5 5", IllegalMove { number: 2, at: at!(1, 3), cause: MoveError::Occupied { square: Square::Center, by: Player::X }, .. });
}
