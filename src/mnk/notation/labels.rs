//! The letters that label a board's columns, and the numbers that label its rows.

use super::board_error::ParseBoardError;
use super::symbols::{gaps, is_mark, is_space, split_rows, symbols};
use crate::mnk::geometry::MAX_SIDE;
use crate::text::{Span, column_letter, read_number};

/// How the rows are numbered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbering {
    None,
    /// `1 X O`, `1: X O` or `1) X O`
    Plain,
    /// `1. X O`, where the dot is not a cell.
    Dotted,
}

/// The cells of a numbered `row`, without the space that sets its number off.
pub(super) fn without_numbers(row: Span<'_>, numbering: Numbering) -> Span<'_> {
    let mut cells = NumberedRow::of(row).cells;
    if numbering == Numbering::Dotted {
        cells = cells.without_prefix(".");
    }
    cells.without_prefix(" ")
}

/// `text` without a first or last line of column letters, and how many columns they name.
pub(super) fn without_column_letters(
    mut text: Span<'_>,
) -> Result<(Span<'_>, Option<usize>), ParseBoardError> {
    let mut columns = None;
    if let Some((top, below)) = text.trim_start().split_once(|c| c == '\n') {
        columns = count_column_letters(top)?;
        if columns.is_some() {
            text = below;
        }
    }
    if let Some((above, bottom)) = text.trim_end().rsplit_once(|c| c == '\n') {
        if let Some(count) = count_column_letters(bottom)? {
            if columns.is_some_and(|at_top| at_top != count) {
                return Err(ParseBoardError::Label {
                    at: bottom.trim().at(),
                });
            }
            (text, columns) = (above, Some(count));
        }
    }
    Ok((text, columns))
}

/// How many columns `line` names, or `None` if it is a row.
fn count_column_letters(line: Span<'_>) -> Result<Option<usize>, ParseBoardError> {
    let line = line.trim();
    if !line.text().starts_with(['a', 'A']) {
        return Ok(None);
    }
    for (col, (found, span)) in symbols(line).enumerate() {
        if !found.is_ascii_alphabetic() {
            return Err(ParseBoardError::Character {
                found,
                at: span.at(),
            });
        }
        if col == MAX_SIDE || found.to_ascii_lowercase() != column_letter(col) {
            return Err(ParseBoardError::Label { at: span.at() });
        }
    }
    Ok(Some(symbols(line).count()))
}

/// Refuses numbers that stand for the marks, and numbers that label the columns.
pub(super) fn check_digits(
    text: Span<'_>,
    lettered_columns: Option<usize>,
) -> Result<(), ParseBoardError> {
    let is_a_number = |word: Span<'_>| {
        let (digits, rest) = word.without_prefix("-").split_while(|c| c.is_ascii_digit());
        !digits.is_blank() && rest.is_blank()
    };
    let words = || split_rows(text).flat_map(Span::words);
    // Under column letters, a lone number is the label of a blank row.
    let labels = lettered_columns.map_or(0, |_| split_rows(text).count());
    if words().all(is_a_number) && words().count() > labels {
        return Err(ParseBoardError::NumbersForMarks);
    }
    let outer_lines = [text.trim().lines().next(), text.trim().lines().last()];
    match outer_lines
        .into_iter()
        .flatten()
        .find(|&line| is_column_numbers(line))
    {
        Some(line) => Err(ParseBoardError::Label {
            at: line.trim().at(),
        }),
        None => Ok(()),
    }
}

/// Whether `line` is `1 2 3` or `0 1 2`.
fn is_column_numbers(line: Span<'_>) -> bool {
    let counts_from = |start: usize| {
        let mut words = line.words().zip(start..);
        words.all(|(word, number)| read_number(word.text()) == Some(number))
    };
    line.words().count() > 1 && (counts_from(0) || counts_from(1))
}

/// A row cut into its cells and the digits on each side, which may be empty.
struct NumberedRow<'a> {
    left: Span<'a>,
    cells: Span<'a>,
    right: Span<'a>,
}

