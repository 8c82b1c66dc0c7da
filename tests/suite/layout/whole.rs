//! A layout that shows every cell is read on every board.

use tictactoe_core::mnk::Board;

use super::families::whole_layouts;
use super::import;
use crate::support::classic::BOARDS;
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::print::{Layout, classic_positions, seeded_positions};

/// No row with a mark shows how an empty cell is spelt, and an outer row is empty.
fn could_have_blank_rows(at: &Position) -> bool {
    let is_empty = |row: &Vec<char>| row.iter().all(|&cell| cell == EMPTY);
    let spells_none = at
        .rows
        .iter()
        .all(|row| is_empty(row) || !row.contains(&EMPTY));
    spells_none && (is_empty(&at.rows[0]) || is_empty(at.rows.last().unwrap()))
}

/// What should make no difference takes turns, to keep the tests quick.
fn check(at: &Position, layout: &Layout, turn: usize) {
    let (text, board) = (layout.print(at), board_of(at).unwrap());
    if let Some(Err(error)) = could_have_blank_rows(at).then(|| import(&text, at)) {
        let has_a_blank_line = text.lines().any(|line| line.trim().is_empty());
        let names_it = error.to_string().contains("this blank line could be a row");
        assert!(names_it && has_a_blank_line, "{text:?}: {error}");
        return;
    }
    let text = match turn % 7 {
        0 => text.to_lowercase(),
        1 => text.to_uppercase(),
        2 => format!("\u{feff}{text}")
            .replace("\r\n", "\n")
            .replace('\n', "\r\n"),
        3 => format!("{text} k={}", at.k),
        4 => {
            let text = format!("{text}\n{} first={}", board.shape(), at.first);
            assert_eq!(text.parse(), Ok(board), "{text:?}");
            layout.print(at) + &format!(" {}x{}", at.rows[0].len(), at.rows.len())
        }
        _ => text,
    };
    assert_eq!(import(&text, at), Ok(board), "{text:?}");
}

#[test]
fn every_3x3_board_is_read_from_every_arrangement() {
    let layouts = whole_layouts();
    for (number, at) in classic_positions().iter().enumerate() {
        for (layout, turn) in layouts.iter().zip(number..) {
            // Each arrangement comes with four spellings in a row. Blanks are the hard one.
            if layout.empty == " " || turn % 4 == 0 {
                check(at, layout, turn);
            }
        }
    }
}

#[test]
fn seeded_larger_boards_are_read_from_every_layout() {
    let layouts = whole_layouts();
    for (number, at) in seeded_positions(2, 400).iter().enumerate() {
        for (layout, turn) in layouts.iter().zip(number..) {
            check(at, layout, turn);
        }
    }
}

#[test]
fn one_row_or_column_is_read_from_every_layout_that_spells_its_empty_cells() {
    let mut layouts = whole_layouts();
    layouts.retain(|layout| [".", "b", "null"].contains(&layout.empty));
    for (number, at) in seeded_positions(1, 600).iter().enumerate() {
        if at.rows.len() == 1 || at.rows[0].len() == 1 {
            for (layout, turn) in layouts.iter().zip(number..) {
                check(at, layout, turn);
            }
        }
    }
}

#[test]
fn the_stored_text_is_read_in_its_json_quotes() {
    for at in seeded_positions(1, 400).iter().chain(&classic_positions()) {
        let board = board_of(at).unwrap();
        let quoted = format!("\"{board}\"\n");
        assert_eq!(quoted.parse(), Ok(board));
        assert_eq!(
            Board::from_text(board.shape(), &quoted, board.first_player()),
            Ok(board)
        );
    }
    for board in BOARDS.values() {
        assert_eq!(format!("\"{board}\"").parse(), Ok(*board));
    }
}
