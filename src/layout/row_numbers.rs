//! The numbers that label the rows.

use super::characters::{CLOSERS, OPENERS, is_bar, is_separator};
use super::error::LayoutError;
use super::rows::Rows;
use crate::text::{Span, read_number};

/// The number that `row` starts with, and the rest. A dot after the number is left on.
pub(super) fn split_number(row: Span<'_>) -> Option<(usize, Span<'_>)> {
    let start = row.text().trim_ascii_start();
    let start = start
        .strip_prefix(is_bar)
        .unwrap_or(start)
        .trim_ascii_start();
    let start = start.strip_prefix(OPENERS).unwrap_or(start);
    let (digits, rest) = start.split_at(start.bytes().take_while(u8::is_ascii_digit).count());
    let number = read_number(digits)?;
    let rest = rest
        .strip_prefix(|c| c == ':' || CLOSERS.contains(&c))
        .unwrap_or(rest);
    Some((number, row.split_at(row.text().len() - rest.len()).1))
}

/// What stands between the numbers of a `row` that has the same one at both ends.
pub(super) fn between_numbers(row: Span<'_>) -> Option<Span<'_>> {
    let (number, rest) = split_number(row)?;
    let (cells, repeat) = split_last_digits(rest);
    (read_number(repeat.text())? == number).then_some(cells)
}

fn split_last_digits(row: Span<'_>) -> (Span<'_>, Span<'_>) {
    let (end, _) = row.split_last_while(|c| is_bar(c) || c.is_ascii_whitespace());
    end.split_last_while(|c| c.is_ascii_digit())
}

/// The rows without their numbers, or `None` if they have none.
pub(super) fn without_numbers<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    if rows.is_a_run() || first_misnumbered(rows).is_some() {
        return None;
    }
    let mut cells = rows.clone();
    cells.follow_numbers = true;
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
    if numbers_end_with(&cells, is_separator)
        && cells.all(|row| row.matches(is_separator).count() == 1)
    {
        cells.change_each(|row| Some(row.split_once(is_separator)?.1));
    }
    Some(cells)
}

/// The first row that does not start with its number, counted from 0 or 1.
fn first_misnumbered<'a>(rows: &Rows<'a>) -> Option<Span<'a>> {
    let number = |row: Span<'_>| Some(split_number(row)?.0);
    let first = usize::from(number(rows.top()) != Some(0));
    let mut numbered = rows.iter().zip(first..);
    let (row, _) = numbered.find(|&(row, n)| number(row) != Some(n))?;
    Some(row)
}

/// Whether a separator follows the numbers so closely that no blank cell fits between them.
pub(super) fn numbers_end_with(rows: &Rows<'_>, is_separator: impl Fn(char) -> bool) -> bool {
    rows.follow_numbers
        && rows.all(|row| row.trim_start_matches(' ').starts_with(&is_separator))
        && !rows.all(|row| row.starts_with("  "))
}

/// What is wrong with the numbers of `rows` that could not be read, if they seem to have some.
pub(super) fn fault_in_numbers(rows: &Rows<'_>) -> Option<LayoutError> {
    let wrong = first_misnumbered(rows).filter(|_| !rows.is_a_run())?;
    // A number with no other digit after it is no cell.
    let labels = rows.iter().filter_map(|row| {
        let (number, rest) = split_number(row)?;
        let cells = between_numbers(row).unwrap_or(rest).text();
        let has_digits = cells.contains(|c: char| c.is_ascii_digit());
        (!cells.is_empty() && !has_digits).then_some(number)
    });
    if labels.clone().count() <= (rows.iter().len() / 2).max(1) {
        let at = split_last_digits(rows.top()).1.at();
        are_numbered_on_the_right(rows).then_some(LayoutError::AfterRow { at })
    } else if labels.is_sorted_by(|upper, lower| upper > lower) {
        Some(LayoutError::NumberedFromBottom)
    } else {
        let at = wrong.trim().at();
        Some(LayoutError::RowNumbers { at })
    }
}

fn are_numbered_on_the_right(rows: &Rows<'_>) -> bool {
    let ends_with =
        |(row, n): (Span<'_>, usize)| read_number(split_last_digits(row).1.text()) == Some(n);
    rows.iter().zip(0..).all(ends_with) || rows.iter().zip(1..).all(ends_with)
}
