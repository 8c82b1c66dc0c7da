//! For every reader: any text gives a value or an error, and a value's own text reads back.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use fastrand::Rng;
use tictactoe_core::{Board, Game, Level, Playable, Player, Square, dynamic, mnk, ultimate};

use crate::support::mnk::{board_of, shape};
use crate::support::print::seeded_positions;

const PIECES: [&str; 45] = [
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
    "```",
    ",,\n",
    "(",
    "a b c\n",
    "\"",
    "99999999999999999999",
    "",
];

/// One of the `samples` after up to four random edits, or a text made of nothing but edits.
fn edited(samples: &[impl AsRef<str>], rng: &mut Rng) -> String {
    let (start, edits) = match rng.usize(..4) {
        0 => ("", rng.usize(..20)),
        _ => (rng.choice(samples).unwrap().as_ref(), rng.usize(1..5)),
    };
    let mut text = Vec::from_iter(start.chars());
    for _ in 0..edits {
        let from = rng.usize(..=text.len());
        let to = text.len().min(from + rng.usize(..2));
        let piece = match rng.usize(..20) {
            0 => rng.char(..).to_string(),
            _ => rng.choice(PIECES).unwrap().to_string(),
        };
        text.splice(from..to, piece.chars());
    }
    String::from_iter(text)
}

/// Reads edited `samples` until it has seen enough values, and has `check_value` judge each.
fn read_edited<T, E: Display>(
    samples: &[impl AsRef<str>],
    reader: impl Fn(&str) -> Result<T, E>,
    check_value: impl Fn(&str, T),
) {
    let mut rng = Rng::with_seed(1);
    let (mut read, mut refused) = (0, 0);
    while read < 20 || refused < 20_000 {
        assert!(read + refused < 2_000_000, "{read} read, {refused} refused");
        let text = edited(samples, &mut rng);
        match reader(&text) {
            Ok(value) => {
                read += 1;
                check_value(&text, value);
            }
            Err(error) => {
                refused += 1;
                assert_eq!(error.to_string().lines().count(), 1, "{text:?}");
            }
        }
    }
}

fn check<T: FromStr<Err: Display + Debug + PartialEq> + Display + Debug + PartialEq>(
    samples: &[&str],
) {
    check_with(samples, str::parse::<T>);
}

/// What this reader gives reads back from its own text.
fn check_with<T: FromStr<Err: Debug + PartialEq> + Display + Debug + PartialEq, E: Display>(
    samples: &[&str],
    reader: impl Fn(&str) -> Result<T, E>,
) {
    read_edited(samples, reader, |text, value| {
        assert_eq!(format!("{value}").parse().as_ref(), Ok(&value), "{text:?}");
        assert_eq!(format!("{value:#}").parse(), Ok(value), "{text:?}");
    });
}

/// The marks that an edited board has, and who opened. An edit can turn a line into words or
/// labels, which hold no marks, so each line with other letters may count or not.
fn could_be_the_marks_of(text: &str, stored: &str) -> bool {
    let upper = text.to_uppercase();
    let (body, opener) = upper.split_once("FIRST=").unwrap_or((&upper, "X"));
    let marks = |text: &str| text.replace(|c| c != 'X' && c != 'O', "");
    let mut readings = vec![String::new()];
    for line in body.split(['\n', '\r']) {
        let without_line = readings.clone();
        readings
            .iter_mut()
            .for_each(|reading| *reading += &marks(line));
        if line.contains(|c: char| c.is_alphabetic() && !"XOB".contains(c)) {
            readings.extend(without_line);
        }
    }
    let rows = stored.split(' ').next().unwrap();
    readings.contains(&marks(rows)) && opener.contains('O') == stored.ends_with("first=O")
}

const BOARD_TEXTS: [&str; 17] = [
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
    "O to move\n```text\nX O .\n. X .\n. . .\n```\nYour move: ",
    "```\nXO./.../... k=3 first=O\n```",
    ",,\na,b,c\nX,O,\n,,\n,,\n,,\nTotal,,",
    "1. X to move\t\t\n\t\t\nX\t\tO\n\t\t\n\t\t\n\tnote\t",
    "_O_ plays;;\n1;2;3\nX;O;X\nO;X;O\n;;;my move",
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
fn an_edited_board_is_read_only_with_its_own_marks_and_opener() {
    let check = |text: &str, stored: String| {
        assert!(
            could_be_the_marks_of(text, &stored),
            "{text:?} gave {stored}"
        );
    };
    let written = |board: &dyn Display| [format!("{board}"), format!("{board:#}")];
    let classic = Vec::from_iter(Board::all().flat_map(|board| written(&board)));
    read_edited(&classic, str::parse::<Board>, |text, board| {
        check(text, board.to_string())
    });
    let mut positions = seeded_positions(1, 500);
    // A lone row may state its size, which has an x.
    positions.retain(|at| at.rows.len() > 1);
    let larger = Vec::from_iter(
        positions
            .iter()
            .flat_map(|at| written(&board_of(at).unwrap())),
    );
    read_edited(&larger, str::parse::<mnk::Board>, |text, board| {
        check(text, board.to_string())
    });
}

#[test]
fn an_edited_game_is_read_only_with_its_own_moves() {
    let mut rng = Rng::with_seed(1);
    let mut games = vec![Game::new(); 200];
    for game in &mut games {
        while let Some(square) = rng
            .choice(game.legal_moves())
            .filter(|_| rng.usize(..6) > 0)
        {
            *game = game.play(square).unwrap();
        }
    }
    let texts = Vec::from_iter(games.iter().map(Game::to_string));
    read_edited(&texts, str::parse::<Game>, |text, game| {
        let numbers = game.moves().map(|square| u32::from(square.number()));
        assert!(
            text.chars().filter_map(|c| c.to_digit(10)).eq(numbers),
            "{text:?}"
        );
    });
}

#[test]
fn the_reader_of_puzzles() {
    for to_move in Player::ALL {
        check_with(&BOARD_TEXTS, |text| {
            let read = dynamic::Game::from_puzzle(dynamic::Kind::Classic, text, to_move);
            match read {
                Ok(game) => assert_eq!(game.turn(), Some(to_move), "{text:?}"),
                Err(dynamic::PuzzleError::OtherOpener { .. }) => {}
                Err(error) => assert!(!error.to_string().contains("first="), "{text:?}: {error}"),
            }
            read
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
