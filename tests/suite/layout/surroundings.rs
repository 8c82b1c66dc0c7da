//! Titles, captions, code fences and empty rows, on every 3×3 board.

use tictactoe_core::dynamic::{Game, Kind};
use tictactoe_core::{Board, Player, mnk};

use super::import;
use crate::support::classic::{BOARDS, player};
use crate::support::mnk::{board_of, shape};
use crate::support::print::{LINES, classic_positions, layout, seeded_positions};

fn shown<T: ToString, E: ToString>(result: Result<T, E>) -> Result<String, String> {
    match result {
        Ok(value) => Ok(value.to_string().replace(" k=3", "")),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn a_named_player_matters_only_while_the_marks_are_level_and_the_game_goes_on() {
    assert_eq!(BOARDS.len(), 10_956);
    for (at, board) in BOARDS.iter() {
        let rows = Vec::from_iter(at.cells.chunks(3).map(String::from_iter)).join("/");
        let matters = at.count('X') == at.count('O') && !at.is_over();
        for (text, line, named) in [
            (format!("X to move\n{rows}"), 1, "X"),
            (format!("1. X to move\n{rows}"), 1, "X"),
            (format!("### 3: _O_ to play\n{rows}"), 1, "O"),
            (format!("{rows}\n__X to move__"), 2, "X"),
            (format!("{rows}\nAm Zug: o"), 2, "O"),
            (format!("{rows}\nOの番です"), 2, "O"),
            (format!("Ann plays X\n{rows}\nBen plays O"), 1, "XO"),
        ] {
            let stated = format!("{text}\nfirst={}", at.first);
            let mut readings = vec![
                shown(stated.parse::<Board>()),
                shown(format!("{text}\n3x3 k=3 first={}", at.first).parse::<mnk::Board>()),
                shown(mnk::Board::from_text(
                    shape((3, 3, 3)),
                    &text,
                    player(at.first),
                )),
            ];
            if !at.is_over() {
                let puzzle = Game::from_puzzle(Kind::Classic, &text, player(at.next_mark()));
                let start = puzzle.map(|game| game.to_string().replace("classic", ""));
                readings.push(shown(
                    start.map(|text| text.parse::<tictactoe_core::Game>().unwrap().board()),
                ));
            }
            for read in readings {
                if matters && !named.contains(at.first) {
                    let cause = format!("line {line} names {named}, but {} is on move", at.first);
                    let error = read.expect_err(&text);
                    assert!(
                        error.starts_with(&cause) && !error.contains("first="),
                        "{error}"
                    );
                } else {
                    assert_eq!(read, Ok(board.to_string()), "{text:?}");
                }
            }

            let unstated = [
                shown(text.parse::<Board>()),
                shown(format!("{text}\n3x3 k=3").parse::<mnk::Board>()),
            ];
            for read in unstated {
                if matters {
                    let error = read.expect_err(&text);
                    assert!(
                        error.contains("first=X") && error.contains("first=O"),
                        "{error}"
                    );
                } else if at.first == 'X' {
                    assert_eq!(read, Ok(board.to_string()), "{text:?}");
                } else {
                    assert_eq!(read, shown(rows.parse::<Board>()), "{text:?}");
                }
            }
        }
    }
}

#[test]
fn empty_rows_are_spare_if_only_one_choice_of_rows_holds_the_board() {
    for at in classic_positions() {
        let rows = layout(";", "@", "@\n").empty("").print(&at);
        let marks = rows.matches(['X', 'O']).count();
        for (above, below) in [(0, 0), (0, 1), (1, 0), (1, 1), (0, 4), (3, 2), (7, 0)] {
            let sheet = format!("{}{rows}{}", ";;\n".repeat(above), ";;\n".repeat(below));
            let lines = Vec::from_iter(sheet.lines());
            let holds_all = |rows: &&[&str]| rows.concat().matches(['X', 'O']).count() == marks;
            let has_one_place = marks == 0 || lines.windows(3).filter(holds_all).count() == 1;
            let could_have_lost_a_row = rows.starts_with(";;\n") && lines.last() != Some(&";;");
            for (head, shows_a_spreadsheet) in [
                ("", above > 0),
                ("Board\n", above > 0),
                ("Report;;\n", true),
                (";;\n;;\na;b;c\n", false),
            ] {
                let doubt = if !has_one_place {
                    Some("this empty row could be part")
                } else if could_have_lost_a_row && shows_a_spreadsheet {
                    Some("could be a spacer or a row")
                } else {
                    None
                };
                for separator in [";", "\t"] {
                    let text = format!("{head}{sheet}").replace(';', separator);
                    match (import(&text, &at), doubt) {
                        (Ok(board), None) => assert_eq!(Ok(board), board_of(&at), "{text:?}"),
                        (Err(error), Some(doubt)) if error.to_string().contains(doubt) => {}
                        other => panic!("{text:?}: {other:?}"),
                    }
                }
            }
        }
    }
    let long_sheet = format!("X,O,\n,X,\n{}", ",,\n".repeat(300));
    assert_eq!(shown(long_sheet.parse::<Board>()).unwrap(), "XO./.X./...");
}

#[test]
fn stray_tabs_beside_another_layout_change_nothing() {
    let layouts = [
        LINES,
        LINES.empty("-"),
        layout(",", "@", "@\n").empty(""),
        layout(" | ", "\t@", "@\n").empty(" "),
        layout(" ", "# @", "$\n@\n"),
        layout("", "@", "@\n").joined("/"),
    ];
    for (number, at) in classic_positions().iter().enumerate() {
        let tabs = "\t".repeat(1 + number % 4);
        for layout in layouts {
            let bare = layout.print(at);
            for text in [
                format!("{tabs}\n{bare}"),
                format!("Board\n{tabs}\n{bare}{tabs}\n"),
            ] {
                assert_eq!(import(&text, at).ok(), board_of(at).ok(), "{text:?}");
            }
        }
    }
}

#[test]
fn a_written_board_is_read_with_its_suffix_inside_a_fence() {
    for board in BOARDS.values() {
        for written in [
            format!("{board}"),
            format!("{board:#}"),
            format!("\"{board}\""),
        ] {
            let text = format!("Look:\n```\n{written}\n```\nWho goes first?");
            assert_eq!(text.parse(), Ok(*board), "{text:?}");
        }
    }
    for at in seeded_positions(2, 400) {
        let board = board_of(&at).unwrap();
        for written in [format!("{board}"), format!("{board:#}")] {
            let text = format!("```\n{written}\n```\n");
            let read = mnk::Board::from_text(board.shape(), &text, board.first_player());
            assert_eq!(read, Ok(board), "{text:?}");

            // Without a stated size, no fence is passed over.
            let error = shown(text.parse::<mnk::Board>()).unwrap_err();
            assert!(error.contains("give the size"), "{text:?}: {error}");
            let sized = text.replace(&format!("k={}", at.k), &board.shape().to_string());
            assert_eq!(sized.parse(), Ok(board), "{sized:?}");
        }
    }
}

#[test]
fn a_board_narrower_than_3_takes_a_title_and_a_fence_but_no_caption() {
    let read = |size, text| shown(mnk::Board::from_text(shape(size), text, Player::X));
    assert_eq!(
        read((2, 3, 3), "Round 1\n```\nX.\n..\n..\n```").unwrap(),
        "X./../.."
    );
    assert_eq!(read((1, 3, 3), "row a\n1 X\n2 .\n3 .").unwrap(), "X/./.");
    let error = read((2, 3, 3), "X.\n..\n..\nO moves").unwrap_err();
    assert!(error.starts_with("line 4 is no row"), "{error}");
}

#[test]
fn without_a_stated_size_only_a_title_above_letters_is_passed_over() {
    let grid = "  a b c\n1 X . .\n2 . . .\n3 . . .\n";
    assert_eq!(
        shown(format!("O to move\n{grid}k=3").parse::<mnk::Board>()).unwrap(),
        "X../.../..."
    );
    for text in [
        format!("{grid}4 moves left\nk=3"),
        format!("```\n{grid}k=3"),
        format!(",,\n{grid}k=3"),
        "Board A\n1 X  \n2   O\nk=2".into(),
    ] {
        let error = shown(text.parse::<mnk::Board>()).unwrap_err();
        assert!(error.contains("give the size"), "{text:?}: {error}");
    }
}
