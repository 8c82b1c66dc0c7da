//! Why a text was refused. The first fault that the reader meets is often only a symptom.

use super::characters::{is_mark, is_separator, is_stroke, stray_character};
use super::column_labels::{check_column_count, without_labels};
use super::error::{Fault, LayoutError};
use super::row_numbers::split_number;
use super::rows::Rows;
use super::title::player_named;
use crate::text::{Size, Span};

/// What says most about the `body` below this `title`, whose reading ended in `error`.
pub(super) fn clearest_cause(
    error: LayoutError,
    title: Span<'_>,
    body: Span<'_>,
    size: Size,
) -> Fault {
    if let LayoutError::ExtraField { .. } = error {
        return Fault::Layout(error);
    }
    if let Err(error) = check_labels(body, size.width) {
        return Fault::Layout(error);
    }
    let (rows, _) = without_labels(body, size.width);
    // With no whole board below it, a title that names a player was a row with a stray character.
    let suspect = if player_named(title).is_some() {
        title
    } else {
        rows
    };
    if let Some((found, span)) = stray_character(suspect) {
        return Fault::Character(found, span.at());
    }
    match rows
        .lines()
        .find_map(|row| padded_with_strokes(row, size.width))
    {
        Some(cell) => Fault::Layout(LayoutError::CrowdedCell { at: cell.at() }),
        None => Fault::Layout(error),
    }
}

/// Looks for labels of another width at the top and the bottom. A lone line is a run of cells.
fn check_labels(body: Span<'_>, width: usize) -> Result<(), LayoutError> {
    let mut lines = body.lines().filter(|line| !line.is_blank());
    if let (Some(top), Some(bottom)) = (lines.next(), lines.last()) {
        check_column_count(top, width)?;
        check_column_count(bottom, width)?;
    }
    Ok(())
}

/// The first mark of `|_X_|___|___|`. Such padding makes an empty row look like a rule.
fn padded_with_strokes(row: Span<'_>, width: usize) -> Option<Span<'_>> {
    let row = split_number(row).map_or(row, |(_, rest)| rest.without_prefix("."));
    let cells = || {
        row.split(is_separator)
            .map(Span::trim)
            .filter(|cell| !cell.is_blank())
    };
    let is_padded = |cell: &Span<'_>| {
        let inside = cell.text().trim_matches(is_stroke);
        inside != cell.text() && inside.len() == 1 && inside.starts_with(is_mark)
    };
    cells().find(is_padded).filter(|_| cells().count() >= width)
}

/// Names the two other uses that programs make of digits, if one of them caused the `error`.
pub(super) fn blame_numbers(rows: &Rows<'_>, error: LayoutError) -> LayoutError {
    let characters = rows.iter().flat_map(|row| row.text().chars());
    let has_marks = characters.clone().any(is_mark);
    let mut digits = characters.filter(char::is_ascii_digit);
    match (digits.clone().max(), digits.next(), error) {
        (_, _, LayoutError::RowCount { .. }) => error,
        (Some('1' | '2'), _, _) if !has_marks => LayoutError::NumbersForMarks,
        (Some('3'..), Some('0'), LayoutError::Zero { .. }) => LayoutError::NumberedFromZero,
        _ => error,
    }
}
