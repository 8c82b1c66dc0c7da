//! Drawings that only a picture of the 3×3 board describes well.

use tictactoe_core::{Board, ParseBoardError, layout::LayoutError};

use crate::support::classic::*;
use crate::support::model::{EMPTY, Position};
use crate::support::refusals::assert_refused;

/// Pictures in which each `@` is a cell. They read with any spelling of empty.
const SUPPORTED: &[&str] = &[
    "---------\n| @ @ @ |\n| @ @ @ |\n| @ @ @ |\n---------",
    "|@@@|\n|@@@|\n|@@@|",
    "| @@@ |\n| @@@ |\n| @@@ |",
    "Current game:\n\n @ ┃ @ ┃ @\n━━━╋━━━╋━━━\n @ ┃ @ ┃ @\n━━━╋━━━╋━━━\n @ ┃ @ ┃ @",
    "   |   |\n @ | @ | @\n___|___|___\n   |   |\n @ | @ | @\n___|___|___\n   |   |\n @ | @ | @\n   |   |",
    "|   |   |   |\n|:--|:-:|--:|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
    "| @ | @ | @ |\n|:-:|:-:|:-:|\n| @ | @ | @ |\n| @ | @ | @ |",
    "| | | |\n|-|-|-|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
    "| | | |\n|-|-|-|\n|@|@|@|\n|@|@|@|\n|@|@|@|",
    "|   |   |   |\n| - | - | - |\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
    "| | | |\n|---|---|---|\n|@|@|@|\n|@|@|@|\n|@|@|@|",
    "([\"@\"]),([\"@\"]),([\"@\"])\n@,@,@\n@,@,@",
    "left,middle,right\n@,@,@\n@,@,@\n@,@,@",
    "\"@\",\"@\",\"@\"\n\"@\",\"@\",\"@\"\n\"@\",\"@\",\"@\"",
    "\"@\"\t\"@\"\t\"@\"\n\"@\"\t\"@\"\t\"@\"\n\"@\"\t\"@\"\t\"@\"",
    "  a b c\n1 @ @ @\n2 @ @ @\n3 @ @ @",
    "row,0,1,2\n0,@,@,@\n1,@,@,@\n2,@,@,@",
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
    ("|   @@@   |\n|   @@@   |\n|   @@@   |", [Sometimes, Always]),
    ("|    @ @ @    |\n|    @ @ @    |\n|    @ @ @    |", [Sometimes, Always]),
    ("|@  @  @  |\n|@  @  @  |\n|@  @  @  |", [Sometimes, Always]),
    ("|  @  @  @|\n|  @  @  @|\n|  @  @  @|", [Sometimes, Always]),
    ("|  @ @ @  |\n|  @ @ @  |\n|  @ @ @  |", [Sometimes, Always]),
    ("|@@@ |\n|@@@ |\n|@@@ |", [Sometimes, Always]),
    ("  |@@@|  \n  |@@@|  \n  |@@@|  ", [Sometimes, Always]),
    ("@  |@  |@\n@  |@  |@\n@  |@  |@", [Sometimes, Always]),
    ("  | @ @ @ |\n-----\n  | @ @ @ |\n-----\n  | @ @ @ |", [Sometimes, Always]),
    (" \n\t\t@@@\n\t\t@@@\n\t\t@@@", [Sometimes, Always]),
    ("| @ | @ | @\n| @ | @ | @\n| @ | @ | @", [Never, Never]),
    ("@ | @ | @ |\n@ | @ | @ |\n@ | @ | @ |", [Sometimes, Always]),
    ("|@,@,@|\n|@,@,@|\n|@,@,@|", [Never, Never]),
    (": @ @ @ :\n: @ @ @ :\n: @ @ @ :", [Sometimes, Never]),
    ("| A | B | C |\n|-|-|-|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |", [Always, Sometimes]),
    ("@  |@  |@  \n@  |@  |@  \n@  |@  |@  ", [Sometimes, Always]),
    ("  @ |   @ |   @\n----+-----+----\n  @ |   @ |   @\n----+-----+----\n  @ |   @ |   @", [Sometimes, Always]),
    ("1 |@|@|@\n2 |@|@|@\n3 |@|@|@", [Sometimes, Always]),
    ("+-----+\n|@ @ @|\n|@ @ @|\n|@ @ @|\n+-----+", [Sometimes, Always]),
    ("  | @\t@\t@ |\n-----\n  | @\t@\t@ |\n-----\n  | @\t@\t@ |", [Sometimes, Always]),
    ("    +---+\n    |@ @ @|\n    |@ @ @|\n    |@ @ @|\n    +---+", [Sometimes, Always]),
    ("|@ @ @ |\n|@ @ @ |\n|@ @ @ |", [Sometimes, Always]),
    ("  ╔═════════╗\n  ║ @  @  @ ║\n  ║ @  @  @ ║\n  ║ @  @  @ ║\n  ╚═════════╝", [Sometimes, Always]),
    ("| @   @   @ |  \n-------------\n| @   @   @ |  \n-------------\n| @   @   @ |  ", [Sometimes, Always]),
    ("| @ @ @\n| @ @ @\n| @ @ @", [Never, Never]),
    ("# @ @ @ #\n# @ @ @ #\n# @ @ @ #", [Never, Never]),
    ("@ @ @\n@ @ @\n@ @ @", [Sometimes, Always]),
    ("[[@ @ @] [@ @ @] [@ @ @]]", [Sometimes, Always]),
    ("{'@', '@', '@', '@', '@', '@', '@', '@', '@'}", [Never, Never]),
    ("\t@\t@\t@\n\t@\t@\t@\n\t@\t@\t@", [Sometimes, Always]),
    ("@\t@\t@\t\n@\t@\t@\t\n@\t@\t@\t", [Sometimes, Always]),
    ("|@@@|\n|---|\n|@@@|\n|---|\n|@@@|", [Always, Sometimes]),
    ("@|@|@\n-|-|-\n@|@|@\n-|-|-\n@|@|@", [Always, Sometimes]),
    ("|@|@|@|\n|-|-|-|\n|@|@|@|\n|@|@|@|", [Always, Sometimes]),
    (" | | \n@|@|@\n | | \n@|@|@\n | | \n@|@|@", [Never, Sometimes]),
    ("_@_|_@_|_@_\n_@_|_@_|_@_\n @ | @ | @ ", [Never, Never]),
    ("@,@,@\n,,\n@,@,@\n,,\n@,@,@", [Never, Sometimes]),
    ("@@@\r@@@\r@@@", [Sometimes, Always]),
    ("@@@\n\n@@@\n\n@@@", [Sometimes, Always]),
    ("\t\t@@@\n\t\t@@@\n\t\t@@@\n\t", [Sometimes, Always]),
    ("    |@@@|\n    |@@@|\n    |@@@|", [Sometimes, Always]),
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
            for empty in [' ', '-', ['.', '_'][number % 2]] {
                let text = draw(picture, at, empty);
                assert_eq!(text.parse(), Ok(board), "{text:?}");
            }
        }
    }
}

