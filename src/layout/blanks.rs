//! Rows of nothing but marks and spaces, where only a mark's place tells its column.

use super::characters::is_mark;
use super::error::LayoutError;
use super::rows::Rows;
use crate::text::Span;

/// Where the first cell of a row is, and how far each is from the next.
pub(super) type Spacing = (usize, usize);

pub(super) fn spacing(rows: &Rows<'_>) -> Result<Spacing, LayoutError> {
    let (needed, at, length) = (rows.needed(), rows.top().at(), rows.top().text().len());
    let with_padding = |left: usize, right: usize| {
        let pitch = length.checked_sub(left + right + 1)? / (needed - 1).max(1);
        let fills_the_row = pitch > 0 && left + (needed - 1) * pitch + 1 + right == length;
        let is_padded = |row: &str| row.len() == length && (right == 0 || row.ends_with(' '));
        let fits = |row: &str| is_padded(row) && is_in_step(row, left, pitch);
        (fills_the_row && rows.all(fits)).then_some((left, pitch))
    };
    if rows.are_framed {
        // Padding on one side only counts if the marks show which side it is.
        let lopsided = with_padding(0, 1).xor(with_padding(1, 0));
        let found = with_padding(0, 0).or(with_padding(1, 1)).or(lopsided);
        let empty = rows
            .all(|row| row.len() >= needed && !row.contains(is_mark))
            .then_some((0, 1));
        return found.or(empty).ok_or(LayoutError::UnclearFrame { at });
    }
    let under = |labels: Span<'_>| {
        let indent = labels.at().column.checked_sub(at.column)?;
        with_padding(indent, 0).filter(|_| indent + labels.text().len() == length)
    };
    if let Some(spacing) = rows.labels.map(Span::trim).and_then(under) {
        return Ok(spacing);
    }
    let Some(row) = rows.iter().find(|row| row.text().len() != needed) else {
        return Ok((0, 1));
    };
    let found = row.text().len();
    Err(match rows.iter().len() {
        1 if row.text().contains(' ') => LayoutError::SpacesAsCells { found, needed },
        _ if rows.all(|row| row.len() <= needed) => rows.wrong_length(row, found),
        _ => LayoutError::UnclearBlanks { at },
    })
}

/// Whether every mark of `row` is at `first`, or a multiple of `pitch` further on.
pub(super) fn is_in_step(row: &str, first: usize, pitch: usize) -> bool {
    let mut marks = row.match_indices(is_mark);
    marks.all(|(offset, _)| offset >= first && (offset - first) % pitch == 0)
}
