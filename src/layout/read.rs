//! From a text to its cells, step by step.

use super::cells::{Cells, read_cells};
use super::characters::{is_mark, stray_character};
use super::column_labels::{Labels, without_labels};
use super::error::{Fault, LayoutError};
use super::row_numbers::without_numbers;
use super::rows::{Rows, blank_for_empty_cells};
use super::suffix::Suffix;
use super::title::{below_title, player_named};
use crate::text::{Size, Span};

/// Fills `cells`, which has one for each of this `size`, from the text before the `suffix`.
pub(crate) fn read(
    suffix: &Suffix<'_>,
    size: Size,
    k: usize,
    cells: &mut Cells,
) -> Result<(), Fault> {
    match suffix.check(size, k) {
        Ok(()) => read_body(suffix.body, size, k, cells),
        // `7X9` is no size if it is a row whose empty cells are numbered.
        Err(error @ LayoutError::OtherSize { .. }) => {
            read_body(suffix.sized_body, size, k, cells).or(Err(Fault::Layout(error)))
        }
        Err(error) => Err(Fault::Layout(error)),
    }
}

fn read_body(text: Span<'_>, size: Size, k: usize, cells: &mut Cells) -> Result<(), Fault> {
    let body = below_title(text, size);
    let title = text.before(body);
    let words = title.split(|c| !c.is_alphanumeric() && c != '=');
    for word in words.filter(|word| !word.is_blank()) {
        Suffix::of(word).check(size, k).map_err(Fault::Layout)?;
    }
    let (rows, labels) = without_labels(body, size.width);
    let is_headed = labels.is_some() || !title.is_blank();
    let mut result =
        Rows::of(rows, size, is_headed).and_then(|rows| read_rows(rows, labels, cells));
    // `1 2 3` may be no labels but a row of cells, unless a blank line may be the missing row.
    let has_blank_rows = || {
        let is_bare = blank_for_empty_cells(rows.lines().map(Span::text), size).is_some();
        is_bare && body.without_line_end().lines().count() > size.height
    };
    if result.is_err() && labels.is_some_and(|labels| !labels.are_letters) && !has_blank_rows() {
        match Rows::of(body, size, is_headed).map(|rows| read_rows(rows, None, cells)) {
            Ok(as_a_row) if as_a_row.is_ok() || !rows.text().contains('.') => result = as_a_row,
            _ => {}
        }
    }
    match (result, player_named(title)) {
        (Ok(()), None) => Ok(()),
        (Ok(()), Some(name)) => Err(Fault::Layout(LayoutError::Title { at: name.at() })),
        (Err(error @ LayoutError::ExtraField { .. }), _) => Err(Fault::Layout(error)),
        // A stray character says more than the count that it spoils. With no whole board
        // below it, a title that names a player was a row with such a character.
        (Err(error), name) => match stray_character(name.map_or(rows, |_| title)) {
            Some((found, span)) => Err(Fault::Character(found, span.at())),
            None => Err(Fault::Layout(error)),
        },
    }
}

fn read_rows<'a>(
    mut rows: Rows<'a>,
    labels: Option<Labels<'a>>,
    cells: &mut Cells,
) -> Result<(), LayoutError> {
    if let Some(labels) = labels {
        rows.labels = Some(labels.line);
        if !labels.are_in_order {
            let at = labels.line.trim().at();
            return Err(LayoutError::ColumnLabels { at });
        } else if rows.is_a_run() && !labels.are_letters {
            let needed = rows.size.height;
            return Err(LayoutError::RowCount { found: 1, needed });
        }
    }
    let blame = |error| blame_numbers(&rows, error);
    let mut read = |rows: &Rows<'_>| read_cells(rows.clone(), cells);
    match without_numbers(&rows) {
        Ok(None) => read(&rows).map_err(blame),
        // A first cell may hold its own number: without labels above it, `1 X O` is a whole row.
        Ok(Some(_)) if labels.is_none() && read(&rows).is_ok() => Ok(()),
        Ok(Some(rest)) => read(&rest).map_err(|error| blame_numbers(&rest, blame(error))),
        Err(error) => read(&rows).or(Err(error)),
    }
}

/// Names the two other uses that programs make of digits, if one of them caused the `error`.
fn blame_numbers(rows: &Rows<'_>, error: LayoutError) -> LayoutError {
    let characters = rows.iter().flat_map(|row| row.text().chars());
    let has_marks = characters.clone().any(is_mark);
    let mut digits = characters.filter(char::is_ascii_digit);
    match (digits.clone().max(), digits.next(), error) {
        (Some('1' | '2'), _, _) if !has_marks => LayoutError::NumbersForMarks,
        (Some('3'..), Some('0'), LayoutError::Zero { .. }) => LayoutError::NumberedFromZero,
        _ => error,
    }
}
