//! What the reader refuses, and what it says.

use tictactoe_core::{Board, Player, mnk};

use super::import;
use crate::support::mnk::{board_of, shape};
use crate::support::mnk_model::Position;
use crate::support::print::{LINES, classic_positions, layout, seeded_positions};

#[rustfmt::skip]
const REFUSED: &[(&str, &str)] = &[
    ("", "the text is empty"),
    ("\u{feff}\r\n\n", "the text is empty"),
    ("first=X", "the text is empty"),
    // Characters.
    ("X../.0./...", "line 1, column 6: 0 means O to some and empty to others"),
    ("\u{feff}X?./.../...", "line 1, column 2: unexpected '?'"),
    ("\nX│O│.\r\n.│é│.\r\n.│.│.", "line 3, column 3: unexpected 'é'"),
    ("XO \r Z \r   ", "line 2, column 2: unexpected 'Z'"),
    // Separators.
    ("X,O,.\n.;X;.\n.,.,.", "line 2, column 1: separate all rows alike and all cells alike"),
    ("XO./.X.\n...", "line 1, column 4: separate all rows alike"),
    ("X,O,.\n.,X .,.\n.,.,.", "line 2, column 3: a cell holds more than one sign"),
    ("|_X_|_O_|___|\n|___|_X_|___|\n|___|___|___|", "line 1, column 2: a cell holds more than one sign"),
    ("___|___|___\n___|_X_|___\n   |   |   ", "line 2, column 5: a cell holds more than one sign"),
    ("|X|O|.| 1\n|.|X|.| 2\n|.|.|.| 3", "line 1, column 9: a number follows the row"),
    ("X O . 0\n. X . 1\n. . . 2", "line 1, column 7: a number follows the row"),
    ("|X|O|.|\n|.|X|.\n|.|.|.|", "line 1, column 1: separate all rows alike"),
    ("X || . || .\n. || . || .\n. || . || .", "line 1, column 3: put one bar between cells"),
    ("['X', '', '', '', '', '', '', '', ''", "line 1, column 1: separate all rows alike"),
    ("|X, ,O|\n| , , |\n| , , |", "line 1, column 2: separate all rows alike"),
    ("X O.\n. X .\n. . .", "line 1, column 1: separate all rows alike"),
    ("1;X;.;.;1\n2;.;.;.;2\n3;.;.;.;3", "line 1, column 9: a number follows the row"),
    // Counts.
    ("___|___|___\n___|___|___\n X | O |   ", "1 row, where the board has 3"),
    ("X", "1 cell, where the board has 9"),
    ("X....... ", "8 cells, where the board has 9"),
    ("X       ", "spaces as cells need exactly 9 characters, not 8"),
    ("X        first=X", "spaces as cells need exactly 9 characters, not 8"),
    ("    X     ", "spaces as cells need exactly 9 characters, not 10"),
    (r#"["X", "", "", "", "", "", "", ""]"#, "8 cells, where the board has 9"),
    (",X,,,,,,,,", "10 cells, where the board has 9"),
    ("x,x,x,x,o,o,x,o,o,won", "10 fields, where the board has 9 cells; if the last is a result"),
    ("X../...", "2 rows, where the board has 3"),
    ("X../.../.../", "4 rows, where the board has 3"),
    ("   \n   \n X \n   ", "4 rows, where the board has 3"),
    ("X  \n O\n   ", "line 2, column 2: a row of 2 cells on a board 3 wide"),
    ("X .\n. O\n. .", "line 1, column 1: a row of 2 cells"),
    ("X../..../..", "line 1, column 5: a row of 4 cells"),
    ("X..\n....\n...", "line 2, column 1: a row of 4 cells"),
    ("|X|O|\n|.|X|\n|.|.|", "line 1, column 1: a row of 2 cells"),
    ("[['X', ''], ['', '', '', ''], ['', '', '']]", "line 1, column 3: a row of 2 cells"),
    ("1\tX\tO\n2\tO\tX\n3\tX\tO", "line 1, column 3: a row of 2 cells"),
    // Rows of empty cells are not dropped as rules.
    ("X|-|-\n-|-|-\n-|-|-\n-|-|-", "4 rows"),
    ("XO-\n-X-\n--O\n---", "4 rows"),
    ("XOX\nOXO\nOXO\n...", "4 rows"),
    ("X..\n....\n...\n...\n", "4 rows, where the board has 3"),
    ("X . .\n.....\n. . .\n.....\n. . .", "5 rows, where the board has 3"),
    (".........\n.........\n....X....\n.........", "4 rows, where the board has 3"),
    ("X...\n....\n.O..\n....", "4 rows, where the board has 3"),
    // Nor are cells dropped with a row's number.
    ("1\tO,X,.,.\n2\tX,.,.,.\n3\t.,.,.,.", "line 1, column 3: a row of 4 cells"),
    ("1). X O X\n2). X O O\n3). O X X", "line 1, column 3: a row of 4 cells"),
    // The board could be shifted.
    ("1   | O |   | \n2   | X |   | \n3   |   | X | ", "line 1, column 5: a blank could be a cell or a gap"),
    ("1 X  1\n2    2\n3    3", "line 1, column 6: a blank could be a cell or a gap"),
    ("1 ||  X    |\n2 ||       |\n3 ||       |", "line 1, column 3: a blank could be a cell or a gap"),
    ("\t \tO\n\t \tX\n\t \tX", "line 1, column 1: a blank could be a cell or a gap"),
    ("==  =  =\n..  X\n..     O\n..  X\n==  =  =", "line 2, column 1: separate all rows alike"),
    ("a   b   c\n\n        X", "1 row, where the board has 3"),
    ("XOX\nOXO\nOXO\n    ", "line 4, column 1: this blank line could be a row"),
    ("1 2 3\n\nX O X\nO X O", "line 2, column 1: this blank line could be a row"),
    ("a b c\n  X\n  O\n   ", "line 2, column 1: a blank could be a cell or a gap"),
    ("X,O,,\n,X,,\n,,,,", "line 3, column 1: a row of 4 cells"),
    (",O,,\n,X,,\n,,,", "line 1, column 1: a blank could be a cell or a gap"),
    ("1. X|O| \n2.  |X| \n3.  | | ", "line 1, column 8: a blank could be a cell or a gap"),
    ("X\t O\t \n \t X\t \n \t  \t ", "line 1, column 1: a blank could be a cell or a gap"),
    ("Board\nXO  X    ", "1 row, where the board has 3"),
    ("    O   X\n\n3x3 k=3", "1 row, where the board has 3"),
    ("Round 2/3\nX X\nX O\nO O", "line 2, column 1: a blank could be a cell or a gap"),
    (": X     :\n:       :\n:       :", "line 1, column 1: a blank could be a cell or a gap"),
    // Empty cells.
    ("X..\n...\n0X0", "line 3, column 1: 0 means O to some"),
    ("0XX\n0..\n...", "line 1, column 1: 0 means O to some"),
    ("0 O O\n3 X X\n6 7 8", "squares are numbered from 1, not from 0"),
    ("X23\n456\n7X8", "line 3, column 3: 8 stands in square 9"),
    ("X.-/.../...", "line 1, column 3: this empty cell is spelt unlike the first"),
    ("X,.,./.,,./.,.,.", "line 1, column 9: this empty cell is spelt unlike the first"),
    ("X23/456/78.", "line 1, column 11: this empty cell is spelt unlike the first"),
    ("X23\n465\n789", "line 2, column 2: 6 stands in square 5"),
    ("012/3X5/678", "squares are numbered from 1"),
    ("X12/345/678", "squares are numbered from 1"),
    ("X X\nX O\nO O\n", "line 1, column 1: a blank could be a cell or a gap"),
    ("X   O\n  X  \n     ", "line 1, column 1: a blank could be a cell or a gap"),
    ("    X   O\n\n\n", "1 row, where the board has 3"),
    ("|   X     |\n|         |\n|         |", "line 1, column 2: between these bars the columns are unclear"),
    ("| X     |\n| O |\n|       |", "line 2, column 2: between these bars"),
    ("|  x|\n|o |\n|   |", "line 2, column 2: between these bars"),
    ("1XO..X....", "10 cells, where the board has 9"),
    // Titles.
    ("XEE\nOXO\nXOX", "line 1, column 2: unexpected 'E'"),
    ("1,X,,O,seen\n2,,X,,seen\n3,O,,,seen", "4 fields, where the board has 3 columns"),
    ("EEE\nEXE\nEEE", "line 1, column 1: unexpected 'E'"),
    ("Round 1/2\nX..\n...\n...", "line 1, column 1: labels for 2 columns, where the board has 3; if this is a title"),
    ("a,b,c,Remarks\nX,,O,seen\n,X,,seen\nO,,,seen", "4 fields, where the board has 3 columns"),
    ("XZ.\n...\n...\n...", "line 1, column 2: unexpected 'Z'"),
    ("X,empty,empty\nO,X,O\nX,O,X", "line 1, column 3: unexpected 'e'"),
    ("Board:\nX..\n...", "2 rows"),
    ("X,O,,note\n,X,\n,,\n,,", "line 1 is a row with a remark"),
    // Captions.
    ("X..\n...\n...\nO, your move", "line 4 is a row with a remark"),
    ("X..\n...\nXEE", "line 3, column 2: unexpected 'E'"),
    ("X..\n...\n...\nBoard 4x4 of the set", "the text says 4x4"),
    ("X..\n...\n...\nWith k=2 it is won", "the text says k=2"),
    ("```\nX../.../... k=2\n```", "the text says k=2"),
    ("X..\n...\n...\ncba", "line 4, column 1: the columns are not in order"),
    ("```\nXO  X    \n```", "1 row, where the board has 3"),
    ("```\nX../.../... first=Z\n```", "line 2, column 13: write first=O"),
    ("XO./.../...\n```first=O", "line 2, column 4: write first=O"),
    ("=====\n,,\nX,O,\n,X,\n,,", "line 2, column 1: this empty row could be part"),
    // Lines that are no rows.
    ("2024-05-01\nXO.\n.X.\n...", "line 1 is no row of the board; take it out"),
    ("2024/05/01\nXO./.X./...", "line 1 is no row"),
    ("Puzzle\n12:30\nBy Ann\nX,O,\n,X,\n,,", "line 2 is no row"),
    ("#7\n  a b c\n1 X O .\n2 . X .\n3 . . .\n1-0", "line 1 is no row"),
    ("XO.\n.X.\n...\nO", "line 4 is no row"),
    ("XO.\n.X.\n...\n1-0", "line 4 is no row"),
    ("XO./.X./...\nO", "line 2 is no row"),
    ("XO./.X./...\n-----", "line 2 is no row"),
    ("a b c\nXO./.X./...", "line 1 is no row"),
    ("X../.../...\nXO./.../...", "line 2 is no row"),
    ("[\"XO.\", \".X.\", \"...\"]\n> ", "line 2 is no row"),
    ("```X..\n...\n...\n...\n```", "line 1, column 1: unexpected '`'"),
    // Rows that no message may call spare.
    ("// XO.\n// .X.\n// ...", "line 1, column 1: unexpected '//'"),
    ("// Board\n  // XO./.X./...", "line 2, column 3: unexpected '//'"),
    ("X/O/.\n./X/.\n././.", "line 1, column 2: separate all rows alike"),
    ("X,O,,!!\n,X,\n,,\n,,", "line 1, column 6: unexpected '!'"),
    ("XO./.X./... <-\n,,\n,,\n,,", "line 1, column 13: unexpected '<'"),
    // A row is lacking.
    ("```\nXO.\n.X.\n```", "2 rows, where the board has 3"),
    ("Now\nXO.\n.X.\nEnd", "2 rows, where the board has 3"),
    ("--- Board ---\nXO.\n.X.", "2 rows, where the board has 3"),
    ("X to move\nX O .\n. X .", "2 rows, where the board has 3"),
    ("X vs O\nX O .\n. X .", "2 rows, where the board has 3"),
    ("empty empty empty\nX O X\nO X O", "line 1, column 1: unexpected 'e'"),
    // Spreadsheets.
    ("Puzzle 1,,\nX,,O\n,X,", "2 rows, where the board has 3; a spreadsheet drops its empty last rows"),
    ("X\tO\n\tX", "2 rows, where the board has 3; a spreadsheet drops"),
    ("X,O", "1 row, where the board has 3; a spreadsheet drops"),
    ("1,2,3\nX,,O\n,X,", "2 rows, where the board has 3; a spreadsheet drops"),
    (";;\n;;\n;O;\n;X;", "line 2 could be a spacer or a row, since a spreadsheet drops"),
    ("```\n,Puzzle 1,\n,,\nX,,O\n,X,\n```\nWho wins?", "line 3 could be a spacer or a row"),
    ("Puzzle 1,,\n1,2,3\nX,O,X\nO,X,O", "line 2 could be a header or a row"),
    ("\t\t\nX\t\t\n\t\t\n\tO\t\tnote", "line 4 is a row with a remark"),
    (".,.,.,note\nX,O,X\nO,X,O\n,,", "line 1 is a row with a remark"),
    (",,X my move\nO,,\n,,\n,,", "line 1 is a row with a remark"),
    // Words among the rows.
    ("X..\n...\n...\nNext move\nXO.\n...\n...", "line 4 has words between rows; give one board at a time"),
    ("X../.../...\nNext\nXO./.../...", "line 2 has words between rows"),
    ("X\t\t\n\t\t\n\t\t\nNext move\nX\tO\t\n\t\t\n\t\t", "line 4 has words between rows"),
    ("```\nX..\n...\n...\n```\n```\nXO.\n...\n...\n```", "line 5 has a code fence between rows"),
    ("XO.\n.EE\n...", "line 2, column 2: unexpected 'E'"),
    ("X|O|.\n.|X|.   my move\n.|.|.", "line 2 is a row with a remark"),
    (".|.|.  top\nX|O|.\n.|.|.", "line 1 is a row with a remark"),
    ("| X | O |   |\n|   | X |   |  mine\n|   |   |   |  next", "line 2 is a row with a remark"),
    ("1. X . . note\n2. . . .\n3. . . .", "line 1 is a row with a remark"),
    // Signs in the wrong place.
    ("X + +\n+ O +\n+ + +", "line 1, column 3: unexpected '+'"),
    ("XO.|.X.|...", "line 1, column 1: put / between the rows"),
    ("XO., .X., ...", "line 1, column 1: put / between the rows"),
    ("| O ||   || X |\n|   || X ||   |\n|   ||   ||   |", "line 1, column 5: put one bar between cells"),
    ("| X |   |\n|   | X |   |\n|   |   | O |", "line 1, column 1: a row of 2 cells"),
    ("[X][O[ ]\n[ ][X][ ]\n[ ][ ][ ]", "line 1, column 1: separate all rows alike"),
    ("((((X)))),,\n,,\n,,", "line 1, column 1: a cell may have at most 3 pairs"),
    // Labels.
    ("cba\n.OX\n.X.\n...", "line 1, column 1: the columns are not in order"),
    ("row,c,b,a\n1,,O,X\n2,,X,\n3,,,", "line 1, column 1: the columns are not in order"),
    ("a b c\nX . .\n. . .\n. . .\nb c d", "line 5, column 1: the columns are not in order"),
    ("a,b,c,d\nX,,,\n,,,\n,,,", "line 1, column 1: labels for 4 columns, where the board has 3"),
    ("Board\nrow a b\nX..\n...\n...", "line 2, column 1: labels for 2 columns, where the board has 3"),
    ("X . . .\n. . . .\n. . . .\n0 1 2 3", "line 4, column 1: labels for 4 columns, where the board has 3"),
    ("1 X . .\n3 . . .\n2 . . .", "line 2, column 1: number every row in order"),
    ("1 X . .\n2 . . .\n. . .", "line 3, column 1: number every row in order"),
    ("1 X . . 1\n2 . . . 3\n3 . . . 3", "line 1, column 3: a row of 4 cells"),
    ("1,,,1\n2,,,\n3,,,", "programs number the marks"),
    ("  1 2 3\n1 X . .\n2 . . .", "2 rows"),
    ("c X . .\nb . . .\na . . .", "the rows are numbered from the bottom"),
    ("3 + + ○\n2 + ● +\n1 + + +\n  A B C", "the rows are numbered from the bottom, but here rows count from the top; reverse the order of the lines, and write X, O or ."),
    // The suffix.
    ("X,.,.\n.,.,.\n.,.,. 4x4", "the text says 4x4"),
    ("X../.../... k=2", "the text says k=2, but the board has k=3"),
    ("X........ 9x1 k=3", "the text says 9x1, but the board has another size"),
    ("Size 3×4\nX../.../...", "the text says 3x4"),
    ("Puzzle with k=2\nX../.../...", "the text says k=2"),
];

#[test]
fn each_refusal_names_its_cause_and_place_on_both_boards() {
    let mut surprises = Vec::new();
    for &(text, message) in REFUSED {
        let Err(error) = text.parse::<Board>().map_err(|error| error.to_string()) else {
            surprises.push((text, "read".into()));
            continue;
        };
        let larger = mnk::Board::from_text(shape((3, 3, 3)), text, Player::X);
        assert_eq!(larger.unwrap_err().to_string(), error, "{text:?}");
        if !error.starts_with(message) {
            surprises.push((text, error));
        }
    }
    assert_eq!(surprises, []);
}

#[track_caller]
fn assert_refused(text: &str, at: &Position, cause: &str) {
    let error = import(text, at).expect_err(text).to_string();
    assert!(error.contains(cause), "{text:?}: {error}");
}

fn positions() -> Vec<Position> {
    [classic_positions(), seeded_positions(3, 500)].concat()
}

fn with_lines(text: &str, change: impl Fn(&mut Vec<String>)) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    change(&mut lines);
    lines.join("\n")
}

