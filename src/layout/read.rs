//! From a text to its cells. The text goes through each step once, and nothing is tried twice.

use super::blanks::has_blanks;
use super::causes::cause_of;
use super::cells::{CellReader, Cells};
use super::cut::cut;
use super::error::Fault;
use super::find_rows::find_rows;
use super::lines::is_one_line;
use super::refusal::Refusal;
use super::row_labels::take_off_labels;
use super::rows::{Division, Rows};
use super::suffix::Suffix;
use super::title::{check_title, player_named, split_title};
use crate::text::Size;

/// Fills `cells`, which has one for each of this `size`, from the text before the `suffix`.
pub(crate) fn read(
    suffix: &Suffix<'_>,
    size: Size,
    k: usize,
    cells: &mut Cells,
) -> Result<(), Fault> {
    suffix.check_k(k).map_err(Fault::Layout)?;
    let text = suffix.text_for(size);
    let (title, body) = split_title(text.text());
    check_title(text.piece(title), size, k).map_err(Fault::Layout)?;
    read_body(title, body, size, cells).map_err(|refusal| cause_of(refusal, suffix, size))
}

fn read_body<'a>(
    title: &'a str,
    body: &'a str,
    size: Size,
    cells: &mut Cells,
) -> Result<(), Refusal<'a>> {
    if let Some(name) = player_named(title) {
        return Err(Refusal::Player(name));
    }
    let mut rows = find_rows(body, size)?;
    if rows.len() != size.height && !is_a_whole_run(&rows, title, body) {
        return Err(Refusal::RowCount(rows.len()));
    }
    let margins = take_off_labels(&mut rows);
    let takes_blanks = margins.as_ref().is_none_or(|margins| margins.are_plain);
    let mut cells = CellReader::new(cells, &rows, takes_blanks);
    cut(
        &mut rows,
        margins.as_ref().map(|margins| &margins.texts),
        &mut cells,
    )
}

/// A run with blanks could be the only row that trimming left, unless it stands alone.
fn is_a_whole_run(rows: &Rows<'_>, title: &str, body: &str) -> bool {
    let stands_alone = title.is_empty() && is_one_line(body);
    rows.is_a_run()
        && !matches!(rows.division, Division::Lines { header: Some(_) })
        && (stands_alone || !has_blanks(rows.iter(), rows.needed()))
}
