//! Making sure that the empty cells of a text are empty cells, and that none is hidden.
//!
//! A board can have any size, so a border or a space that is taken for the wrong
//! thing gives another valid board.

use super::board_error::ParseBoardError;
use super::joint::Joint;
use super::labels::Numbering;
use super::rows::Rows;
use super::symbols::{gaps, is_mark, is_space, symbols};
use crate::text::Span;

/// Below this width or height, a space is more likely an empty cell than a gap.
const SMALLEST_SPACED_SIDE: usize = 3;

/// A wider gap, as in `O   X`, is how spaced cells show an empty one.
const WIDEST_GAP: usize = 2;

/// Checks `rows`, which hold only marks, spaces, `.`, `-` and `_`.
pub(super) fn check_empty_cells(rows: &Rows<'_>, k: usize) -> Result<(), ParseBoardError> {
    let mut empties = rows.iter().flat_map(symbols).filter(|&(c, _)| !is_mark(c));
    let Some((first, first_span)) = empties.next() else {
        return match row_that_could_hide_a_cell(rows).or_else(|| blank_row(rows)) {
            Some(row) => Err(ParseBoardError::Spaces { at: row.at() }),
            None => Ok(()),
        };
    };
    if rows.is_one_line {
        return Ok(());
    }
    if let Some((found, span)) = empties.find(|&(c, _)| c != first) {
        return Err(ParseBoardError::MixedEmpties {
            first,
            found,
            at: span.at(),
        });
    }
    let has_dots_for_empties = first == '.';
    let has_letters_and_numbers = rows.letters_fix_the_width() && rows.numbering != Numbering::None;
    if has_dots_for_empties || has_letters_and_numbers {
        return Ok(());
    }
    // Like `-----` over `X - O`.
    let has_a_rule_over_spaced_cells = first == '-' && unevenly_spaced_row(rows).is_some();
    if has_a_rule_over_spaced_cells || could_be_a_full_board(rows, k) {
        return Err(ParseBoardError::Lines {
            found: first,
            at: first_span.at(),
        });
    }
    Ok(())
}

/// Among rows of nothing but marks, one whose spaces may be more than gaps and padding.
fn row_that_could_hide_a_cell<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    if rows.letters_fix_the_width() {
        return None;
    }
    let shorter_side = symbols(rows.iter().next()?).count().min(rows.height());
    let is_3x3_or_larger = shorter_side >= SMALLEST_SPACED_SIDE;
    let widest_gap = if is_3x3_or_larger { WIDEST_GAP } else { 0 };
    let has_too_wide_a_gap = |&row: &Span<'_>| gaps(row).any(|gap| gap > widest_gap);
    if let Some(row) = unevenly_spaced_row(rows).or_else(|| rows.iter().find(has_too_wide_a_gap)) {
        return Some(row);
    }
    let has_as_many_marks_in_each_row = rows.width().is_ok();
    if has_as_many_marks_in_each_row && rows.is_one_line {
        row_lined_up_between_slashes(rows)
    } else if has_as_many_marks_in_each_row && is_3x3_or_larger {
        shifted_row(rows.iter())
    } else {
        padded_row(rows)
    }
}

/// A row like ` XO` or `XO `, with a space at either end.
fn padded_row<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    // A number on the left may be matched by a space on the right.
    let has_bare_numbers = rows.numbering != Numbering::None && rows.lettered_columns.is_none();
    let padding = if has_bare_numbers { " " } else { "" };
    rows.iter()
        .find(|row| row.without_suffix(padding).text() != row.trim().text())
}

/// A row like `XO X`, with a gap that is unlike the first one.
fn unevenly_spaced_row<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    let first = rows.iter().flat_map(gaps).next()?;
    rows.iter().find(|&row| gaps(row).any(|gap| gap != first))
}

/// A row that is indented unlike the first.
fn shifted_row<'a>(mut rows: impl Iterator<Item = Span<'a>>) -> Option<Span<'a>> {
    let indent = |row: Span<'_>| row.split_while(is_space).0.text().len();
    let top = rows.next()?;
    rows.find(|&row| indent(row) != indent(top))
}

/// A shifted row in a text like `X  / O /  X`, whose spaces make the rows equally long.
fn row_lined_up_between_slashes<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    shifted_row(Joint::of(rows)?.taken_off(rows))
}

/// A line of spaces anywhere, or an empty line between two rows that have no numbers.
fn blank_row<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    if rows.is_one_line || rows.numbering != Numbering::None {
        return None;
    }
    let has_spaces = |line: &Span<'_>| !line.without_prefix(rows.indent).text().is_empty();
    let with_spaces = rows.text.lines().filter(has_spaces);
    let between_rows = rows.text.trim().lines().skip(1);
    with_spaces.chain(between_rows).find(|line| line.is_blank())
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
        let has_a_mark_at_each_end =
            row.text().starts_with(is_mark) && row.text().ends_with(is_mark);
        if !has_a_mark_at_each_end {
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