#[test]
fn labels_out_of_order_are_refused() {
    for at in positions() {
        for first in ['a', '1', '0'] {
            let text = layout(",", "@", "$\n@").empty("").from(first, 1).print(&at);
            let mirrored = with_lines(&text, |lines| {
                lines[0] = Vec::from_iter(lines[0].rsplit(',')).join(",")
            });
            assert_refused(&mirrored, &at, "the columns are not in order");
        }
        for (row, first) in [("# @", 1), ("#. @", 1), ("# | @ | #", 0)] {
            let text = layout(" ", row, "@").from('a', first).print(&at);
            assert_refused(
                &with_lines(&text, |lines| lines.reverse()),
                &at,
                "rows count from the top",
            );
            assert_refused(
                &with_lines(&text, |lines| lines.swap(0, 1)),
                &at,
                "number every row in order",
            );
        }
    }
}

#[test]
fn digits_for_marks_are_refused() {
    let layouts = [
        LINES,
        layout(" ", "@", "@"),
        layout(",", "@", "@").joined(","),
        layout(" ", "# @", "$\n@"),
    ];
    for at in positions()
        .iter()
        .filter(|at| !at.places_with(at.first).is_empty())
    {
        for (layout, nought) in layouts.iter().zip(["2", "-1", "-1", "2"]) {
            let text = layout
                .empty("0")
                .print(at)
                .replace('X', "1")
                .replace('O', nought);
            assert_refused(&text, at, "programs number the marks in different ways");
        }
    }
}

