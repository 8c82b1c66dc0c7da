//! Faults in the labels of rows and columns, which make the reader take them for cells.

use super::counts::why_wrong_count;
use super::refused::{Refused, digits};
use crate::layout::blanks::has_blanks;
use crate::layout::characters::is_separator;
use crate::layout::empty_rows::is_empty_row;
use crate::layout::error::{Fault, LayoutError};
use crate::layout::labels::{
    Label, are_shuffled_labels, count_in_order, has_column_a, labelled_columns,
};
use crate::layout::row_labels::{LabelledRow, row_label};
use crate::layout::rows::Division;
use crate::layout::sheet::could_start_with_a_header;

/// Labels that do not fit are taken for a row. A lone line is a run of cells.
pub(super) fn fault_in_column_labels(refused: &Refused<'_>) -> Option<Fault> {
    let mut lines = refused.content(refused.parts.body).map(str::trim);
    let is_one_too_many = refused.is_miscounted() && !refused.are_labelled;
    for line in [lines.next()?, lines.last()?] {
        let (found, needed, at) = (labelled_columns(line), refused.size.width, refused.at(line));
        // A lone `1` or `a` is hardly meant as labels.
        if found == needed || found == 1 || !(is_one_too_many || has_column_a(line)) {
            continue;
        } else if found > 0 {
            return Some(LayoutError::ColumnCount { found, needed, at }.into());
        } else if are_shuffled_labels(line, needed) {
            return Some(LayoutError::ColumnLabels { at }.into());
        }
    }
    None
}

/// Labels that are out of order are taken for cells.
pub(super) fn fault_in_row_labels(refused: &Refused<'_>) -> Option<Fault> {
    let (rows, height) = (&refused.rows, refused.size.height);
    let all = rows.as_slice();
    let counts_down = |pair: &[&str]| Some(lone_label(pair[0])?.follows(lone_label(pair[1])?));
    if all.len() > 1 && all.windows(2).all(|pair| counts_down(pair) == Some(true)) {
        return Some(LayoutError::NumberedFromBottom.into());
    }
    let below_top = count_in_order(rows.iter().skip(1).map(lone_label));
    if let (Some(found @ 1..), true) = (below_top, labelled_columns(rows.top()) > 1) {
        // With a row too few, numbers above the columns are taken for one.
        return (found + 1 == height).then(|| why_wrong_count(refused, found).into());
    }
    let is_misnumbered =
        |&n: &usize| count_in_order(rows.iter().take(n + 1).map(row_label)).is_none();
    let at = refused.at(all[(0..all.len()).find(is_misnumbered)?].trim());
    let numbered = rows.iter().filter(|row| is_numbered(row)).count();
    let are_numbered = numbered > (all.len() / 2).max(1) && all.len() == height;
    (are_numbered && !refused.is_at_a_number()).then_some(LayoutError::RowNumbers { at }.into())
}

/// `1,2,3` is taken for a row if too few rows follow it, though they have no numbers.
pub(super) fn header_taken_for_a_row(refused: &Refused<'_>) -> Option<Fault> {
    let (rows, size) = (refused.rows.as_slice(), refused.size);
    let rows = &rows[rows.iter().position(|row| !is_empty_row(row))?..];
    let is_a_header = refused.rows.division == Division::Lines { header: None }
        && (2..=size.height).contains(&rows.len())
        && could_start_with_a_header(rows, size.width);
    is_a_header.then(|| why_wrong_count(refused, rows.len() - 1).into())
}

/// Row numbers on the right of the rows. Alone, they are taken for one more cell. If they repeat
/// those on the left, they are taken off, and any blank cells before them are lost too.
pub(super) fn labels_on_the_right(refused: &Refused<'_>) -> Option<Fault> {
    let Refused { rows, cells, .. } = refused;
    let numbers = rows.iter().map(|row| Label::of(last_number(row)));
    count_in_order(numbers).filter(|&count| count > 1 && !refused.is_at_a_number())?;
    let at = refused.at(last_number(rows.top()));
    if !last_number(cells.top()).is_empty() {
        Some(LayoutError::AfterRow { at }.into())
    } else {
        has_blanks(cells.iter(), cells.needed()).then_some(LayoutError::UnclearBlanks { at }.into())
    }
}

/// Whether `row` has a number for its label, and no digits in its cells.
pub(super) fn is_numbered(row: &str) -> bool {
    matches!(lone_label(row), Some(Label::Number(_)))
}

/// The label of a `row` that has no digits in its cells.
fn lone_label(row: &str) -> Option<Label> {
    let row = LabelledRow::of(row)?;
    let cells = row.before_repeat().unwrap_or(row.rest);
    Label::of(row.name).filter(|_| digits(cells).next().is_none())
}

/// The digits that `row` ends with.
fn last_number(row: &str) -> &str {
    let row = row.trim_end_matches(|c: char| c.is_whitespace() || is_separator(c));
    &row[row.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}
