//! What the board reader accepts. The folder `layout` draws every board in many ways.

use std::error::Error;

use tictactoe_core::{Board, ParseBoardError};

use crate::support::classic::*;
use crate::support::model::{self, Position};

#[test]
fn o_opening_is_never_inferred_but_is_suggested_where_it_helps() {
    for cells in model::grids() {
        let text = String::from_iter(cells);
        let [by_x, by_o] = ['X', 'O'].map(|first| BOARDS.get(&Position { cells, first }).copied());
        assert_eq!(format!("{text} first=O").parse().ok(), by_o, "{text}");
        assert_eq!(text.parse().ok(), by_x, "{text}");
        if let Err(error) = text.parse::<Board>() {
            // With a source too, anyhow would print the cause twice.
            assert!(matches!(error, ParseBoardError::Position { .. }) && error.source().is_none());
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
fn the_limit_counts_bytes_and_not_characters() {
    let text = format!("{}\nX|.|.\n.|.|.\n.|.|.", "─".repeat(340));
    assert!(text.chars().count() < 1024);
    let result = text.parse::<Board>();
    assert!(
        matches!(result, Err(ParseBoardError::TooLong { bytes: 1038, .. })),
        "{result:?}"
    );
}

#[test]
fn boards_read_as_people_and_programs_write_them() {
    let expected = game_of(&[1, 6, 8]).board();
    for text in [
        "XbB/bbO/BXb",
        "X|.|.\n----\n.|.|O\n----\n.|X|.",
        "Move 3 of the first game\n========\n\nX..\n..O\n.X.",
        "Board (3x3), 1/2:\nX  \n  O\n X ",
        "tl,tm,tr,ml,mm,mr,bl,bm,br\r\nx,b,b,b,b,o,b,x,b,\r\n",
        "+---+---+---+\n| a | b | c |\n+===+===+===+\n| X |   |   |\n|   |   | O |\n|   | X |   |\n+---+---+---+",
        "\"X../..O/.X.\"",
        "(('X', None, None), (None, None, 'O'), (None, 'X', None),)",
        "['X' '' '' '' '' 'O' '' 'X' '']",
        "║ X │   │   ║\n║   │   │ O ║\n║   │ X │   ║",
        "\tX\t-\t-\n\t-\t-\tO\n\t-\tX\t-",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text:?}");
    }
    assert_eq!("XbB/bbb/bbb".parse(), Ok(game_of(&[1]).board()));
    assert_eq!("Board:\n---------".parse(), Ok(Board::new()));
}
