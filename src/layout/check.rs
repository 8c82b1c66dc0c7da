//! The check that every reading passes before it is returned.
//!
//! The reader drops lines and margins until the rest fits the board. This asks whether
//! anything that it dropped could have been part of the board.

use super::cells::Cells;
use super::characters::{is_bare, is_mark, is_separator, is_stroke};
use super::column_labels::Labels;
use super::edges::could_shift;
use super::empty_cells::Empty;
use super::error::LayoutError;
use super::line_up::{labelled_column, labels_line_up};
use super::rows::Rows;
use crate::text::Span;

/// What the reader made of a text, without the steps that led there.
pub(super) struct Reading<'a> {
    /// All that stands below the title.
    pub(super) text: Span<'a>,
    /// The parts of it that were taken for cells and for labels.
    pub(super) rows: &'a Rows<'a>,
    pub(super) cells: &'a Cells,
    /// `None` on a full board.
    pub(super) empty: Option<Empty>,
}

impl<'a> Reading<'a> {
    pub(super) fn check(&self) -> Result<(), LayoutError> {
        self.no_cell_is_passed_over()?;
        // Without marks, nothing can be in the wrong place.
        if self.cells.iter().all(Option::is_none) {
            return Ok(());
        }
        self.no_blank_line_could_be_a_row()?;
        let is_unclear = match self.empty {
            Some(Empty::Blank | Empty::OwnNumber) if self.has_a_doubtful_one() => true,
            Some(Empty::Blank) if labels_line_up(self.rows) => return self.labels_are_obeyed(),
            Some(Empty::Blank) => could_shift(self.rows),
            // A reStructuredText table has `..` for a blank first cell, and blanks for the rest.
            Some(Empty::DOT) => self.rows.any(|row| row.trim_ascii().starts_with("..  ")),
            _ => false,
        };
        if is_unclear {
            let at = self.rows.top().at();
            return Err(LayoutError::UnclearBlanks { at });
        }
        Ok(())
    }

    fn is_passed_over(&self, line: Span<'_>) -> bool {
        !self.rows.iter().any(|row| row.touches(line))
    }

    /// Every mark is on the board, every dot outside a rule is a cell, and no rule is a row.
    fn no_cell_is_passed_over(&self) -> Result<(), LayoutError> {
        let (mut found, mut more_rows) = (0, 0);
        for line in self.text.lines() {
            if !self.is_passed_over(line) {
                found += marks_and_dots(line.text());
            } else if self.is_an_empty_row(line.text()) {
                more_rows += 1;
            } else if line.text().contains(is_mark)
                && Labels::of(line, self.rows.size.width).is_none()
            {
                found += line.text().matches(is_mark).count();
            }
        }
        let needed = match self.empty {
            // Each `None` has an `o`.
            Some(Empty::DOT | Empty::Word("none")) => self.cells.len(),
            _ => self.cells.iter().flatten().count(),
        };
        if more_rows > 0 {
            let (found, needed) = (self.rows.iter().len() + more_rows, self.rows.size.height);
            Err(LayoutError::RowCount { found, needed })
        } else if found > needed {
            Err(LayoutError::OutsideBoard { found, needed })
        } else {
            Ok(())
        }
    }

    /// Dots are a rule only between rows that have none, and only if they are unbroken and too
    /// many for a row. Other strokes are a row beside a run, which may be one row of many.
    fn is_an_empty_row(&self, line: &str) -> bool {
        let mut signs = line
            .chars()
            .filter(|&c| !c.is_ascii_whitespace() && !is_separator(c));
        let Some(stroke) = signs.next().filter(|&c| is_stroke(c)) else {
            return false;
        };
        if !signs.all(|c| c == stroke) {
            return false;
        }
        let (strokes, needed) = (line.matches(stroke).count(), self.rows.needed());
        let is_the_spelling = self.empty == Some(Empty::Stroke(stroke));
        let is_beside_one_line = self.rows.iter().len() == 1;
        match stroke {
            '.' => {
                is_the_spelling || is_beside_one_line || strokes <= needed || line.contains(". .")
            }
            _ => is_the_spelling && strokes == needed && self.rows.is_a_run(),
        }
    }

    /// If only rows without marks spell an empty cell, they may be rules or labels, with blank
    /// lines for the real rows.
    fn no_blank_line_could_be_a_row(&self) -> Result<(), LayoutError> {
        let outer_rows = [self.rows.iter().next(), self.rows.iter().last()];
        let has_an_empty_end = outer_rows
            .iter()
            .flatten()
            .any(|row| !row.text().contains(is_mark));
        if !has_an_empty_end || !matches!(self.empty, Some(Empty::Stroke(_) | Empty::OwnNumber)) {
            return Ok(());
        }
        let mut empty_rows = self.rows.iter().len();
        for row in self.rows.with_marks() {
            if !is_bare(row) || !is_bare(self.rows.margins(row).0) {
                return Ok(());
            }
            empty_rows -= 1;
        }
        let lines = self.text.without_line_end().lines();
        let mut blank_lines = lines.filter(|line| line.is_blank());
        match blank_lines.nth(empty_rows - 1) {
            Some(line) => Err(LayoutError::BlankLine { at: line.at() }),
            None => Ok(()),
        }
    }

    /// On a board of one row, the `1` of `1,X,O,` may number the row or the one empty cell.
    fn has_a_doubtful_one(&self) -> bool {
        let is_full = |cells: &Cells| !cells.contains(&None);
        let follows_a_one = || self.rows.margins(self.rows.top()).0.text().contains('1');
        match (self.rows.size.height, self.empty) {
            (1, Some(Empty::OwnNumber)) => is_full(&self.cells[1..]),
            (1, _) => is_full(&self.cells[..self.cells.len() - 1]) && follows_a_one(),
            _ => false,
        }
    }

    /// Each mark stands under the label of its own column.
    fn labels_are_obeyed(&self) -> Result<(), LayoutError> {
        let characters = self.rows.iter().flat_map(Span::chars);
        let marks = characters.filter(|&(c, _)| is_mark(c));
        let places = (0..self.cells.len()).filter(|&place| self.cells[place].is_some());
        for ((_, mark), place) in marks.zip(places) {
            if labelled_column(mark, self.rows) != Some(place % self.rows.size.width) {
                return Err(LayoutError::UnderOtherLabel { at: mark.at() });
            }
        }
        Ok(())
    }
}

/// How many marks and dots `line` has. The dot of `1.` does not count.
fn marks_and_dots(line: &str) -> usize {
    let (mut count, mut follows_a_digit) = (0, false);
    for byte in line.bytes() {
        count += usize::from(is_mark(byte.into()) || (byte == b'.' && !follows_a_digit));
        follows_a_digit = byte.is_ascii_digit();
    }
    count
}
