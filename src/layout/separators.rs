//! Rows with a separator between their cells, and perhaps at their sides.

use super::characters::{is_bar, is_separator, stray_character};
use super::error::LayoutError;
use super::line_up::labelled_column;
use super::row_numbers::numbers_end_with;
use super::rows::Rows;
use crate::text::Span;

#[derive(Clone, Copy)]
pub(super) struct Separator(char);

impl Separator {
    pub(super) const TAB: Self = Self('\t');

    /// The first that is no white space.
    pub(super) fn first_in(rows: &Rows<'_>) -> Option<Self> {
        let first_in_row = |row: Span<'_>| row.text().chars().find(|&c| is_separator(c));
        rows.iter().find_map(first_in_row).map(Self)
    }

    /// All kinds of bar count as one, since a grid's border is often heavier.
    pub(super) fn is(self, c: char) -> bool {
        c == self.0 || (is_bar(c) && is_bar(self.0))
    }

    pub(super) fn is_padding(self, c: char) -> bool {
        c.is_ascii_whitespace() && c != self.0
    }

    /// Whether the first field of every row is blank, and whether the last is.
    pub(super) fn blank_sides(self, rows: &Rows<'_>) -> (bool, bool) {
        let (is_own, is_padding) = (|c: char| self.is(c), |c: char| self.is_padding(c));
        (
            rows.all(|row| row.trim_start_matches(is_padding).starts_with(is_own)),
            rows.all(|row| row.trim_end_matches(is_padding).ends_with(is_own)),
        )
    }

    /// Leaves each row with exactly its cells.
    pub(super) fn trim_sides(self, rows: &mut Rows<'_>) -> Result<(), LayoutError> {
        let (left, right) = self.spare_sides(rows);
        if left {
            rows.change_each(|row| Some(row.split_once(|c| self.is(c))?.1));
        }
        if right {
            rows.change_each(|row| Some(row.rsplit_once(|c| self.is(c))?.0));
        }
        let needed = rows.needed();
        let Some(row) = rows.iter().find(|&row| self.fields(row) != needed) else {
            return Ok(());
        };
        let (found, at) = (self.fields(row), row.trim().at());
        let extra_word = row
            .split(|c| self.is(c))
            .nth(needed)
            .and_then(stray_character);
        let is_mixed = row.text().contains(|c| is_separator(c) && !self.is(c));
        if rows.iter().len() == 1 && found == needed + 1 && extra_word.is_some() {
            Err(LayoutError::ExtraField { needed })
        } else if is_mixed || (is_bar(self.0) && found > needed + 1) {
            Err(LayoutError::Separators { at })
        } else {
            Err(rows.wrong_length(row, found))
        }
    }

    fn fields(self, row: Span<'_>) -> usize {
        row.text().matches(|c| self.is(c)).count() + 1
    }

    /// Whether each row has a blank field that is no cell: on its left, and on its right.
    fn spare_sides(self, rows: &Rows<'_>) -> (bool, bool) {
        let spare = self.fields(rows.top()).saturating_sub(rows.needed());
        if spare == 0 {
            // `1,X,O` lacks a cell, but `1   | X | O` does not.
            return (numbers_end_with(rows, |c| self.is(c)), false);
        }
        let gap_has_a_label = || {
            let (gap, _) = rows.top().split_while(|c| self.is_padding(c));
            gap.chars()
                .any(|(_, blank)| labelled_column(blank, rows) == Some(0))
        };
        let (starts_blank, ends_blank) = self.blank_sides(rows);
        match (starts_blank, ends_blank) {
            (true, true) if rows.follow_numbers && spare == 1 && gap_has_a_label() => (false, true),
            // `1 | X | O |  ` and `1,X,O,.,1`
            (true, _) if rows.follow_numbers => (true, ends_blank && spare > 1),
            // `|X|O|.|`
            (true, true) if is_bar(self.0) => (true, true),
            // In `\tX\tO\t` and `,X,,,,,,,,` either blank could be the spare one.
            (true, true) if self.0 == '\t' || rows.is_a_run() => (false, false),
            // `X,O,.,` and `\tX\tO\tX`
            _ => (starts_blank && self.0 == '\t', ends_blank),
        }
    }
}