#[test]
fn a_row_too_many_or_too_few_is_refused() {
    let layouts = [
        LINES,
        LINES.empty("-"),
        layout(" ", "@", "@").empty("_"),
        layout("", "|@|", "@").empty("-"),
        layout(",", "@", "@").empty(""),
    ];
    for at in positions().iter().filter(|at| {
        at.rows
            .iter()
            .any(|row| row.contains(&'X') && row.contains(&crate::support::model::EMPTY))
    }) {
        for layout in layouts {
            let text = layout.print(at);
            // An empty row at the end could be spare, so the new row has marks.
            let marked = text.lines().find(|line| line.contains('X')).unwrap();
            let longer = with_lines(&text, |lines| {
                lines.push(marked.into());
                lines[0] = marked.into();
            });
            assert_refused(&longer, at, &format!("{} rows", at.rows.len() + 1));
            let shorter = with_lines(&text, |lines| drop(lines.remove(0)));
            assert_refused(&shorter, at, &format!("{} rows", at.rows.len() - 1));
        }
    }
}

#[test]
fn from_text_refuses_another_opener_and_suggests_no_suffix() {
    let read = |text, first| {
        mnk::Board::from_text(shape((3, 1, 3)), text, first)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        read("... first=O", Player::X),
        "the text says first=O, but X was given as the opener"
    );
    assert_eq!(
        read("... k=3 first=X", Player::O),
        "the text says first=X, but O was given as the opener"
    );
    assert_eq!(
        read("O..", Player::X),
        "O has more marks than X (1 to 0), though X opened"
    );
}

