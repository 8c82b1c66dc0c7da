//! Rows such as `,,`, which a spreadsheet saves around a board as well as in it.

use super::characters::{is_blank, is_cell_stroke, is_drawn, is_made_of, is_mark, is_wrapping};
use super::labels::{are_shuffled_labels, labelled_columns};
use super::lines::{filled_lines, only_filled_line, split_last_line, split_line};
use super::refusal::Refusal;
use super::scan;
use crate::text::Size;

fn is_field_end(c: char) -> bool {
    matches!(c, ',' | ';')
}

/// Whether `line` is like `,,`, `;;` or `"","",""`, or has nothing but tabs. It may be indented.
#[inline(never)]
pub(super) fn is_empty_row(line: &str) -> bool {
    let fields = line.trim_ascii();
    if fields.is_empty() {
        let tabs = line.trim_matches(' ');
        !tabs.is_empty() && tabs.bytes().all(|byte| byte == b'\t')
    } else {
        let is_an_end = |byte: u8| is_field_end(byte.into());
        fields.bytes().all(|byte| is_an_end(byte) || byte == b'"') && fields.bytes().any(is_an_end)
    }
}

/// The same without the rows of tabs. Beside a board of another layout, those are blank lines.
pub(super) fn is_visible_empty_row(line: &str) -> bool {
    is_empty_row(line) && !is_blank(line)
}

/// Whether a `line` without marks has a stroke for each cell of the board, as `---------` has.
pub(super) fn is_an_empty_run(line: &str, size: Size) -> bool {
    scan::count(line, is_cell_stroke) == size.area()
}

/// `body` without the empty rows at its ends, if its board can have no such row.
pub(super) fn without_foreign_empty_rows(body: &str, size: Size) -> &str {
    let inner = inside_empty_rows(body);
    if inner.len() == body.len() || could_have_empty_rows(inner, size) {
        body
    } else {
        inner
    }
}

fn inside_empty_rows(body: &str) -> &str {
    let (mut inner, mut rest) = (body, body);
    while let (line, Some(below)) = split_line(rest) {
        if is_visible_empty_row(line) {
            inner = below;
        } else if !is_blank(line) {
            break;
        }
        rest = below;
    }
    rest = inner;
    while let (Some(above), line) = split_last_line(rest) {
        if is_visible_empty_row(line) {
            inner = above;
        } else if !is_blank(line) {
            break;
        }
        rest = above;
    }
    inner
}

/// Whether the rows in `text` are like `X,,O`, with no labels and no spelt-out empty cells.
fn could_have_empty_rows(text: &str, size: Size) -> bool {
    let is_a_sheet_row = |line: &str| {
        let fields = scan::count_pieces(line, is_field_end);
        is_made_of(line, |c| is_mark(c) || is_field_end(c) || is_wrapping(c))
            && (size.width.max(2)..=size.width + 1).contains(&fields)
    };
    let are_labels =
        |line: &str| labelled_columns(line) == size.width || are_shuffled_labels(line, size.width);
    let fits = |line: &str| is_a_sheet_row(line) || is_drawn(line) || are_labels(line);
    filled_lines(text).all(fits)
        && scan::count_of(text, '/') == 0
        && !only_filled_line(text).is_some_and(|line| is_an_empty_run(line, size))
}

/// The `lines` without those empty rows at their ends that a board of this `height` has no room
/// for. It refuses to choose between the top and the bottom, which would move the marks.
pub(super) fn without_spare_empty_rows<'a, 'l>(
    lines: &'l [&'a str],
    height: usize,
) -> Result<&'l [&'a str], Refusal<'a>> {
    if lines.len() <= height {
        return Ok(lines);
    }
    let is_filled = |line: &&str| !is_empty_row(line);
    let (Some(first), Some(last)) = (
        lines.iter().position(is_filled),
        lines.iter().rposition(is_filled),
    ) else {
        return Ok(&lines[..height]);
    };
    if last - first + 1 >= height {
        return Ok(&lines[first..=last]);
    }
    // The board must hold every filled row, and lie within the lines.
    let highest_top = (last + 1).saturating_sub(height);
    let lowest_top = first.min(lines.len() - height);
    if highest_top == lowest_top {
        Ok(&lines[highest_top..][..height])
    } else {
        Err(Refusal::EmptyRow(lines[highest_top]))
    }
}
