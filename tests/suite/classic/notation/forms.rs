//! The written forms, and every reader but the board's.

use std::error::Error;

use tictactoe_core::{Board, Game, Level, MoveError, Outcome, Player, Square};

use crate::support::classic::*;
use crate::support::model::EMPTY;

#[test]
fn the_stored_forms_never_change() {
    let by_x = game_of(&[5, 2, 1]);
    let by_o = Game::starting_with(Player::O).play(Square::Right).unwrap();
    for (game, moves, compact, grid) in [
        (
            by_x,
            "5 2 1",
            "XO./.X./...",
            " X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | 9",
        ),
        (
            by_o,
            "6 first=O",
            ".../..O/... first=O",
            " 1 | 2 | 3\n---+---+---\n 4 | 5 | O\n---+---+---\n 7 | 8 | 9\nfirst=O",
        ),
    ] {
        let board = game.board();
        assert_eq!(
            [format!("{game}"), format!("{board}"), format!("{board:#}")],
            [moves, compact, grid]
        );
        assert_eq!(
            (moves.parse(), compact.parse(), grid.parse()),
            (Ok(game), Ok(board), Ok(board))
        );
    }
    assert_eq!(Game::new().to_string(), "");
    assert_eq!(Game::starting_with(Player::O).to_string(), "first=O");
}

#[test]
fn every_board_is_written_as_the_model_has_it_and_reads_back() {
    for (at, &board) in BOARDS.iter() {
        let rows: Vec<String> = at.cells.chunks(3).map(String::from_iter).collect();
        let suffix = if at.first == 'O' { " first=O" } else { "" };
        assert_eq!(board.to_string(), rows.join("/") + suffix);
        assert_eq!(board.to_string().parse(), Ok(board));

        let grid = format!("{board:#}");
        let shown = grid.chars().filter(char::is_ascii_alphanumeric).take(9);
        let expected = at
            .cells
            .into_iter()
            .zip('1'..)
            .map(|(cell, number)| if cell == EMPTY { number } else { cell });
        assert!(shown.eq(expected), "{grid}");
        assert_eq!(grid.parse(), Ok(board));
    }
}

#[test]
fn every_game_is_written_as_its_moves_and_reads_back() {
    for first in PLAYERS {
        for_each_game(first, |game, moves| {
            let mut expected: String = moves
                .iter()
                .flat_map(|square| [char::from(b'1' + square.index() as u8), ' '])
                .collect();
            expected += if first == Player::O { "first=O" } else { "" };
            let text = game.to_string();
            assert_eq!(text, expected.trim_end());
            assert_eq!(text.parse(), Ok(game));
        });
    }
}

#[test]
fn games_are_read_as_people_write_them() {
    for text in [
        "5,1,9",
        "5, 1 , 9",
        "5\n1\n9\n",
        "\u{feff}5\r\n1\r\n9\r\n\r\n",
        "  5\t1  9 ",
        "5 1 9\nFIRST=x\n",
    ] {
        assert_eq!(text.parse(), Ok(game_of(&[5, 1, 9])), "{text:?}");
    }
    assert_eq!(" \n".parse(), Ok(Game::new()));
}

#[test]
fn a_refused_game_says_which_move_and_why() {
    for (text, message) in [
        ("519", "move 1 at line 1, column 1 is not a square"),
        ("5 0", "move 2 at line 1, column 3 is not a square"),
        ("5\n+1", "move 2 at line 2, column 1 is not a square"),
        ("5 é", "move 2 at line 1, column 3 is not a square"),
        ("5,,1", "move 2 at line 1, column 3 is missing"),
        (",5", "move 1 at line 1, column 1 is missing"),
        ("5,1, first=O", "move 3 at line 1, column 5 is missing"),
        (
            "5 1 5",
            "move 3 at line 1, column 5: square 5 is already taken by X",
        ),
        (
            "1 4 2 5 3 6",
            "move 6 at line 1, column 11: the game is already over (X wins)",
        ),
        (
            "1 2 3 5 4 6 8 7 9 1",
            "move 10 at line 1, column 19: the game is already over (draw)",
        ),
        ("5first=O", "line 1, column 2: write first=O"),
        ("first=O 5", "line 1, column 1: write first=O"),
        (
            &" ".repeat(1025),
            "the text has 1025 bytes, over the limit of 1,024 bytes",
        ),
    ] {
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
    let error = "5 5".parse::<Game>().unwrap_err();
    let cause = MoveError::Occupied {
        square: Square::Center,
        by: Player::X,
    };
    assert!(error.to_string().ends_with(&cause.to_string()) && error.source().is_none());
}

#[test]
fn players_and_squares_read_their_own_text_and_no_other() {
    assert_eq!(PLAYERS.map(|player| player.to_string()), ["X", "O"]);
    assert_eq!(["X", "O"].map(str::parse), PLAYERS.map(Ok));
    assert_eq!(["x", "o"].map(str::parse), PLAYERS.map(Ok));
    for (square, text) in Square::ALL
        .into_iter()
        .zip((1..).map(|number: u8| number.to_string()))
    {
        assert_eq!((square.to_string(), text.parse()), (text, Ok(square)));
    }
    for text in [
        "", "0", "10", "05", "+5", "5 5", "X O", " ", "\u{feff}", "XO", "Х", "５",
    ] {
        assert!(
            text.parse::<Player>().is_err() && text.parse::<Square>().is_err(),
            "{text:?}"
        );
    }
}

#[test]
fn white_space_and_a_byte_order_mark_around_a_word_are_ignored() {
    for (before, after) in [
        (" ", ""),
        ("", "\n"),
        ("\u{feff}", "\r\n"),
        ("\u{feff}\t ", " \r"),
    ] {
        let padded = |word: &str| format!("{before}{word}{after}");
        assert_eq!(padded("o").parse(), Ok(Player::O));
        assert_eq!(padded("6").parse(), Ok(Square::Right));
        assert_eq!(padded("Hard").parse(), Ok(Level::Hard));
    }
}

#[test]
fn levels_read_their_names_in_any_case() {
    assert_eq!(
        Level::ALL.map(|level| level.to_string()),
        ["random", "easy", "medium", "hard", "perfect"]
    );
    assert_eq!(
        ["random", "EASY", "Medium", "hArD", "perfect"].map(str::parse),
        Level::ALL.map(Ok)
    );
    assert!(
        ["", "med", "ha rd"]
            .iter()
            .all(|text| text.parse::<Level>().is_err())
    );
}

#[test]
fn display_pads_like_text() {
    assert_eq!(
        format!("{:>3}|{:3}|{:^6}|", Player::X, Square::Top, Outcome::Draw),
        "  X|2  | draw |"
    );
    assert_eq!(format!("{:6}|", Level::Easy), "easy  |");
    assert_eq!(
        format!("{:*>13}|{:5}|", Board::new(), game_of(&[5, 1])),
        "**.../.../...|5 1  |"
    );
}

#[test]
fn debug_shows_the_position_and_not_the_layout() {
    let game = game_of(&[5, 1]);
    assert_eq!(format!("{game:?}"), r#"Game("5 1")"#);
    assert_eq!(format!("{:?}", game.board()), r#"Board("O../.X./...")"#);
    assert_eq!(format!("{:?}", game.board().marks(Player::X)), "{Center}");
}