#[test]
fn no_picture_is_read_as_another_board() {
    let mut surprises = Vec::new();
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
        if read != expected {
            surprises.push((picture, read));
        }
    }
    assert_eq!(surprises, []);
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
fn a_grid_is_read_whatever_its_cells_unless_it_could_be_a_frame() {
    for (width, alignment) in (1..=5).flat_map(|width| ['<', '^', '>'].map(|side| (width, side))) {
        for (bar, is_trimmed) in [("|", false), ("|", true), (" | ", false), (" | ", true)] {
            let is_centered = width == 1 || (alignment == '^' && width % 2 == 1);
            for (number, (&at, &board)) in BOARDS.iter().enumerate() {
                let has_blank_sides = [0, 2, 3, 5, 6, 8].iter().all(|&n| at.cells[n] == EMPTY);
                if !has_blank_sides && number % 20 != 0 {
                    continue;
                }
                let text = grid(at, width, alignment, bar, is_trimmed);
                if has_blank_sides && at.count(EMPTY) < 9 && !is_centered {
                    assert_refused!(
                        Board,
                        text,
                        ParseBoardError::Layout {
                            cause: LayoutError::UnclearFrame { .. },
                            ..
                        }
                    );
                } else {
                    assert_eq!(text.parse(), Ok(board), "{text:?}");
                }
            }
        }
    }
}
