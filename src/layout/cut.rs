//! Step 3: cutting the rows into fields, one for each cell. All rows are cut alike.

use super::blanks::{has_blanks, in_frame, tight, under_header};
use super::cells::CellReader;
use super::characters::{is_bar, is_separator, unwrapped};
use super::frame::{after_only_bar, take_off_frame};
use super::refusal::Refusal;
use super::rows::{Division, Rows};
use super::separators::{between_separators, between_tabs};
use super::symbols::spelt_out;

/// Hands the fields of each row to `cells`. The `margins` held the labels of the rows.
pub(super) fn cut<'a>(
    rows: &mut Rows<'a>,
    mut margins: Option<&Rows<'a>>,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    // Around a lone cell, brackets or quotes are the cell's own.
    let are_wrapped = rows.needed() > 1 && rows.narrow_to(unwrapped);
    if are_wrapped {
        margins = None;
    }
    let separator = rows.iter().flat_map(str::chars).find(|&c| is_separator(c));
    let is_framed = separator.is_some_and(is_bar) && take_off_frame(rows)?;
    let bar_ends_labels =
        margins.is_some() && rows.needed() > 2 && rows.all(|row| after_only_bar(row).is_some());
    if let Some(separator) = separator.filter(|_| !is_framed && !bar_ends_labels) {
        return between_separators(separator, rows, margins, cells);
    }

    let without_bars = rows.iter().map(|row| after_only_bar(row).unwrap_or(row));
    if !has_blanks(without_bars, rows.needed()) {
        rows.narrow_to(after_only_bar);
        spelt_out(rows, cells)
    } else if rows.any(|row| row.contains('\t')) {
        between_tabs(rows, margins, cells)
    } else if rows.is_thin() && !are_wrapped {
        Err(Refusal::Blanks(rows.top()))
    } else if is_framed {
        in_frame(rows, cells)
    } else if let Division::Lines {
        header: Some(header),
    } = rows.division
    {
        under_header(header, rows, margins, cells)
    } else {
        if margins.is_some() {
            // One space or bar sets a label off from its row.
            rows.narrow_to(|row| row.strip_prefix(|c| c == ' ' || is_bar(c)).or(Some(row)));
        }
        let show_their_ends = are_wrapped || rows.division == Division::Slashes || rows.is_a_run();
        tight(rows, show_their_ends, cells)
    }
}
