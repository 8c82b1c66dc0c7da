//! A layout that shows every cell is read on every board.

use tictactoe_core::mnk::Board;

use super::families::whole_layouts;
use super::import;
use crate::support::classic::BOARDS;
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::print::{Layout, Rule, classic_positions, layout, seeded_positions};

/// Whether it has what only the width tells apart: numbers as cells, blanks by their place,
/// rules of dots, or bars after a label that could be a frame.
fn needs_3x3(layout: &Layout) -> bool {
    let is_placed = layout.between_cells.trim_matches(' ').is_empty() && layout.cell == "@";
    layout.empty == "#"
        || (layout.empty == " " && is_placed && layout.row != "\"@\"")
        || matches!(layout.rule, Rule::Unbroken('.', _))
        || ((is_placed || layout.empty == " ") && layout.row.starts_with("# | @"))
}

/// What should make no difference takes turns, to keep the tests quick.
fn check(at: &Position, layout: &Layout, turn: usize) {
    let (width, height) = (at.rows[0].len(), at.rows.len());
    let numbers_touch =
        layout.empty == "#" && layout.between_cells.is_empty() && width * height > 9;
    if numbers_touch || (width.min(height) < 3 && needs_3x3(layout)) {
        return;
    }
    let (text, board) = (layout.print(at), board_of(at).unwrap());
    let text = match turn % 7 {
        0 => text.to_lowercase(),
        1 => text.to_uppercase(),
        2 => format!("\u{feff}{text}")
            .replace("\r\n", "\n")
            .replace('\n', "\r\n"),
        3 => format!("{text} k={}", at.k),
        4 => {
            let end = if text.ends_with(['\n', '\r']) {
                ""
            } else {
                "\n"
            };
            let text = format!("{text}{end}{} first={}", board.shape(), at.first);
            assert_eq!(text.parse(), Ok(board), "{text:?}");
            layout.print(at) + &format!(" {width}x{height}")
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
        if (at.rows.len() == 1) != (at.rows[0].len() == 1) {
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

#[test]
fn rows_are_read_by_their_letters_and_trimmed_under_labels() {
    for at in classic_positions().iter().chain(&seeded_positions(3, 200)) {
        let with_letters = |(row, letter): (&str, char)| format!("{letter} {row}\n");
        let text = layout(" ", "@", "@").print(at);
        let lettered = String::from_iter(text.lines().zip('A'..).map(with_letters));
        let text = layout(" ", "# @", "$\n@").empty(" ").print(at);
        let trimmed = Vec::from_iter(text.lines().map(str::trim_end)).join("\n");
        let text = layout("  ", "@", "@").empty("NaN").print(at);
        for text in [lettered, trimmed, text.replacen("NaN", "None", 2)] {
            assert_eq!(import(&text, at).ok(), board_of(at).ok(), "{text:?}");
        }
    }
}
