//! Why a text has too many rows or cells, or too few.

use super::refused::Refused;
use crate::layout::characters::{
    field_end_of, is_bar, is_blank, is_cell_stroke, is_made_of, is_mark, is_separator, length,
};
use crate::layout::error::LayoutError;
use crate::layout::labels::labelled_columns;
use crate::layout::rows::Division;
use crate::layout::scan;

pub(super) fn why_wrong_count(refused: &Refused<'_>, found: usize) -> LayoutError {
    let (rows, needed) = (&refused.rows, refused.size.height);
    let tabs_separate = rows.all(|row| scan::count_of(row, '\t') > 0);
    let is_a_blank_line = |row: &&str| is_blank(row) && !tabs_separate;
    let others = rows.iter().filter(|row| !is_a_blank_line(row)).count();
    match rows.iter().find(is_a_blank_line) {
        Some(line) if others == needed && rows.division != Division::Slashes => {
            let at = refused.at(line);
            LayoutError::BlankLine { at }
        }
        _ if found < needed && is_a_sheet(refused) => LayoutError::DroppedRows { found, needed },
        _ => LayoutError::RowCount { found, needed },
    }
}

/// Whether the rows are like `X,,O`, under any labels: fields with a mark or with nothing.
fn is_a_sheet(refused: &Refused<'_>) -> bool {
    let width = refused.size.width;
    let is_a_sheet_row = |row: &str| {
        field_end_of(row).is_some_and(|end| {
            let marks = scan::count(row, is_mark);
            is_made_of(row, |c| is_mark(c) || c == end || c == '"')
                && (end != '\t' || scan::count_filled(row, |c| c == '\t') == marks)
        })
    };
    let mut rows = refused
        .rows
        .iter()
        .filter(|row| labelled_columns(row) != width);
    matches!(refused.rows.division, Division::Lines { .. })
        && rows.clone().next().is_some()
        && rows.all(is_a_sheet_row)
}

/// The reader `found` this many fields in `row`. The samples are for a 3×3 board.
pub(super) fn why_wrong_length<'a>(
    refused: &Refused<'a>,
    row: &'a str,
    mut found: usize,
) -> LayoutError {
    let (rows, width) = (&refused.cells, refused.size.width);
    let (needed, at) = (rows.needed(), refused.at(row.trim()));
    if rows.any(|row| scan::has(row, is_separator)) {
        if let Some(error) = fault_in_separators(refused, row, found) {
            return error;
        }
        found = cells_between_separators(refused, row, found);
    }
    if rows.len() > 1 {
        // `X../..../...`
        LayoutError::RowLength { found, needed, at }
    } else if rows.is_a_run() && (found == width || (found < width && is_a_sheet(refused))) {
        // `XO.` alone is a row, and no run. So is `X,O`, from a sheet with an empty last column.
        why_wrong_count(refused, 1)
    } else if scan::count_of(row, ' ') > 0 && found == length(row) {
        // `XO  X`
        LayoutError::SpacesAsCells { found, needed }
    } else {
        // `XO..X...`
        LayoutError::CellCount { found, needed }
    }
}

/// A `row` that has the right cells, but not the right separators.
fn fault_in_separators<'a>(
    refused: &Refused<'a>,
    row: &'a str,
    found: usize,
) -> Option<LayoutError> {
    let (rows, size) = (&refused.cells, refused.size);
    let (needed, at) = (rows.needed(), refused.at(row.trim()));
    let is_a_row_or_blank = |field: &str| [0, size.width].contains(&scan::count_signs(field));
    let holds_rows = scan::count_filled(row, is_separator) == size.height
        && scan::split(row, is_separator).all(is_a_row_or_blank);
    let starts_blank = rows.all(|row| row.trim_ascii_start().starts_with(is_separator));
    let lost_a_blank = refused.are_labelled && found + 1 == needed;
    let ends_blank = row.trim_ascii_end().ends_with(is_separator);
    let fields = scan::count_pieces(row, is_separator);
    let are_alike = rows.all(|other| scan::count_pieces(other, is_separator) == fields);
    let has_a_spare = rows.len() > 1 && are_alike && ends_blank && found == needed + 1;

    if rows.is_a_run() && holds_rows {
        // `XO.|.X.|...`
        Some(LayoutError::JoinedRows { at })
    } else if let Some(bars) = doubled_bars(row, needed) {
        // `| O ||   || X |`
        let at = refused.at(bars);
        Some(LayoutError::DoubledBars { at })
    } else if !is_spelt(refused) && starts_blank && (lost_a_blank || has_a_spare) {
        // `,X,O,` has a spare separator on one side or the other.
        Some(LayoutError::UnclearBlanks { at })
    } else if cells_between_separators(refused, row, fields) == needed || fields == 1 {
        // `|X|O|.` lacks a border, and `XO.` among other rows lacks their separators.
        Some(LayoutError::Separators { at })
    } else {
        None
    }
}

/// The first `||` in `row`, if there is one between each two of its cells.
fn doubled_bars(row: &str, needed: usize) -> Option<&str> {
    let pairs = row.as_bytes().windows(2);
    let count = pairs.clone().filter(|&pair| pair == b"||").count();
    let start = pairs.clone().position(|pair| pair == b"||")?;
    // The borders may be doubled too. In a shorter row, `||` is an empty cell.
    let has_room = needed > 2 && scan::count_of(row, '|') >= 2 * (needed - 1);
    (has_room && (needed - 1..=needed + 1).contains(&count)).then(|| &row[start..])
}

/// Borders hold no cell. Where empty cells are spelt out, no blank field is one.
fn cells_between_separators(refused: &Refused<'_>, row: &str, found: usize) -> usize {
    if is_spelt(refused) {
        scan::count_filled(row, is_separator)
    } else if has_borders(row) && refused.cells.all(has_borders) {
        scan::count_pieces(row, is_separator).saturating_sub(2)
    } else {
        found
    }
}

fn has_borders(row: &str) -> bool {
    let row = row.trim_ascii();
    row.starts_with(is_bar) && row.ends_with(is_bar)
}

fn is_spelt(refused: &Refused<'_>) -> bool {
    refused.cells.any(|row| scan::has(row, is_cell_stroke))
}
