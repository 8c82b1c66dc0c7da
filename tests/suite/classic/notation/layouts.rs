//! Boards drawn in many layouts are read as those very boards, or refused.

use tictactoe_core::Board;

use crate::support::classic::*;
use crate::support::model::{EMPTY, Position};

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

/// Pictures in which each `@` is a cell. They read with any spelling of empty.
const SUPPORTED: &[&str] = &[
    "---------\n| @ @ @ |\n| @ @ @ |\n| @ @ @ |\n---------",
    "|@@@|\n|@@@|\n|@@@|",
    "    |@@@|\n    |@@@|\n    |@@@|",
    "+-----+\n|@ @ @|\n|@ @ @|\n|@ @ @|\n+-----+",
    "| @@@ |\n| @@@ |\n| @@@ |",
    "|@ @ @ |\n|@ @ @ |\n|@ @ @ |",
    "  ╔═════════╗\n  ║ @  @  @ ║\n  ║ @  @  @ ║\n  ║ @  @  @ ║\n  ╚═════════╝",
    "| @   @   @ |  \n-------------\n| @   @   @ |  \n-------------\n| @   @   @ |  ",
    ": @ @ @ :\n: @ @ @ :\n: @ @ @ :",
    "@  |@  |@  \n@  |@  |@  \n@  |@  |@  ",
    "  @ |   @ |   @\n----+-----+----\n  @ |   @ |   @\n----+-----+----\n  @ |   @ |   @",
    "Current game:\n\n @ ┃ @ ┃ @\n━━━╋━━━╋━━━\n @ ┃ @ ┃ @\n━━━╋━━━╋━━━\n @ ┃ @ ┃ @",
    "   |   |\n @ | @ | @\n___|___|___\n   |   |\n @ | @ | @\n___|___|___\n   |   |\n @ | @ | @\n   |   |",
    "|   |   |   |\n|:--|:-:|--:|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
    "| | | |\n|-|-|-|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
    "| A | B | C |\n|-|-|-|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
    "| @ | @ | @ |\n|:-:|:-:|:-:|\n| @ | @ | @ |\n| @ | @ | @ |",
    "left,middle,right\n@,@,@\n@,@,@\n@,@,@",
    "@;@;@;\n@;@;@;\n@;@;@;",
    "\"@\",\"@\",\"@\"\n\"@\",\"@\",\"@\"\n\"@\",\"@\",\"@\"",
    "\"@\"\t\"@\"\t\"@\"\n\"@\"\t\"@\"\t\"@\"\n\"@\"\t\"@\"\t\"@\"",
    "@@@\n\n@@@\n\n@@@",
    "\t\t@@@\n\t\t@@@\n\t\t@@@\n\t",
    "\t@ | @ | @\n\t@ | @ | @\n\t@ | @ | @",
    "[@][@][@]\n[@][@][@]\n[@][@][@]",
    "[@, @, @, @, @, @, @, @, @]",
    "[\n\t\"@\",\n\t\"@\",\n\t\"@\",\n\t\"@\",\n\t\"@\",\n\t\"@\",\n\t\"@\",\n\t\"@\",\n\t\"@\"\n]",
    "[\n  ['@', '@', '@'],\n  ['@', '@', '@'],\n  ['@', '@', '@'],\n]",
    "['@', '@', '@']\n['@', '@', '@']\n['@', '@', '@']",
    "[['@' '@' '@']\n ['@' '@' '@']\n ['@' '@' '@']]",
    "[\"@@@\", \"@@@\", \"@@@\"]",
];

/// Pictures that the reader need not understand.
const UNSUPPORTED: &[&str] = &[
    "|  @ @ @  |\n|  @ @ @  |\n|  @ @ @  |",
    "|    @ @ @    |\n|    @ @ @    |\n|    @ @ @    |",
    "|@  @  @  |\n|@  @  @  |\n|@  @  @  |",
    "|  @  @  @|\n|  @  @  @|\n|  @  @  @|",
    "|@@@ |\n|@@@ |\n|@@@ |",
    "  |@@@|  \n  |@@@|  \n  |@@@|  ",
    "@  |@  |@\n@  |@  |@\n@  |@  |@",
    "  | @ @ @ |\n-----\n  | @ @ @ |\n-----\n  | @ @ @ |",
    "  | @\t@\t@ |\n-----\n  | @\t@\t@ |\n-----\n  | @\t@\t@ |",
    " \n\t\t@@@\n\t\t@@@\n\t\t@@@",
    "|@,@,@|\n|@,@,@|\n|@,@,@|",
    "| @ | @ | @\n| @ | @ | @\n| @ | @ | @",
    "@ | @ | @ |\n@ | @ | @ |\n@ | @ | @ |",
    "| @ @ @\n| @ @ @\n| @ @ @",
    "# @ @ @ #\n# @ @ @ #\n# @ @ @ #",
    "@ @ @\n@ @ @\n@ @ @",
    "[[@ @ @] [@ @ @] [@ @ @]]",
    "{'@', '@', '@', '@', '@', '@', '@', '@', '@'}",
    "\t@\t@\t@\n\t@\t@\t@\n\t@\t@\t@",
    "@\t@\t@\t\n@\t@\t@\t\n@\t@\t@\t",
    "  a b c\n1 @ @ @\n2 @ @ @\n3 @ @ @",
    "1 |@|@|@\n2 |@|@|@\n3 |@|@|@",
    ",0,1,2\n0,@,@,@\n1,@,@,@\n2,@,@,@",
    "@|@|@\n-|-|-\n@|@|@\n-|-|-\n@|@|@",
    "|@|@|@|\n|-|-|-|\n|@|@|@|\n|@|@|@|",
    " | | \n@|@|@\n | | \n@|@|@\n | | \n@|@|@",
    "_@_|_@_|_@_\n_@_|_@_|_@_\n @ | @ | @ ",
    "@,@,@\n,,\n@,@,@\n,,\n@,@,@",
    "@@@\r@@@\r@@@",
];

fn draw(picture: &str, at: Position, empty: char) -> String {
    let mut cells = at
        .cells
        .into_iter()
        .map(|cell| if cell == EMPTY { empty } else { cell });
    let fill = |c| if c == '@' { cells.next().unwrap() } else { c };
    let suffix = if at.first == 'O' { "\nfirst=O" } else { "\n" };
    picture.chars().map(fill).collect::<String>() + suffix
}

#[test]
fn every_board_reads_from_every_supported_picture() {
    for (number, (&at, &board)) in BOARDS.iter().enumerate() {
        for picture in SUPPORTED {
            for empty in [' ', ['.', '_', '-'][number % 3]] {
                let text = draw(picture, at, empty);
                assert_eq!(text.parse(), Ok(board), "{text:?}");
            }
        }
    }
}

#[test]
fn no_picture_is_read_as_another_board() {
    for (&at, &board) in BOARDS.iter() {
        for picture in UNSUPPORTED {
            for empty in [' ', '-'] {
                let text = draw(picture, at, empty);
                assert_eq!(text.parse::<Board>().unwrap_or(board), board, "{text:?}");
            }
        }
    }
}
