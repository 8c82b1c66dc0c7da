//! The board reader.

use std::error::Error;

use tictactoe_core::{Board, PositionError};

use crate::support::classic::*;
use crate::support::model::{self, EMPTY, Position};

/// A way to write a board. In `empty`, `#` stands for the square's own number.
#[derive(Clone, Copy, Debug)]
struct Layout {
    empty: char,
    between_cells: &'static str,
    between_rows: &'static str,
    around: (&'static str, &'static str),
}

impl Layout {
    fn write(self, at: Position) -> String {
        let spell = |(cell, number)| match (cell, self.empty) {
            (EMPTY, '#') => String::from(number),
            (EMPTY, empty) => String::from(empty),
            (mark, _) => String::from(mark),
        };
        let cells: Vec<_> = at.cells.into_iter().zip('1'..).map(spell).collect();
        let rows: Vec<_> = cells
            .chunks(3)
            .map(|row| row.join(self.between_cells))
            .collect();
        let (before, after) = self.around;
        format!("{before}{}{after}", rows.join(self.between_rows))
    }
}

/// Each arrangement of cells, with each spelling of empty that it can hold.
fn layouts() -> Vec<Layout> {
    let bare = ("", "");
    let mut arrangements = Vec::new();
    for separator in ["", " ", "\t", ",", ";", ":", "|", "│"] {
        arrangements
            .extend([separator, "/", "\n"].map(|between_rows| (separator, between_rows, bare)));
    }
    arrangements.extend([
        ("", "\n    ", ("\n    ", "\n  ")),
        ("", " / ", (" ", " ")),
        ("  ", "\n-------\n", bare),
        (", ", ", ", (" ", " ")),
        (" : ", "\n...........\n ", (" ", " ")),
        (" | ", "\n---+---+---\n ", (" ", "")),
        (" | ", "\n- + - + -\n", bare),
        (" | ", " \n___|___|___\n ", (" ", " ")),
        ("|", "|\n|", ("|", "|")),
        (
            " | ",
            " |\n| --- | --- | --- |\n| ",
            ("=============\n| ", " |\n============="),
        ),
        (
            " │ ",
            " │\n├───┼───┼───┤\n│ ",
            ("┌───┬───┬───┐\n│ ", " │\n└───┴───┴───┘"),
        ),
    ]);
    let mut layouts = Vec::new();
    for (between_cells, between_rows, around) in arrangements {
        let can_hold_spaces =
            !between_cells.trim_matches(' ').is_empty() || (between_cells, around) == ("", bare);
        for empty in ".-_b# "
            .chars()
            .filter(|&empty| empty != ' ' || can_hold_spaces)
        {
            layouts.push(Layout {
                empty,
                between_cells,
                between_rows,
                around,
            });
        }
    }
    layouts
}

#[test]
fn every_board_reads_back_from_every_layout() {
    let layouts = layouts();
    assert_eq!(layouts.len(), 204);
    for (board_number, (&at, &board)) in BOARDS.iter().enumerate() {
        for (layout_number, layout) in layouts.iter().enumerate() {
            // What should make no difference takes turns, to keep the test quick.
            let turn = board_number + layout_number;
            let mut text = layout.write(at);
            if at.first == 'O' || turn % 7 == 0 {
                text += &format!("{}first={}", [" ", "\n"][turn % 2], at.first);
            }
            let text = match turn % 5 {
                0 => text.to_lowercase(),
                1 => text.to_uppercase(),
                2 => format!("\u{feff}{text}\n").replace('\n', "\r\n"),
                3 => format!("\n\n{text}\n\n"),
                _ => text,
            };
            assert_eq!(text.parse(), Ok(board), "{text:?}");
        }
    }
}

#[test]
fn o_opening_is_never_inferred_but_is_suggested_where_it_helps() {
    for cells in model::grids() {
        let text = String::from_iter(cells);
        let [by_x, by_o] = ['X', 'O'].map(|first| BOARDS.get(&Position { cells, first }).copied());
        assert_eq!(format!("{text} first=O").parse().ok(), by_o, "{text}");
        assert_eq!(text.parse().ok(), by_x, "{text}");
        if let Err(error) = text.parse::<Board>() {
            assert!(error.source().unwrap().is::<PositionError>());
            assert_eq!(
                error.to_string().ends_with("; add first=O if O opened"),
                by_o.is_some()
            );
        }
    }
}

#[test]
fn the_limit_is_1024_bytes() {
    assert_eq!(format!("{:1024}", ".../.../...").parse(), Ok(Board::new()));
    let error = format!("{:1025}", ".../.../...")
        .parse::<Board>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the text has 1025 bytes, over the limit of 1,024 bytes"
    );
}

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
        ("x,x,x,x,o,o,x,o,o,won", "line 1, column 19: unexpected 'w'"),
        // Separators.
        (
            "X,O,.\n.;X;.\n.,.,.",
            "line 2, column 2: ';' in a text that separates with ','",
        ),
        (
            "X|O│./.|.|./.|.|.",
            "line 1, column 4: '│' in a text that separates with '|'",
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
        ("X,.,.,.,.,.,.,.,.,", "10 cells where 9 are needed"),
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
        ("X..\n\n...\n...", "4 rows where 3 are needed"),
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
