//! What the readers refuse, and what they say.

use tictactoe_core::{Board, Game, MoveError, ParseBoardError, ParseGameError};
use tictactoe_core::{Player, PositionError, Square};

use crate::support::refusals::{assert_refused, at};

#[test]
fn each_refusal_names_its_cause_and_place() {
    for (text, message) in [
        ("", "the text is empty"),
        ("\u{feff}\r\n\n", "the text is empty"),
        ("first=O", "the text is empty"),
        // Characters.
        (
            "X../.0./...",
            "line 1, column 6: 0 means O to some and empty to others",
        ),
        ("\u{feff}X?./.../...", "line 1, column 2: unexpected '?'"),
        (
            "\nX│O│.\r\n.│é│.\r\n.│.│.",
            "line 3, column 3: unexpected 'é'",
        ),
        ("XO \n Z \n   ", "line 2, column 2: unexpected 'Z'"),
        ("X..\r...\r...", r"line 1, column 4: unexpected '\r'"),
        // Separators.
        (
            "X,O,.\n.;X;.\n.,.,.",
            "line 2, column 2: ';' in a text that separates with ','",
        ),
        (
            "XO./.X.\n...",
            r"line 1, column 4: '/' in a text that separates with '\n'",
        ),
        (
            "X O .\n.X.\n. . .",
            "line 2, column 1: cells with no ' ' between them",
        ),
        (
            "X,O,.\n.,X .\n.,.,.",
            "line 2, column 3: cells with no ',' between them",
        ),
        (
            "|X|O|.|\n|.|X|.\n|.|.|.|",
            "line 2, column 1: this row needs a border",
        ),
        // Shape.
        ("X", "1 cell where 9 are needed"),
        ("X.......", "8 cells where 9 are needed"),
        ("X....... ", "8 cells where 9 are needed"),
        (
            "X       ",
            "spaces as cells need exactly nine characters, not 8",
        ),
        (
            "O        first=O",
            "spaces as cells need exactly nine characters, not 8",
        ),
        (
            "    X     ",
            "spaces as cells need exactly nine characters, not 10",
        ),
        ("X../...", "2 rows where 3 are needed"),
        ("X../.../.../", "4 rows where 3 are needed"),
        ("   \n   \n X \n   ", "4 rows where 3 are needed"),
        (
            "X  \n O\n   ",
            "line 2, column 1: a row of 2 cells where 3 are needed",
        ),
        (
            "X .\n. O\n. .",
            "line 1, column 1: a row of 2 cells where 3 are needed",
        ),
        (
            "X../..../..",
            "line 1, column 5: a row of 4 cells where 3 are needed",
        ),
        (
            "|X|O|\n|.|X|\n|.|.|",
            "line 1, column 1: a row of 2 cells where 3 are needed",
        ),
        // Lines that might be rules are not dropped.
        ("X--\n-----\n---\n---", "4 rows where 3 are needed"),
        ("X|-|-\n---\n-|-|-\n-|-|-", "4 rows where 3 are needed"),
        ("X|-|-\n-|-|-\n-|-|-\n-|-|-", "4 rows where 3 are needed"),
        ("X|-|-\n--|-|-\n-|-|-\n-|-|-", "4 rows where 3 are needed"),
        ("X - -\n- - - -\n- - -\n- - -", "4 rows where 3 are needed"),
        // Empty squares.
        (
            "X.-/.../...",
            "line 1, column 3: this empty square is spelt unlike the first",
        ),
        (
            "X,.,./.,,./.,.,.",
            "line 1, column 9: this empty square is spelt unlike the first",
        ),
        (
            "X23/456/78.",
            "line 1, column 11: this empty square is spelt unlike the first",
        ),
        ("X23\n465\n789", "line 2, column 2: 6 stands in square 5"),
        // Titles.
        (
            "X's turn\nX../.O./...",
            "line 1, column 1: this title names a player",
        ),
        (
            "Next up: o\nX..\n...\n...",
            "line 1, column 10: this title names a player",
        ),
        ("XZ.\n...\n...\n...", "line 1, column 2: unexpected 'Z'"),
        (
            "X,empty,empty\nO,X,O\nX,O,X",
            "line 1, column 3: unexpected 'e'",
        ),
        ("Board:\nX..\n...", "2 rows where 3 are needed"),
        (
            "X..\n...\n...\nO to move",
            "line 4, column 3: unexpected 't'",
        ),
        ("X,,\r,,\r,,", r"line 1, column 4: unexpected '\r'"),
        // Frames and wrapping.
        (
            "|  X      |\n|         |\n|         |",
            "line 1, column 2: the spaces between",
        ),
        (
            "| X     |\n| O |\n|       |",
            "line 1, column 2: the spaces between",
        ),
        (
            r#"["X", "", "", "", "", "", "", ""]"#,
            "8 cells where 9 are needed",
        ),
        (
            "[' ', 'X', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ']",
            "10 cells where 9 are needed",
        ),
        (",X,,,,,,,,", "10 cells where 9 are needed"),
        (
            "[['X', ''], ['', '', '', ''], ['', '', '']]",
            "line 1, column 2: a row of 2 cells",
        ),
        (
            "['X', '', '', '', '', '', '', '', ''",
            "line 1, column 1: unexpected '['",
        ),
        // Other uses of numbers.
        (
            "x,x,x,x,o,o,x,o,o,won",
            "10 fields where 9 are needed; if the last is a result",
        ),
        ("012/3X5/678", "squares are numbered from 1"),
        ("X12/345/678", "squares are numbered from 1"),
        (
            "[[1, 0, 0], [0, 2, 0], [0, 0, 0]]",
            "programs number the marks",
        ),
        ("0 0 0 0 -1 0 0 0 0", "programs number the marks"),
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
    assert_refused!(Board, "\n", Empty { .. });
    assert_refused!(Board, ".".repeat(2000), TooLong { bytes: 2000, .. });
    assert_refused!(Board, "......... first=", Suffix { at: at!(1, 11), .. });
    assert_refused!(Board, "...\n..?\n...", Character { found: '?', at: at!(2, 3), .. });
    assert_refused!(Board, "0../.../...", Zero { at: at!(1, 1), .. });
    assert_refused!(Board, "X;.;./.,.,./.;.;.", MixedSeparators { expected: ';', found: ',', at: at!(1, 8), .. });
    assert_refused!(Board, "X;.;./..;./.;.;.", MissingSeparator { expected: ';', at: at!(1, 7), .. });
    assert_refused!(Board, "|X|.|.|\n|.|.|.|\n.|.|.", MissingBorder { at: at!(3, 1), .. });
    assert_refused!(Board, "...\n".repeat(40), RowCount { found: 40, .. });
    assert_refused!(Board, "| X || X || O |\n|   || O ||   |\n|   ||   ||   |", DoubledBars { at: at!(1, 5), .. });
    assert_refused!(Board, "X || . || .\n. || . || .\n. || . || .", DoubledBars { at: at!(1, 3), .. });
    assert_refused!(Board, "││X│.│.││\n││.│.│.││\n││.│.│.││", DoubledBars { at: at!(1, 1), .. });
    assert_refused!(Board, "X||.||.||.||.||.||.||.||.", DoubledBars { at: at!(1, 2), .. });
    assert_refused!(Board, "X||O|X\n||\n||", RowLength { found: 4, .. });
    assert_refused!(Board, "...\n...\n  .....", RowLength { found: 5, at: at!(3, 3), .. });
    assert_refused!(Board, ".".repeat(30), CellCount { found: 30, .. });
    assert_refused!(Board, "X O", SpacesAsCells { found: 3, .. });
    assert_refused!(Board, "['X', '', None, '', '', '', '', '', '']", MixedEmpties { at: at!(1, 11), .. });
    assert_refused!(Board, "123/456/798", MisplacedNumber { found: Square::BottomRight, square: Square::Bottom, at: at!(1, 10), .. });
    assert_refused!(Board, "O../.../...", Position { source: PositionError::OpenerBehind { .. }, needs_first_o: true, .. });
    assert_refused!(Board, "Game 2\nTurn: X\n.../.../...", Title { at: at!(2, 7), .. });
    assert_refused!(Board, "| X  |\n|    |\n|    |", Frame { at: at!(1, 2), .. });
    assert_refused!(Board, "x b b b b b b b b open", Label { .. });
    assert_refused!(Board, "012345678", NumberedFromZero { .. });
    assert_refused!(Board, "100020000", NumbersForMarks { .. });
}

#[test]
#[rustfmt::skip]
fn a_refused_game_has_its_facts_in_the_error() {
    use ParseGameError::*;
    assert_refused!(Game, "é".repeat(513), TooLong { bytes: 1026, .. });
    assert_refused!(Game, "5 first=Z", Suffix { at: at!(1, 3), .. });
    assert_refused!(Game, "5, ,1", MissingMove { number: 2, at: at!(1, 3), .. });
    assert_refused!(Game, "5 1\nx", NotASquare { number: 3, at: at!(2, 1), .. });
    assert_refused!(Game, "5 5", IllegalMove { number: 2, at: at!(1, 3), source: MoveError::Occupied { square: Square::Center, by: Player::X }, .. });
}
