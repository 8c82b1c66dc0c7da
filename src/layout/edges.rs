//! Where blanks are cells, whether the text shows where the board starts and ends.
//!
//! A blank outer column could be a gap or an indent, with the real column on the other
//! side: in a margin, or trimmed away.

use super::blanks::is_in_step;
use super::characters::{OPENERS, is_bar, is_mark};
use super::rows::Rows;
use super::separators::Separator;
use crate::text::Span;

/// Whether the marks of `rows` could as well be in other columns.
pub(super) fn could_shift(rows: &Rows<'_>) -> bool {
    if rows.any(|row| row.contains(OPENERS)) {
        // Quotes or brackets show each cell.
        false
    } else if let Some(separator) = Separator::first_in(rows) {
        number_leaves_doubt(rows, separator) || grid_could_be_a_frame(rows, separator)
    } else if rows.any(|row| row.contains('\t')) {
        number_leaves_doubt(rows, Separator::TAB) || tab_could_indent(rows)
    } else if rows.is_a_run() {
        run_could_be_a_row(rows)
    } else if rows.are_framed {
        frame_could_be_a_grid(rows) || frame_could_have_more_padding(rows)
    } else {
        could_be_spaced_otherwise(rows)
    }
}

/// Separators show the columns by their count, unless one of them may belong to a row's number.
fn number_leaves_doubt(rows: &Rows<'_>, separator: Separator) -> bool {
    let Some(row) = rows.with_marks().next() else {
        return false;
    };
    let (left, right) = rows.margins(row);
    if !left.text().contains(char::is_numeric) {
        return false;
    }
    let (starts_blank, ends_blank) = separator.blank_sides(rows);
    let is_closed = right.text().starts_with(|c| separator.is(c));
    let Some(number_and_gap) = left.text().strip_suffix(|c| separator.is(c)) else {
        // The first cell of `1   ,X,O,` may be a gap.
        return starts_blank && is_closed;
    };
    let number = number_and_gap.trim_end_matches(|c| separator.is_padding(c));
    if !ends_blank {
        false
    } else if is_closed {
        // The number of `1: :X:O::1` may have taken a separator for its colon.
        separator.is(':') && number.ends_with(':')
    } else if right.text().starts_with(char::is_numeric) {
        // The last cell of `1 |X|O| 1` may be a gap.
        true
    } else {
        // The gap of `1   | X | O | ` may be a cell, since the end is too short for one.
        let (before, after) = row.text().split_once(is_mark).unwrap_or_default();
        let gap = number_and_gap.len() - number.len();
        let ends_with_a_cell =
            spaces_at_end(row.text()) > spaces_at_end(before) && right.is_blank();
        gap > usize::from(after.starts_with(' ')) && !ends_with_a_cell
    }
}

/// In `1 ||  X    |`, the one field that has marks may be a whole row.
fn grid_could_be_a_frame<'a>(rows: &Rows<'a>, separator: Separator) -> bool {
    if !separator.is('|') && !separator.is(':') {
        return false;
    }
    let first_two = |row: Span<'a>| {
        let mut fields = row.text().split(|c| separator.is(c));
        [(); 2].map(|()| fields.next().unwrap_or_default())
    };
    let mut is_unlike_the_first = false;
    for row in rows.with_marks() {
        let [first, second] = first_two(row);
        let Some(place) = second.find(is_mark) else {
            return false;
        };
        let is_closed =
            rows.needed() > 2 || rows.margins(row).1.text().starts_with(|c| separator.is(c));
        if !is_closed || second.len() < rows.needed() || row.text().matches(is_mark).count() > 1 {
            return false;
        }
        // With three columns, both readings put a centred mark in the middle.
        let is_centered = rows.needed() == 3 && 2 * place + 1 == second.len();
        let has_a_margin = !rows.margins(row).0.is_blank();
        is_unlike_the_first |= has_a_margin && !is_centered && second.len() > first.len() + 1;
    }
    is_unlike_the_first || !marks_are_in_one_place(rows.with_marks().map(|row| first_two(row)[1]))
}

/// Where other fields have spaces in them, a first one without any may be an indent.
fn tab_could_indent(rows: &Rows<'_>) -> bool {
    let has_spaces = rows.any(|row| row.contains(' '));
    has_spaces && rows.all(|row| row.starts_with('\t')) && could_be_trimmed(rows)
}

/// Beside other lines, a run with few marks may be the only row that trimming left.
fn run_could_be_a_row(rows: &Rows<'_>) -> bool {
    let has_few_marks = rows.top().text().matches(is_mark).count() <= rows.size.width;
    let has_other_lines = rows.text.without_line_end().lines().count() > 1;
    has_few_marks && (rows.labels.is_some() || (has_other_lines && could_be_trimmed(rows)))
}

/// In `  |  X |  `, the blanks outside the bars may be cells.
fn frame_could_be_a_grid(rows: &Rows<'_>) -> bool {
    let (left, right) = rows.margins(rows.top());
    let after = right.text().strip_prefix(is_bar).unwrap_or_default();
    let has_room_before = left.text().chars().count() > 1;
    let has_room_after = after.starts_with(' ') && !after.contains(char::is_numeric);
    let is_narrow = rows.needed() <= 3;
    is_narrow
        && has_room_before
        && has_room_after
        && marks_are_in_one_place(rows.iter().map(Span::text))
}

/// `|  X O    |` may be spaced, or tight with two spaces of padding. Only a mark in the
/// very middle reads alike.
fn frame_could_have_more_padding(rows: &Rows<'_>) -> bool {
    let fits = |pitch: usize| {
        let length = 2 + (rows.needed() - 1) * pitch + 1 + 2;
        rows.all(|row| row.len() == length && row.ends_with("  ") && is_in_step(row, 2, pitch))
    };
    let is_off_center = |row: &str| {
        row.match_indices(is_mark)
            .any(|(place, _)| 2 * place + 1 != row.len())
    };
    (fits(1) || fits(2)) && rows.any(is_off_center)
}

/// ` XO` may be indented, and `X O` spaced. In `1 X  1`, the gap may be on either side.
fn could_be_spaced_otherwise(rows: &Rows<'_>) -> bool {
    let (left, right) = rows.margins(rows.top());
    if right.text().starts_with(char::is_numeric) {
        return left.text().ends_with([' ', '\t']);
    }
    let is_spaced = |pitch: usize| rows.all(|row| is_in_step(row, 0, pitch));
    let has_gaps = rows.all(|row| row.starts_with(' ')) || (2..rows.needed().min(5)).any(is_spaced);
    has_gaps && could_be_trimmed(rows)
}

/// Whether every row may have lost blanks at its end.
fn could_be_trimmed(rows: &Rows<'_>) -> bool {
    let ends_its_line = |row: Span<'_>| rows.margins(row).1.is_blank();
    rows.all(|row| row.ends_with(is_mark)) && rows.iter().all(ends_its_line)
}

/// Whether all marks are equally far from the start of their text.
fn marks_are_in_one_place<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let mut marks = texts.flat_map(|text| text.match_indices(is_mark));
    let first = marks.next().map(|(place, _)| place);
    marks.all(|(place, _)| Some(place) == first)
}

fn spaces_at_end(text: &str) -> usize {
    text.len() - text.trim_end_matches(' ').len()
}
