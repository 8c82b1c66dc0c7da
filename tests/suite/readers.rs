//! For every reader: any text gives a value or an error, and a value's own text reads back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use fastrand::Rng;
use tictactoe_core::{Board, Game, Level, Player, Square, dynamic, mnk, ultimate};

const PIECES: [&str; 36] = [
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
    "\"",
    "99999999999999999999",
    "",
];

/// Reads `samples` after up to four random edits each, and texts made of nothing but edits.
fn check<T: FromStr<Err: Display + Debug + PartialEq> + Display + Debug + PartialEq>(
    samples: &[&str],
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
        match text.parse::<T>() {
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

#[test]
fn the_3x3_readers() {
    check::<Player>(&["X", "o"]);
    check::<Level>(&["easy", "Perfect"]);
    check::<Square>(&["5"]);
    check::<Game>(&["5 1 9", "5,1 first=O"]);
    check::<Board>(&[
        "XO./.X./...",
        "| X O   |\n|   X   |\n|       |",
        "   |    |   \n   | X  |   \n   ||   ",
    ]);
}

#[test]
fn the_mnk_readers() {
    check::<mnk::Cell>(&["c2", "S19"]);
    check::<mnk::Shape>(&["7x6 k=4"]);
    check::<mnk::Game>(&["15x15 k=5 h8h7i7", "9x9 k=4,1. b2 a1 2.c3 first=O"]);
    check::<mnk::Board>(&[
        "XO../..../.... k=3",
        "X O X\nX O O\nO X X\nk=3",
        "x--\n-o-\nk=2",
        "   a b\n1. X . 1\n2. . O 2\n   a b\nk=2 first=O",
    ]);
}

#[test]
fn the_ultimate_readers() {
    check::<ultimate::Move>(&["e5"]);
    check::<ultimate::Game>(&["e5 d4", "1. e5d4 2. a1 first=O"]);
}

#[test]
fn the_dynamic_readers() {
    check::<dynamic::Kind>(&["classic", "Gomoku", "7x6 k=4"]);
    check::<dynamic::Game>(&["classic b2 a1", "ultimate,1. e5d4 first=O", "9x9 k=4 b2"]);
}
