//! The check beside the four steps: that no row of a spreadsheet was swapped for one from outside.
//!
//! A spreadsheet saves from its first cell to its last used one. So it keeps a spacer above the
//! board, and drops the board's empty last rows. A row is lost too if a remark beside it makes it
//! pass for a title or caption. Either way, an empty row from outside would make up the count.

use super::characters::field_end_of;
use super::empty_rows::is_empty_row;
use super::labels::{has_column_a, labelled_columns};
use super::lines::{filled_lines, lines, split_around};
use super::refusal::Refusal;
use super::rows::{Division, Rows};
use super::scan;
use super::surroundings::Parts;
use super::words::{before_first_word, count_fields, is_fence};
use crate::text::offset_in;

/// Refuses `rows` if another choice of lines from these `parts` is as honest a reading.
pub(super) fn check_for_swaps<'a>(rows: &Rows<'a>, parts: Parts<'a>) -> Result<(), Refusal<'a>> {
    let (Division::Lines { .. }, Some(bottom)) = (rows.division, rows.as_slice().last()) else {
        return Ok(());
    };
    let top = rows.top();
    let above = &parts.body[..offset_in(parts.body, top)];
    let is_plain = above.is_empty() && parts.title.is_empty() && parts.caption.is_empty();
    // A header shows where the board starts.
    if is_plain || has_labels(above) || rows.is_a_run() {
        return Ok(());
    }
    let Some(separator) = field_end_of(top) else {
        return Ok(());
    };
    let width = rows.size.width;
    let columns = Columns { separator, width };

    if is_empty_row(bottom) {
        columns.check_for_remarks(parts.title)?;
    }
    if !is_empty_row(top) && !could_start_with_a_header(rows.as_slice(), width) {
        return Ok(());
    }
    columns.check_for_remarks(parts.caption)?;

    let is_from_a_spreadsheet =
        columns.has_padded_line(parts.title) || columns.has_padded_line(above);
    // A closing fence is no part of the sheet, and nor is anything after it.
    let has_a_caption = !filled_lines(parts.caption).next().is_none_or(is_fence);
    let has_a_footer = has_labels(split_around(parts.body, bottom).1);
    let ends_with_a_filled_row = !is_empty_row(bottom) && !has_a_footer && !has_a_caption;
    if is_from_a_spreadsheet && ends_with_a_filled_row {
        return Err(Refusal::Spacer(top));
    }
    Ok(())
}

/// What stands between the fields of the board's rows, and how many of those there are.
struct Columns {
    separator: char,
    width: usize,
}

impl Columns {
    /// Refuses a line with a whole row's fields before its first word, but not `a,b,c,Remarks`.
    fn check_for_remarks<'a>(&self, words: &'a str) -> Result<(), Refusal<'a>> {
        for line in lines(words) {
            let start = before_first_word(line).unwrap_or_default();
            if count_fields(start, self.separator) >= self.width && !has_column_a(start) {
                return Err(Refusal::Remark(line));
            }
        }
        Ok(())
    }

    /// Whether a line is filled up to the width of a row, as `Puzzle 1,,` and `,,` are.
    fn has_padded_line(&self, text: &str) -> bool {
        lines(text).any(|line| {
            let mut unquoted = line.chars().filter(|&c| c != '"');
            let ends = [unquoted.next(), unquoted.next_back()];
            ends.contains(&Some(self.separator))
                && scan::count_of(line, self.separator) + 1 >= self.width
        })
    }
}

/// Whether the top row is like `1,2,3`, and no number below shows that those are empty cells.
pub(super) fn could_start_with_a_header(rows: &[&str], width: usize) -> bool {
    let [top, others @ ..] = rows else {
        return false;
    };
    let has_a_number = |row: &&str| scan::has(row, |c| c.is_ascii_digit());
    labelled_columns(top) == width && !others.iter().any(has_a_number)
}

/// Beside the rows, a body has letters and digits only in the labels of the columns.
fn has_labels(beside_rows: &str) -> bool {
    scan::has(beside_rows, char::is_alphanumeric)
}
