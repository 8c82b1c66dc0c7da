//! From a text to its cells, step by step.

use super::causes::{blame_numbers, clearest_cause};
use super::cells::{Cells, read_cells};
use super::check::Reading;
use super::column_labels::{Labels, without_labels};
use super::error::{Fault, LayoutError};
use super::row_numbers::{fault_in_numbers, without_numbers};
use super::rows::Rows;
use super::suffix::Suffix;
use super::title::{below_title, check_statements, player_named};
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
    check_statements(title, size, k).map_err(Fault::Layout)?;
    let mut reader = Reader {
        body,
        has_title: !title.is_blank(),
        size,
        cells,
    };
    match (reader.read_grid(), player_named(title)) {
        (Ok(()), None) => Ok(()),
        (Ok(()), Some(name)) => Err(Fault::Layout(LayoutError::Title { at: name.at() })),
        (Err(error), _) => Err(clearest_cause(error, title, body, size)),
    }
}

/// What stays the same in every try at the text below the title.
struct Reader<'a, 'cells> {
    body: Span<'a>,
    has_title: bool,
    size: Size,
    cells: &'cells mut Cells,
}

impl<'a> Reader<'a, '_> {
    /// Reads the rows under any labels. If that fails, `1 2 3` may be a row of cells instead.
    fn read_grid(&mut self) -> Result<(), LayoutError> {
        let (text, labels) = without_labels(self.body, self.size.width);
        let rows = Rows::of(text, self.size, self.has_title || labels.is_some());
        let Err(error) = rows.and_then(|rows| self.read_rows(rows, labels)) else {
            return Ok(());
        };
        if labels.is_none_or(|labels| labels.are_letters) {
            return Err(error);
        }
        let rows = Rows::of(self.body, self.size, true).or(Err(error))?;
        match self.read_rows(rows, None) {
            // Dots show that numbers were not meant for the empty cells.
            Err(_) if text.text().contains('.') => Err(error),
            result => result,
        }
    }

    /// Reads `rows` without any numbers. If that fails, those may be cells, as in `1 X O`.
    fn read_rows(
        &mut self,
        mut rows: Rows<'a>,
        labels: Option<Labels<'a>>,
    ) -> Result<(), LayoutError> {
        if let Some(labels) = labels {
            labels.check(&rows)?;
            rows.labels = Some(labels.line);
        }
        let Some(rest) = without_numbers(&rows) else {
            let result = self.read_and_check(rows.clone());
            return result.map_err(|error| fault_in_numbers(&rows).unwrap_or(error));
        };
        let Err(error) = self.read_and_check(rest) else {
            return Ok(());
        };
        let error = blame_numbers(&rows, error);
        self.read_and_check(rows).or(Err(error))
    }

    /// The one way out for a reading.
    fn read_and_check(&mut self, mut rows: Rows<'a>) -> Result<(), LayoutError> {
        let empty =
            read_cells(&mut rows, self.cells).map_err(|error| blame_numbers(&rows, error))?;
        let reading = Reading {
            text: self.body,
            rows: &rows,
            cells: self.cells,
            empty,
        };
        reading.check()
    }
}
