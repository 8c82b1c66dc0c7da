//! A layout that shows every cell is read on every board.

use super::families::whole_layouts;
use super::import;
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::print::{Layout, classic_positions, seeded_positions};

/// What should make no difference takes turns, to keep the tests quick.
fn check(at: &Position, layout: &Layout, turn: usize) {
    let (text, board) = (layout.print(at), board_of(at).unwrap());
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