impl<'a> NumberedRow<'a> {
    fn of(row: Span<'a>) -> Self {
        let (left, rest) = row.trim_start().split_while(|c| c.is_ascii_digit());
        let rest = rest.without_prefix(":").without_prefix(")");
        if let Some((cells, right)) = rest.trim_end().rsplit_once(is_space) {
            // A last 0 is far more likely to be meant for O.
            if read_number(right.text()) > Some(0) {
                return Self { left, cells, right };
            }
        }
        let (cells, right) = rest.split_at(rest.text().len());
        Self { left, cells, right }
    }

    fn number(&self) -> Option<usize> {
        read_number(self.left.text())
    }
}

pub(super) fn numbering_of(text: Span<'_>, lettered_columns: Option<usize>) -> Numbering {
    let is_numbered = match lettered_columns {
        Some(_) => numbered_rows(text).any(|row| row.number() > Some(0)),
        None => are_numbered_beyond_doubt(text),
    };
    if !is_numbered {
        Numbering::None
    } else if dots_end_the_numbers(text, lettered_columns) {
        Numbering::Dotted
    } else {
        Numbering::Plain
    }
}

/// Whether the dot in `1. X O` belongs to the number, and is not the row's first cell.
fn dots_end_the_numbers(text: Span<'_>, lettered_columns: Option<usize>) -> bool {
    let rows = || numbered_rows(text).map(|row| row.cells);
    if !rows().all(|row| row.text().starts_with('.')) {
        return false;
    }
    // In a lone row, `1..X` could as well have one cell too many.
    let is_spaced = |row: Span<'_>| row.words().all(|word| word.text().len() == 1);
    let is_clear = rows().count() > 1 || rows().all(is_spaced);
    let Some(width) = lettered_columns else {
        return is_clear;
    };
    let overflows_with_the_dot = |row: Span<'_>| symbols(row).count() > width;
    (is_clear && rows().all(overflows_with_the_dot)) || spaces_could_fill_the_width(text, width)
}

/// Whether rows like `1. X O ` have no empty cell but the dot, which may then only seem
/// to fill the `width` that a space does.
fn spaces_could_fill_the_width(text: Span<'_>, width: usize) -> bool {
    let rows = || numbered_rows(text).map(|row| row.cells);
    let has_only_marks = |row: Span<'_>| symbols(row).skip(1).all(|(c, _)| is_mark(c));
    let gap = rows().flat_map(gaps).next().unwrap_or(0);
    let could_hide_a_cell = |row: Span<'_>| {
        let is_short = symbols(row).count() < width;
        let ends_in_a_space = row != row.trim_end();
        is_short || ends_in_a_space || gaps(row).any(|other| other != gap)
    };
    width > 1 && rows().all(has_only_marks) && rows().any(could_hide_a_cell)
}

fn numbered_rows(text: Span<'_>) -> impl Iterator<Item = NumberedRow<'_>> {
    split_rows(text).map(NumberedRow::of)
}

/// Without column letters, a digit could also be a program's way to write a cell.
fn are_numbered_beyond_doubt(text: Span<'_>) -> bool {
    let stands_apart = |row: NumberedRow<'_>| {
        row.number().is_some() && row.cells.without_prefix(".").text().starts_with(is_space)
    };
    let has_marks = text.text().contains(is_mark);
    let mut numbers = numbered_rows(text).filter_map(|row| row.number());
    let are_not_cells = match (numbers.next(), numbers.next(), numbers.next()) {
        // `1 X O` could be a row whose empty cells are numbered.
        (Some(1), None, _) => has_marks && text.text().contains(['.', '-', '_']),
        // `1 . .` over `2 . .` could be one mark of each player.
        (Some(first), Some(second), third) => {
            first.abs_diff(second) == 1 && (has_marks || third.is_some())
        }
        _ => false,
    };
    are_not_cells && numbered_rows(text).all(stands_apart)
}

pub(super) fn check_row_numbers(text: Span<'_>) -> Result<(), ParseBoardError> {
    for (row, expected) in numbered_rows(text).zip(1..) {
        if row.number() != Some(expected) {
            return Err(ParseBoardError::Label { at: row.left.at() });
        }
        if !row.right.is_blank() && read_number(row.right.text()) != Some(expected) {
            return Err(ParseBoardError::Label { at: row.right.at() });
        }
    }
    Ok(())
}
