//! The four steps from the lines of a board to its cells. None of them is tried twice.

use super::blanks::has_blanks;
use super::cells::{CellReader, Cells};
use super::cut::cut;
use super::find_rows::find_rows;
use super::lines::is_one_line;
use super::refusal::Refusal;
use super::row_labels::take_off_labels;
use super::rows::{Division, Rows};
use super::sheet::check_for_swaps;
use super::surroundings::Parts;
use crate::text::Size;

/// Fills `cells` from the body of these `parts`.
pub(super) fn read_body<'a>(
    parts: Parts<'a>,
    size: Size,
    cells: &mut Cells,
) -> Result<(), Refusal<'a>> {
    let mut rows = find_rows(parts.body, size)?;
    if rows.len() != size.height && !is_a_whole_run(&rows, parts) {
        return Err(Refusal::RowCount(rows.len()));
    }
    // This needs the whole rows. But a fault in them says more, so that is given first.
    let swaps = check_for_swaps(&rows, parts);
    let margins = take_off_labels(&mut rows);
    let takes_blanks = margins.as_ref().is_none_or(|margins| margins.are_plain);
    let mut cells = CellReader::new(cells, &rows, takes_blanks);
    cut(
        &mut rows,
        margins.as_ref().map(|margins| &margins.texts),
        &mut cells,
    )?;
    swaps
}

/// A run with blanks could be the only row that trimming left, unless it stands alone.
fn is_a_whole_run(rows: &Rows<'_>, parts: Parts<'_>) -> bool {
    let stands_alone =
        || parts.title.is_empty() && parts.caption.is_empty() && is_one_line(parts.body);
    rows.is_a_run()
        && !matches!(rows.division, Division::Lines { header: Some(_) })
        && (stands_alone() || !has_blanks(rows.iter(), rows.needed()))
}
