//! Lines beside a board that are neither rows nor words, and slashes that join no rows.

use super::refused::{Refused, are_alike};
use crate::layout::characters::{is_mark, is_mark_or_cell_stroke, is_separator, length};
use crate::layout::empty_rows::is_empty_row;
use crate::layout::error::{Fault, LayoutError};
use crate::layout::labels::labelled_columns;
use crate::layout::lines::{filled_lines, lines, split_around};
use crate::layout::refusal::Refusal;
use crate::layout::rows::LONGEST_SIDE;
use crate::layout::scan;
use crate::layout::steps::read_body;
use crate::layout::surroundings::Parts;
use crate::layout::words::before_first_word;

/// A board that was copied from a program's comment.
pub(super) fn comment_signs(refused: &Refused<'_>) -> Option<Fault> {
    let mut lines = filled_lines(refused.parts.body).map(str::trim_ascii_start);
    let at = refused.at(lines.find(|line| line.starts_with("//"))?);
    Some(LayoutError::Comment { at }.into())
}

/// A first or last line, such as a date, that is unlike the rows and alone keeps them from
/// being read.
pub(super) fn line_that_is_no_row(refused: &Refused<'_>) -> Option<Fault> {
    if matches!(refused.refusal, Refusal::EmptyRow(_)) {
        return None;
    }
    let (body, size) = (refused.parts.body, refused.size);
    let (first, last) = (filled_lines(body).next()?, filled_lines(body).last()?);
    let (below_first, above_last) = (split_around(body, first).1, split_around(body, last).0);
    let cells = &mut [None; LONGEST_SIDE * LONGEST_SIDE][..size.area()];
    let mut are_to_blame = |lines: &[&str], others: &str| {
        let others = Parts::of(others, size);
        let is_no_row = |line: &&str| {
            labelled_columns(line) != size.width && !could_be_a_row(line, others.body, size.width)
        };
        read_body(others, size, cells).is_ok() && lines.iter().all(is_no_row)
    };
    let between = (filled_lines(body).count() > 2).then(|| split_around(below_first, last).0);
    let line = if are_to_blame(&[last], above_last) {
        last
    } else if are_to_blame(&[first], below_first)
        || between.is_some_and(|rows| are_to_blame(&[first, last], rows))
    {
        first
    } else {
        return None;
    };
    let at = refused.at(line);
    Some(LayoutError::NotARow { at }.into())
}

/// No error may advise taking out such a `line`. That the other `rows` are read without it proves
/// little, since an empty row, a rule or a header can make up for it.
fn could_be_a_row(line: &str, rows: &str, width: usize) -> bool {
    let is_a_stand_in = |row: &str| is_empty_row(row) || labelled_columns(row) == width;
    let rows_have_a_stand_in = !scan::has(rows, is_mark) || lines(rows).any(is_a_stand_in);
    (scan::has(line, is_mark) && rows_have_a_stand_in)
        || has_a_row_of_cells(line, width)
        || starts_with_the_fields(line, width)
        || is_a_row_with_a_slip(line, rows)
}

/// Whether `line` has a mark, and a cell for each column before any words.
fn has_a_row_of_cells(line: &str, width: usize) -> bool {
    let start = before_first_word(line).unwrap_or(line);
    scan::has(start, is_mark) && scan::count(start, is_mark_or_cell_stroke) >= width
}

/// Whether `line` starts with a short field for each column, as `,,,!` does.
fn starts_with_the_fields(line: &str, width: usize) -> bool {
    let is_an_end = |c: char| is_separator(c) || c == '\t';
    let is_short = |field: &&str| scan::count(field, |c| !matches!(c, ' ' | '"')) <= 2;
    let fields = scan::split(line, is_an_end).take_while(is_short);
    scan::has(line, is_an_end) && fields.count() >= width
}

/// Whether `line` is as wide as one of these `rows`, with at most one slip among its signs.
fn is_a_row_with_a_slip(line: &str, rows: &str) -> bool {
    let is_new =
        |c: &char| !is_mark(*c) && !matches!(c, '.' | ' ') && scan::count_of(rows, *c) == 0;
    let has_the_width = filled_lines(rows)
        .take(LONGEST_SIDE)
        .any(|row| are_alike(line, row));
    // The first signs are enough to tell, and keep the time in step with the text.
    has_the_width && line.chars().take(4 * LONGEST_SIDE).filter(is_new).count() <= 1
}

/// Slashes join rows only on a line that has them all, and stands alone.
pub(super) fn slash_among_lines(refused: &Refused<'_>) -> Option<Fault> {
    let slash = refused
        .rows
        .iter()
        .find_map(|row| scan::first(row, |c| c == '/'))?;
    let lines = filled_lines(refused.parts.body);
    // The slashes of `X/O/.` stand between cells.
    let has_all_rows = |line: &str| {
        scan::count_pieces(line, |c| c == '/') == refused.size.height
            && scan::split(line, |c| c == '/').all(|row| length(row) >= refused.size.width)
    };
    if !lines.clone().any(has_all_rows) {
        let at = refused.at(slash);
        return Some(LayoutError::Separators { at }.into());
    }
    // Either other lines stand beside the board, or another board does.
    let extra = lines.clone().find(|line| !has_all_rows(line));
    if extra.is_some_and(|line| has_a_row_of_cells(line, refused.size.width)) {
        return None;
    }
    let at = refused.at(extra.or(lines.skip(1).last())?);
    Some(LayoutError::NotARow { at }.into())
}
