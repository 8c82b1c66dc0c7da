//! Boards drawn in many layouts are read as those very boards, or refused.

use tictactoe_core::{Board, ParseBoardError};

use crate::support::classic::*;
use crate::support::model::{EMPTY, Position};
use crate::support::refusals::assert_refused;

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

/// How many of all the boards are read from a picture. The others are refused.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Read {
    Never,
    Sometimes,
    Always,
}

use Read::*;

/// Pictures that can leave doubt, and when they are read: with spaces for the empty
/// squares, and with dashes.
#[rustfmt::skip]
const DOUBTFUL: &[(&str, [Read; 2])] = &[
    ("|  @ @ @  |\n|  @ @ @  |\n|  @ @ @  |", [Sometimes, Always]),
    ("|    @ @ @    |\n|    @ @ @    |\n|    @ @ @    |", [Sometimes, Always]),
    ("|@  @  @  |\n|@  @  @  |\n|@  @  @  |", [Sometimes, Always]),
    ("|  @  @  @|\n|  @  @  @|\n|  @  @  @|", [Sometimes, Always]),
    ("|@@@ |\n|@@@ |\n|@@@ |", [Sometimes, Always]),
    ("  |@@@|  \n  |@@@|  \n  |@@@|  ", [Sometimes, Always]),
    ("@  |@  |@\n@  |@  |@\n@  |@  |@", [Sometimes, Always]),
    ("  | @ @ @ |\n-----\n  | @ @ @ |\n-----\n  | @ @ @ |", [Always, Always]),
    ("  | @\t@\t@ |\n-----\n  | @\t@\t@ |\n-----\n  | @\t@\t@ |", [Never, Never]),
    (" \n\t\t@@@\n\t\t@@@\n\t\t@@@", [Sometimes, Always]),
    ("|@,@,@|\n|@,@,@|\n|@,@,@|", [Never, Never]),
    ("| @ | @ | @\n| @ | @ | @\n| @ | @ | @", [Never, Never]),
    ("@ | @ | @ |\n@ | @ | @ |\n@ | @ | @ |", [Sometimes, Always]),
    ("| @ @ @\n| @ @ @\n| @ @ @", [Never, Never]),
    ("# @ @ @ #\n# @ @ @ #\n# @ @ @ #", [Never, Never]),
    ("@ @ @\n@ @ @\n@ @ @", [Sometimes, Always]),
    ("[[@ @ @] [@ @ @] [@ @ @]]", [Never, Sometimes]),
    ("{'@', '@', '@', '@', '@', '@', '@', '@', '@'}", [Never, Never]),
    ("\t@\t@\t@\n\t@\t@\t@\n\t@\t@\t@", [Sometimes, Always]),
    ("@\t@\t@\t\n@\t@\t@\t\n@\t@\t@\t", [Sometimes, Always]),
    ("  a b c\n1 @ @ @\n2 @ @ @\n3 @ @ @", [Never, Never]),
    ("1 |@|@|@\n2 |@|@|@\n3 |@|@|@", [Never, Never]),
    (",0,1,2\n0,@,@,@\n1,@,@,@\n2,@,@,@", [Never, Never]),
    ("@|@|@\n-|-|-\n@|@|@\n-|-|-\n@|@|@", [Never, Never]),
    ("|@|@|@|\n|-|-|-|\n|@|@|@|\n|@|@|@|", [Never, Never]),
    (" | | \n@|@|@\n | | \n@|@|@\n | | \n@|@|@", [Never, Never]),
    ("_@_|_@_|_@_\n_@_|_@_|_@_\n @ | @ | @ ", [Never, Never]),
    ("@,@,@\n,,\n@,@,@\n,,\n@,@,@", [Never, Never]),
    ("@@@\r@@@\r@@@", [Never, Never]),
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
    for &(picture, expected) in DOUBTFUL {
        let mut read = [0; 2];
        for (&at, &board) in BOARDS.iter() {
            for (empty, count) in [' ', '-'].into_iter().zip(&mut read) {
                let text = draw(picture, at, empty);
                if let Ok(found) = text.parse::<Board>() {
                    assert_eq!(found, board, "{text:?}");
                    *count += 1;
                }
            }
        }
        let read = read.map(|count| match count {
            0 => Never,
            count if count < BOARDS.len() => Sometimes,
            _ => Always,
        });
        assert_eq!(read, expected, "{picture:?}");
    }
}

/// A grid with blank empty cells, each `width` wide, as `format!` pads them.
fn grid(at: Position, width: usize, alignment: char, bar: &str, is_trimmed: bool) -> String {
    let pad = |&cell: &char| match (if cell == EMPTY { ' ' } else { cell }, alignment) {
        (cell, '<') => format!("{cell:<width$}"),
        (cell, '>') => format!("{cell:>width$}"),
        (cell, _) => format!("{cell:^width$}"),
    };
    let row = |cells: &[char]| {
        let row = Vec::from_iter(cells.iter().map(pad)).join(bar);
        format!("{}\n", if is_trimmed { row.trim_end() } else { &row })
    };
    at.cells.chunks(3).map(row).collect::<String>() + &format!("first={}", at.first)
}

#[test]
fn a_grid_is_read_whatever_its_cells_unless_trimming_makes_it_a_frame() {
    for (width, alignment) in (1..=5).flat_map(|width| ['<', '^', '>'].map(|side| (width, side))) {
        for (bar, is_trimmed) in [("|", false), ("|", true), (" | ", false), (" | ", true)] {
            let is_centered = width == 1 || (alignment == '^' && width % 2 == 1);
            let is_wide = width + bar.len() > 3;
            for (number, (&at, &board)) in BOARDS.iter().enumerate() {
                let has_blank_sides = [0, 2, 3, 5, 6, 8].iter().all(|&n| at.cells[n] == EMPTY);
                if !has_blank_sides && number % 20 != 0 {
                    continue;
                }
                let text = grid(at, width, alignment, bar, is_trimmed);
                if has_blank_sides && at.count(EMPTY) < 9 && is_trimmed && is_wide && !is_centered {
                    assert_refused!(Board, text, ParseBoardError::Frame { .. });
                } else {
                    assert_eq!(text.parse(), Ok(board), "{text:?}");
                }
            }
        }
    }
}

#[test]
fn an_indented_grid_needs_its_trailing_spaces_not_to_be_a_frame() {
    let read = |text: &str| text.parse::<Board>().unwrap().to_string();
    assert_eq!(
        read("    |   |   \n    |X  |   \n    |   |   "),
        ".../.X./..."
    );
    assert_eq!(read("    |   |\n    |X  |\n    |   |"), ".../X../...");
}
