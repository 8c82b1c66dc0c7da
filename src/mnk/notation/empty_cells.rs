//! Making sure that the empty cells of a text are empty cells, and that none is hidden.
//!
//! A board can have any size, so a border or a space that is taken for the wrong
//! thing gives another valid board.

use super::board_error::ParseBoardError;
use super::rows::{Numbering, Rows, is_mark, is_space, symbols};
use crate::text::Span;

/// Below this width or height, `X O` more likely has an empty cell than a gap.
const SMALLEST_SPACED_SIDE: usize = 3;

/// Checks `rows`, which hold only marks, spaces, `.`, `-` and `_`.
pub(super) fn check_empty_cells(rows: &Rows<'_>, k: usize) -> Result<(), ParseBoardError> {
    let mut empties = rows.iter().flat_map(symbols).filter(|&(c, _)| !is_mark(c));
    let Some((first, first_span)) = empties.next() else {
        return check_spaces(rows);
    };
    if let Some((found, span)) = empties.find(|&(c, _)| c != first) {
        return Err(ParseBoardError::MixedEmpties {
            first,
            found,
            at: span.at(),
        });
    }
    let labels_fix_the_size = letters_fix_the_width(rows) && rows.numbering != Numbering::None;
    if first == '.' || labels_fix_the_size {
        return Ok(());
    }
    // Dashes with uneven gaps, like `-----` over `X - O`, are not all cells.
    if (first == '-' && unevenly_spaced_row(rows).is_some()) || could_be_a_full_board(rows, k) {
        return Err(ParseBoardError::Lines {
            found: first,
            at: first_span.at(),
        });
    }
    Ok(())
}

fn letters_fix_the_width(rows: &Rows<'_>) -> bool {
    rows.lettered_columns.is_some() && rows.width().is_ok()
}

/// Checks that a board with no empty cell in sight is really full.
fn check_spaces(rows: &Rows<'_>) -> Result<(), ParseBoardError> {
    let mut suspect = None;
    if !letters_fix_the_width(rows) {
        suspect = unevenly_spaced_row(rows).or_else(|| row_with_room_for_a_cell(rows));
    }
    if rows.numbering == Numbering::None {
        suspect = suspect.or_else(|| blank_row(rows));
    }
    match suspect {
        Some(row) => Err(ParseBoardError::Spaces { at: row.at() }),
        None => Ok(()),
    }
}

/// The number of spaces between each two cells of `row`.
fn gaps(row: Span<'_>) -> impl Iterator<Item = usize> {
    let pieces = row.trim().text().split_terminator(|c| !is_space(c));
    pieces.skip(1).map(str::len)
}

fn first_gap(rows: &Rows<'_>) -> usize {
    rows.iter().flat_map(gaps).next().unwrap_or(0)
}

/// A row like `XO X`.
fn unevenly_spaced_row<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    let first = first_gap(rows);
    rows.iter().find(|&row| gaps(row).any(|gap| gap != first))
}

/// A row like `O   X`, or one with spaces before or after it, among rows with even gaps.
fn row_with_room_for_a_cell<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    let top = rows.iter().next()?;
    let gap = first_gap(rows);
    let is_small = symbols(top).count().min(rows.height()) < SMALLEST_SPACED_SIDE;
    if gap > 1 || (gap == 1 && is_small) {
        return Some(top);
    }
    // Between spaced cells or beside a row's number, one space is too narrow for a cell.
    let padding = if gap == 1 || rows.numbering != Numbering::None {
        " "
    } else {
        ""
    };
    let is_indented = |row: Span<'_>| row.text().starts_with(is_space);
    rows.iter().find(|&row| {
        let unpadded = row.without_prefix(padding).without_suffix(padding);
        unpadded != row.trim() || is_indented(row) != is_indented(top)
    })
}

/// A line of spaces anywhere, or an empty line between two rows.
fn blank_row<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    let has_spaces = |line: &Span<'_>| !line.without_prefix(rows.indent).text().is_empty();
    let of_spaces = rows
        .text
        .lines()
        .filter(has_spaces)
        .find(|line| line.is_blank());
    let between_rows = || {
        rows.text
            .trim()
            .lines()
            .skip(1)
            .find(|line| line.is_blank())
    };
    of_spaces.or_else(between_rows)
}

/// Whether every dash could be drawing, around a smaller board with no empty
/// cell: in rows like `-----`, or evenly between marks as in `X-O-X`.
fn could_be_a_full_board(rows: &Rows<'_>, k: usize) -> bool {
    let (mut width, mut height) = (0, 0);
    let mut joint = None;
    let mut is_below_a_rule = false;
    for row in rows.iter().map(Span::trim) {
        let is_rule = !row.text().contains(is_mark);
        if is_rule && is_below_a_rule {
            return false;
        }
        is_below_a_rule = is_rule;
        if is_rule {
            continue;
        }
        if !row.text().starts_with(is_mark) || !row.text().ends_with(is_mark) {
            return false;
        }
        for between_marks in row.text().split_terminator(is_mark).skip(1) {
            if *joint.get_or_insert(between_marks) != between_marks {
                return false;
            }
        }
        width = row.text().matches(is_mark).count();
        height += 1;
    }
    k <= width.max(height)
}
