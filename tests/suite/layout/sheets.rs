//! Boards as a spreadsheet saves them. Every claim here holds with any seed.

use fastrand::Rng;
use tictactoe_core::layout::LayoutError;
use tictactoe_core::mnk::ParseBoardError;

use super::{import, position_of};
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::print::Pools;
use crate::support::sheet::{Padding, Sheet};

const SHEETS: usize = 40_000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A board 1 wide has no separators, and takes `Puzzle 1` for the label of its column.
fn seeded_sheets() -> impl Iterator<Item = (Position, Sheet)> {
    let (pools, mut rng) = (Pools::new(), Rng::with_seed(1));
    let sheets = (0..SHEETS).map(move |_| {
        let at = pools.draw(&mut rng);
        let sheet = Sheet::drawn(&at, &mut rng);
        (at, sheet)
    });
    sheets.filter(|(at, _)| at.rows[0].len() > 1)
}

/// Whether `text` is to the letter how `sheet` would save `read`, with nothing around it.
fn is_the_plain_csv(text: &str, read: &Position, sheet: &Sheet, separator: char) -> bool {
    let mut plain = sheet.plain();
    ["", "#"].into_iter().any(|empty| {
        [Padding::ToTheBoard, Padding::OneColumnMore]
            .into_iter()
            .any(|padding| {
                (plain.empty, plain.padding) = (empty, padding);
                plain.save(read, separator) == text
            })
    })
}

/// The manual's first tie: only the top row has numbered cells, and `read` lacks it.
fn takes_numbers_for_a_header(read: &Position, at: &Position, sheet: &Sheet) -> bool {
    let (top, others) = at.rows.split_first().unwrap();
    sheet.empty == "#"
        && top.iter().all(|&cell| cell == EMPTY)
        && !others.concat().contains(&EMPTY)
        && read.rows.starts_with(others)
}

#[test]
fn a_sheet_reads_as_its_board_or_is_refused_unless_it_is_the_plain_csv_of_another() {
    let (mut right, mut twins) = (0, 0);
    for (at, sheet) in seeded_sheets() {
        for separator in SEPARATORS {
            let text = sheet.save(&at, separator);
            let Ok(read) = import(&text, &at).map(|board| position_of(board, &at)) else {
                continue;
            };
            if read.rows == at.rows {
                right += 1;
            } else if is_the_plain_csv(&text, &read, &sheet, separator) {
                twins += 1;
            } else {
                assert!(takes_numbers_for_a_header(&read, &at, &sheet), "{text:?}");
            }
        }
    }
    assert!(right > SHEETS && twins > 0, "{right}, {twins}");
}

#[test]
fn a_sheet_reads_alike_with_all_three_separators() {
    // A spacer `,,,` is also the empty 2×2 board in one run, and a line of tabs is not.
    let others = seeded_sheets().filter(|(at, _)| at.rows != [[EMPTY; 2]; 2]);
    for (at, mut sheet) in others {
        // No spreadsheet quotes every field between tabs.
        sheet.quotes_every_field = false;
        let texts = SEPARATORS.map(|separator| sheet.save(&at, separator));
        let [commas, semicolons, tabs] = texts.each_ref().map(|text| import(text, &at).ok());
        assert!(commas == semicolons && commas == tabs, "{texts:?}");
    }
}

#[test]
fn a_sheet_with_dots_and_no_remarks_is_always_read() {
    for (at, mut sheet) in seeded_sheets().filter(|(at, _)| at.rows[0].len() > 2) {
        (sheet.empty, sheet.quotes_every_field) = (".", false);
        sheet.remarks.fill("");
        for text in SEPARATORS.map(|separator| sheet.save(&at, separator)) {
            assert_eq!(import(&text, &at).ok(), board_of(&at).ok(), "{text:?}");
        }
    }
}

#[test]
fn no_error_advises_taking_out_a_row_of_the_board() {
    let mut refused = 0;
    for (at, sheet) in seeded_sheets() {
        for text in SEPARATORS.map(|separator| sheet.save(&at, separator)) {
            let Err(ParseBoardError::Layout { cause, .. }) = import(&text, &at) else {
                continue;
            };
            refused += 1;
            if let LayoutError::NotARow { at: place, .. } = cause {
                assert!(
                    !sheet.lines_of_the_board().contains(&place.line),
                    "{text:?}"
                );
            }
        }
    }
    assert!(refused > SHEETS / 4, "{refused}");
}
