//! A board whose rows a program has joined into one line is never read as another board.

use tictactoe_core::mnk::{Board, ParseBoardError};

use crate::support::distances::Distances;
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::refusals::{assert_refused, at};

/// Every position of each size.
fn positions(sizes: &[(usize, usize, usize)]) -> Vec<Position> {
    let mut positions = Vec::new();
    for &size in sizes {
        let all = Distances::from(&Position::start(size, 'X'));
        positions.extend(all.positions().cloned());
    }
    positions
}

fn joined(at: &Position, empty: &str, between_cells: &str, between_rows: &str) -> String {
    let rows = at.rows.iter().map(|row| {
        let cells = row
            .iter()
            .map(|cell| cell.to_string().replace(EMPTY, empty));
        Vec::from_iter(cells).join(between_cells)
    });
    format!("{} k={}", Vec::from_iter(rows).join(between_rows), at.k)
}

/// A slash with each of six kinds of spacing on either side.
fn joints() -> Vec<String> {
    let spacings = ["", " ", "  ", "   ", "\t", " \t"];
    let with_each_after = |before| spacings.map(|after| format!("{before}/{after}"));
    spacings.into_iter().flat_map(with_each_after).collect()
}

fn has_a_blank_row_or_column(at: &Position) -> bool {
    let is_blank_column = |col: usize| at.rows.iter().all(|row| row[col] == EMPTY);
    let is_blank_row = |row: &Vec<char>| row.iter().all(|&cell| cell == EMPTY);
    at.rows.iter().any(is_blank_row) || (0..at.rows[0].len()).any(is_blank_column)
}

#[test]
fn spaces_for_empty_cells_between_slashes_are_refused() {
    for at in positions(&[(3, 3, 3), (2, 3, 2), (2, 4, 3)]) {
        for joint in &joints() {
            if !at.places_with(EMPTY).is_empty() && !has_a_blank_row_or_column(&at) {
                let text = joined(&at, " ", "", joint);
                assert_refused!(Board, text, ParseBoardError::Spaces { .. });
            }
        }
    }
}

#[test]
fn a_full_board_is_read_with_any_padding_around_its_slashes() {
    let positions = positions(&[(3, 3, 3), (1, 3, 3), (1, 2, 2), (4, 2, 4), (2, 4, 4)]);
    for at in positions
        .iter()
        .filter(|at| at.places_with(EMPTY).is_empty())
    {
        for joint in &joints() {
            let text = joined(at, ".", "", joint);
            // The second is as if each row had a space at both ends.
            for text in [text.clone(), format!(" {}", text.replace("k=", " k="))] {
                assert_eq!(text.parse(), Ok(board_of(at).unwrap()), "{text:?}");
            }
        }
    }
}

#[test]
fn a_full_board_is_read_where_no_one_joint_lines_its_rows_up() {
    for text in ["XO   / OX  / XO/ OX k=4", "XO/  OX /XO  / OX k=4"] {
        let board = text.parse::<Board>().unwrap();
        assert_eq!(board.to_string(), "XO/OX/XO/OX k=4");
    }
}

#[test]
fn the_blanks_that_pass_for_padding_are_read_as_the_manual_says() {
    for (text, stored) in [
        ("XO /OX /XO  k=3", "XO/OX/XO k=3"),
        ("X/ O/  X k=3", "X/O/X k=3"),
        ("XOXO      k=3", "XOXO k=3"),
        ("XOX  /  OXO k=3", "XOX/OXO k=3"),
        (" XO / OX/OX  k=3", "XO/OX/OX k=3"),
        ("XO / OX/OX   k=3", "XO/OX/OX k=3"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), stored);
    }
    assert_refused!(Board, "XO / OX/OX  k=3", ParseBoardError::Spaces { .. });
}

#[test]
fn rows_with_spaces_between_them_are_told_to_use_slashes() {
    for at in positions(&[(3, 3, 3), (2, 2, 2), (2, 4, 3), (4, 2, 3)]) {
        for (empty, between_cells, between_rows) in [
            (".", "", " "),
            ("-", "", " "),
            ("_", "", "\t"),
            (".", " ", "  "),
            (".", " ", "\t"),
        ] {
            let text = joined(&at, empty, between_cells, between_rows);
            let error = text.parse::<Board>().expect_err(&text).to_string();
            assert!(error.contains("put / between"), "{text:?}: {error}");
        }
    }
}

#[test]
#[rustfmt::skip]
fn joined_rows_are_refused_at_the_right_place() {
    use ParseBoardError::*;
    assert_refused!(Board, "X   /  O  /   X k=3", Spaces { at: at!(1, 7), .. });
    assert_refused!(Board, "X    /   O   /    X k=3", Spaces { at: at!(1, 9), .. });
    assert_refused!(Board, "X  \t/\t O \t/\t  X k=3", Spaces { at: at!(1, 7), .. });
    assert_refused!(Board, "OX  / XO  /  OX k=3", Spaces { at: at!(1, 13), .. });
    assert_refused!(Board, "XO. .X. ... k=3", JoinedRows { at: at!(1, 5), .. });
    assert_refused!(Board, "X O .  . X .  . . .\nk=3", JoinedRows { at: at!(1, 8), .. });
    // As one row, this would be too wide.
    assert_refused!(Board, "XO... ..... ..... ..... ..... k=4", JoinedRows { .. });
}

#[test]
fn real_single_rows_are_read() {
    for (text, stored) in [
        ("XO..X.... k=3", "XO..X.... k=3"),
        ("X O . . X . k=3", "XO..X. k=3"),
        ("  XO..X  k=3", "XO..X k=3"),
        ("X  O  .  . k=2", "XO.. k=2"),
        ("XO .X. k=3", "XO.X. k=3"),
        ("XO .X . k=3", "XO.X. k=3"),
        ("XO .X.. k=3", "XO.X.. k=3"),
        ("ab cd\nXO ..\nk=3", "XO.. k=3"),
        ("1 XO .. k=3", "XO.. k=3"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), stored);
    }
}
