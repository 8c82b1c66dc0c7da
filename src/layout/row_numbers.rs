//! The numbers that label the rows.

use super::characters::{CLOSERS, OPENERS, is_bar, is_separator};
use super::error::LayoutError;
use super::rows::Rows;
use crate::text::{Span, read_number};

/// The number that `row` starts with, and the rest. A dot after the number is left on.
pub(super) fn split_number(row: Span<'_>) -> Option<(usize, Span<'_>)> {
    let start = row.trim_start().without_first(is_bar).trim_start();
    let start = start.without_first(|c| OPENERS.contains(&c));
    let (digits, rest) = start.split_while(|c| c.is_ascii_digit());
    let rest = rest.without_first(|c| c == ':' || CLOSERS.contains(&c));
    Some((read_number(digits.text())?, rest))
}

/// What stands between the numbers of a `row` that has the same one at both ends.
pub(super) fn between_numbers(row: Span<'_>) -> Option<Span<'_>> {
    let (number, rest) = split_number(row)?;
    let (end, _) = rest.split_last_while(|c| is_bar(c) || c.is_ascii_whitespace());
    let (cells, repeat) = end.split_last_while(|c| c.is_ascii_digit());
    (read_number(repeat.text())? == number).then_some(cells)
}

/// The rows without their numbers, or `None` if they have none.
pub(super) fn without_numbers<'a>(rows: &Rows<'a>) -> Result<Option<Rows<'a>>, LayoutError> {
    if rows.is_a_run() {
        return Ok(None);
    }
    let number = |row: Span<'_>| Some(split_number(row)?.0);
    let first = usize::from(number(rows.top()) != Some(0));
    let mut numbered = rows.iter().zip(first..);
    if let Some((wrong, _)) = numbered.find(|&(row, n)| number(row) != Some(n)) {
        return check_not_labels(rows, wrong).map(|()| None);
    }
    let mut cells = rows.clone();
    cells.are_numbered = true;
    if rows.iter().all(|row| between_numbers(row).is_some()) {
        cells.change_each(between_numbers);
    } else {
        cells.change_each(|row| Some(split_number(row)?.1));
    }
    // Only in `1.XO`, on a board three wide, is the dot a cell.
    let is_tight = |row: &str| row.len() == rows.size.width && !row.contains(' ');
    if cells.all(|row| row.starts_with('.')) && !cells.all(is_tight) {
        cells.change_each(|row| Some(row.without_prefix(".")));
    }
    // In `1 | X O .` the only bar sets the number off.
    if numbers_have_a_separator(&cells) && cells.all(|row| row.matches(is_separator).count() == 1) {
        cells.change_each(|row| Some(row.split_once(is_separator)?.1));
    }
    Ok(Some(cells))
}

/// Whether a separator follows the numbers so closely that no blank cell fits between them.
pub(super) fn numbers_have_a_separator(rows: &Rows<'_>) -> bool {
    let starts_with_one = |row: &str| row.starts_with(|c| is_separator(c) || c == '\t');
    rows.are_numbered
        && rows.all(|row| starts_with_one(row.trim_start_matches(' ')))
        && !rows.all(|row| row.starts_with("  "))
}

/// Numbers that start most rows, with no other digit after them, are labels out of order.
fn check_not_labels(rows: &Rows<'_>, wrong: Span<'_>) -> Result<(), LayoutError> {
    let numbers = rows.iter().filter_map(|row| {
        let (number, rest) = split_number(row)?;
        let cells = between_numbers(row).unwrap_or(rest).text();
        let has_digits = cells.contains(|c: char| c.is_ascii_digit());
        (!cells.is_empty() && !has_digits).then_some(number)
    });
    if numbers.clone().count() <= (rows.iter().len() / 2).max(1) {
        return Ok(());
    } else if numbers.is_sorted_by(|upper, lower| upper > lower) {
        return Err(LayoutError::NumberedFromBottom);
    }
    let at = wrong.trim().at();
    Err(LayoutError::RowNumbers { at })
}
