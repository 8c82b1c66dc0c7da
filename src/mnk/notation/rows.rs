//! Cutting a board's text into rows, and taking their labels off.

use super::board_error::ParseBoardError;
use crate::mnk::geometry::MAX_SIDE;
use crate::text::{Span, column_letter, read_number};

/// The rows of a board's text, whatever their cells hold.
pub(super) struct Rows<'a> {
    /// The lines between the column letters above and those below.
    pub(super) text: Span<'a>,
    /// What stands before `k=` on a line of its own. Rows may share it.
    pub(super) indent: &'a str,
    /// How many columns have a letter, if any do.
    pub(super) lettered_columns: Option<usize>,
    pub(super) numbering: Numbering,
}

/// How the rows are numbered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbering {
    None,
    /// `1 X O`, `1: X O` or `1) X O`
    Plain,
    /// `1. X O`, where the dot is not a cell.
    Dotted,
}

impl<'a> Rows<'a> {
    /// The rows in `text`, which is all that stands before `k=`.
    pub(super) fn of(text: Span<'a>) -> Result<Self, ParseBoardError> {
        // A lone CR would hide the labels, and be blamed on one of them.
        if let Some((found, span)) = text
            .trim()
            .lines()
            .flat_map(Span::chars)
            .find(|&(c, _)| c == '\r')
        {
            return Err(ParseBoardError::Character {
                found,
                at: span.at(),
            });
        }
        let (text, indent) = match text.rsplit_once(|c| c == '\n') {
            Some((above, indent)) if indent.is_blank() => (above, indent.text()),
            _ => (text.without_suffix(" "), ""),
        };
        let (text, lettered_columns) = without_column_letters(text)?;
        let numbering = numbering_of(text, lettered_columns);
        if numbering != Numbering::None {
            check_row_numbers(text)?;
        }
        Ok(Self {
            text,
            indent,
            lettered_columns,
            numbering,
        })
    }

    /// The cells of each row, with any spaces around them.
    pub(super) fn iter(&self) -> impl Iterator<Item = Span<'a>> {
        split_rows(self.text).map(|row| match self.numbering {
            Numbering::None => row.without_prefix(self.indent),
            Numbering::Plain => NumberedRow::of(row).cells,
            Numbering::Dotted => NumberedRow::of(row).cells.without_prefix("."),
        })
    }

    pub(super) fn height(&self) -> usize {
        self.iter().count()
    }

    /// How many cells every row has.
    pub(super) fn width(&self) -> Result<usize, ParseBoardError> {
        let mut width = self.lettered_columns;
        for row in self.iter() {
            let found = symbols(row).count();
            let needed = *width.get_or_insert(found);
            if found != needed {
                let at = row.trim().at();
                return Err(ParseBoardError::RowLength { found, needed, at });
            }
        }
        Ok(width.unwrap_or(0))
    }
}

pub(super) fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

pub(super) fn is_mark(c: char) -> bool {
    matches!(c, 'X' | 'x' | 'O' | 'o')
}

/// The characters other than spaces.
pub(super) fn symbols(text: Span<'_>) -> impl Iterator<Item = (char, Span<'_>)> {
    text.chars().filter(|&(c, _)| !is_space(c))
}

fn split_rows(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let filled = text.lines().filter(|line| !line.is_blank());
    filled.flat_map(|line| line.split(|c| c == '/'))
}

/// `text` without a first or last line of column letters, and how many columns they name.
fn without_column_letters(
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
    if is_column_numbers(line) {
        return Err(ParseBoardError::Label { at: line.at() });
    }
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

fn numbering_of(text: Span<'_>, lettered_columns: Option<usize>) -> Numbering {
    let rows = || split_rows(text).map(NumberedRow::of);
    let is_dotted = |row: NumberedRow<'_>| {
        let has_room = |width: usize| symbols(row.cells).count() > width;
        // In a lone row, `1..X` could as well have one cell too many.
        let is_spaced = row.cells.words().all(|word| word.text().len() == 1);
        let is_clear = is_spaced || rows().nth(1).is_some();
        row.cells.text().starts_with('.') && is_clear && lettered_columns.is_none_or(has_room)
    };
    let is_numbered = match lettered_columns {
        Some(_) => rows().any(|row| row.number() > Some(0)),
        None => are_numbered_beyond_doubt(text),
    };
    if !is_numbered {
        Numbering::None
    } else if rows().all(is_dotted) {
        Numbering::Dotted
    } else {
        Numbering::Plain
    }
}

/// Without column letters, a digit could also be a program's way to write a cell.
fn are_numbered_beyond_doubt(text: Span<'_>) -> bool {
    let rows = || split_rows(text).map(NumberedRow::of);
    let stands_apart = |row: NumberedRow<'_>| {
        row.number().is_some() && row.cells.without_prefix(".").text().starts_with(is_space)
    };
    let has_marks = text.text().contains(is_mark);
    let mut numbers = rows().filter_map(|row| row.number());
    let are_not_cells = match (numbers.next(), numbers.next(), numbers.next()) {
        // `1 X O` could be a row whose empty cells are numbered.
        (Some(1), None, _) => has_marks && text.text().contains(['.', '-', '_']),
        // `1 . .` over `2 . .` could be one mark of each player.
        (Some(first), Some(second), third) => {
            first.abs_diff(second) == 1 && (has_marks || third.is_some())
        }
        _ => false,
    };
    are_not_cells && rows().all(stands_apart)
}

fn check_row_numbers(text: Span<'_>) -> Result<(), ParseBoardError> {
    for (row, expected) in split_rows(text).map(NumberedRow::of).zip(1..) {
        if row.number() != Some(expected) {
            return Err(ParseBoardError::Label { at: row.left.at() });
        }
        if !row.right.is_blank() && read_number(row.right.text()) != Some(expected) {
            return Err(ParseBoardError::Label { at: row.right.at() });
        }
    }
    Ok(())
}