#[test]
fn a_thin_board_takes_no_numbers_and_no_blanks_by_their_place() {
    let read = |text| mnk::Board::from_text(shape((2, 2, 2)), text, Player::X);
    for (text, message) in [
        (
            "1 X\n3 4",
            "line 1, column 1: on a board with a side of 1 or 2",
        ),
        (
            " X\n  ",
            "line 1, column 1: a blank could be a cell or a gap",
        ),
        (
            "| X|\n|  |",
            "line 1, column 2: a blank could be a cell or a gap",
        ),
        (
            "|     a   b |\n| 1       X |\n| 2         |",
            "line 2, column 1: separate all rows alike",
        ),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
    for text in [",X\n,", "\tX\n\t", "\" X\"\n\"  \""] {
        assert_eq!(read(text).unwrap().to_string(), ".X/.. k=2");
    }
}

#[test]
fn a_frame_after_the_bar_of_a_label_is_not_taken_for_a_cell() {
    let frames = ["# ||@|", "# | |@|", "# | | @ |", "#||@|", "| # ||@|"];
    for at in seeded_positions(3, 3000)
        .iter()
        .filter(|at| at.rows[0].len() <= 5)
    {
        for (row, gap) in frames.into_iter().flat_map(|row| [(row, ""), (row, " ")]) {
            let text = layout(gap, row, "@").empty(" ").print(at);
            if let Ok(board) = import(&text, at) {
                assert_eq!(Ok(board), board_of(at), "{text:?}");
            }
        }
    }
    let text = "1 ||    |\n2 ||X   |\n3 ||    |\n4 ||    |";
    let error = mnk::Board::from_text(shape((4, 4, 3)), text, Player::X).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("a blank could be a cell or a gap"),
        "{error}"
    );
}
