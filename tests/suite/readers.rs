//! For every reader: any text gives a value or an error, and a value's own text reads back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use fastrand::Rng;
use tictactoe_core::{Board, Game, Level, Player, Square, dynamic, mnk, ultimate};

use crate::support::mnk::shape;

const PIECES: [&str; 42] = [
    "X",
    "O",
    "x",
    ".",
    "-",
    "_",
    " ",
    "  ",
    "\t",
    "\n",
    "\r\n",
    "\r",
    "/",
    ",",
    "|",
    "│",
    "=",
    ":",
    ")",
    "0",
    "1",
    "2",
    "19",
    "1.",
    "a",
    "b",
    "e5",
    "k=",
    " k=2",
    "first=O",
    "\u{feff}",
    "é",
    "[",
    "]",
    ";",
    "null",
    "NaN",
    "Board\n",
    "a b c\n",
    "\"",
    "99999999999999999999",
    "",
];

/// Reads `samples` after up to four random edits each, and texts made of nothing but edits.
fn check<T: FromStr<Err: Display + Debug + PartialEq> + Display + Debug + PartialEq>(
    samples: &[&str],
) {
    check_with(samples, str::parse::<T>);
}

/// Like `check`, with this reader for the edited texts.
fn check_with<T: FromStr<Err: Display + Debug + PartialEq> + Display + Debug + PartialEq>(
    samples: &[&str],
    reader: impl Fn(&str) -> Result<T, T::Err>,
) {
    let mut rng = Rng::with_seed(1);
    let (mut read, mut refused) = (0, 0);
    for round in 0..20_000 {
        let (start, edits) = match round % 4 {
            0 => ("", rng.usize(..20)),
            _ => (*rng.choice(samples).unwrap(), rng.usize(1..5)),
        };
        let mut text = Vec::from_iter(start.chars());
        for _ in 0..edits {
            let from = rng.usize(..=text.len());
            let to = text.len().min(from + rng.usize(..2));
            text.splice(from..to, rng.choice(PIECES).unwrap().chars());
        }
        let text = String::from_iter(text);
        match reader(&text) {
            Ok(value) => {
                read += 1;
                assert_eq!(format!("{value}").parse().as_ref(), Ok(&value), "{text:?}");
                assert_eq!(format!("{value:#}").parse(), Ok(value), "{text:?}");
            }
            Err(error) => {
                refused += 1;
                assert_eq!(error.to_string().lines().count(), 1, "{text:?}");
            }
        }
    }
    assert!(read > 20 && refused > 20, "{read} read, {refused} refused");
}

const BOARD_TEXTS: [&str; 12] = [
    "XO./.X./...",
    "\"O../.../... first=O\"",
    "| X O   |\n|   X   |\n|       |",
    "   |    |   \n   | X  |   \n   ||   ",
    "  a   b   c\n1   | O |   | \n2   | X |   | \n3   |   | X | \n",
    "\ta\tb\tc\n1\tX\t\t\n2\t\tO\t\n3\t\t\t\n",
    "---\n\nXXO\n\n---",
    r#"[["X", null, null], [null, "O", null], [null, null, null]]"#,
    "Board\n-----\n[\"X..\",\"...\",\"...\"]\n",
    "[X][ ][ ]\n[ ][O][ ]\n[ ][ ][ ]",
    "Round 2,,\r\nrow,a,b,c\r\n1,\"X\",,\r\n2,,\"O\",\r\n3,,,\r\n",
    "x;o;b;b;x;b;b;b;b",
];

#[test]
fn the_3x3_readers() {
    check::<Player>(&["X", "o"]);
    check::<Level>(&["easy", "Perfect"]);
    check::<Square>(&["5"]);
    check::<Game>(&["5 1 9", "5,1 first=O", "XO./.X./... 9 3"]);
    check::<Board>(&BOARD_TEXTS);
}

#[test]
fn the_mnk_readers() {
    check::<mnk::Cell>(&["c2", "S19"]);
    check::<mnk::Shape>(&["7x6 k=4"]);
    check::<mnk::Game>(&[
        "15x15 k=5 h8h7i7",
        "9x9 k=4,1. b2 a1 2.c3 first=O",
        "XO../.... k=3 b2",
        "O........ 9x1 k=3 first=O",
    ]);
    check::<mnk::Board>(&[
        "XO../..../.... k=3",
        "X O X\nX O O\nO X X\nk=3",
        "x--\n-o-\nk=2",
        "Round 2\na,b\nX,\n,O\nk=2",
        "[[\"X\", null], [null, null]] 2x2 k=2",
        "   a b\n1. X . 1\n2. . O 2\n   a b\nk=2 first=O",
    ]);
}

#[test]
fn the_importer_of_boards() {
    let narrow = [
        "1,X,O,",
        "a\n1 X\n2  \n3 O",
        "[[\"X\"], [null], [null]]",
        "X |  \n  | O",
    ];
    for size in [(3, 3, 3), (3, 1, 3), (1, 3, 3), (2, 2, 2), (9, 1, 3)] {
        let samples = [&BOARD_TEXTS[..], &narrow].concat();
        check_with(&samples, |text| {
            mnk::Board::from_text(shape(size), text, Player::X)
        });
    }
}

#[test]
fn the_ultimate_readers() {
    check::<ultimate::Move>(&["e5"]);
    check::<ultimate::Game>(&["e5 d4", "1. e5d4 2. a1 first=O"]);
}

#[test]
fn the_dynamic_readers() {
    check::<dynamic::Kind>(&["classic", "Gomoku", "7x6 k=4"]);
    check::<dynamic::Game>(&[
        "classic b2 a1",
        "ultimate,1. e5d4 first=O",
        "9x9 k=4 b2",
        "classic XO./.X./... c3",
        "X.. k=2 b1",
    ]);
    for kind in ["classic", "ultimate", "7x6 k=4"] {
        let samples = [
            "5 1",
            "b2,a1 first=O",
            "1. e5 d4",
            "gomoku h8",
            "[b2]",
            "XO./.X./... 9",
        ];
        check_with(&samples, |text| {
            dynamic::Game::parse_assuming(text, kind.parse().unwrap())
        });
    }
}
