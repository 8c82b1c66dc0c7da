//! Rows with a separator between their cells, and perhaps at their sides.

use super::characters::{is_bar, is_separator, stray_character};
use super::error::LayoutError;
use super::row_numbers::numbers_have_a_separator;
use super::rows::Rows;
use crate::text::Span;

#[derive(Clone, Copy)]
pub(super) struct Separator(pub(super) char);

impl Separator {
    /// All kinds of bar count as one, since a grid's border is often heavier.
    pub(super) fn is(self, c: char) -> bool {
        c == self.0 || (is_bar(c) && is_bar(self.0))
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
        if numbers_have_a_separator(rows) && spare < 2 {
            return (true, false);
        } else if spare == 0 {
            return (false, false);
        }
        let is_own = |c: char| self.is(c);
        let is_padding = |c: char| c.is_ascii_whitespace() && c != self.0;
        let starts_blank = rows.all(|row| row.trim_start_matches(is_padding).starts_with(is_own));
        let ends_blank = rows.all(|row| row.trim_end_matches(is_padding).ends_with(is_own));
        let follows_a_number =
            rows.are_numbered && (spare == 2 || !rows.all(|row| row.ends_with(is_own)));
        match (starts_blank, ends_blank) {
            // `1  | X | O |  ` and `1,X,O,.,1`
            (true, _) if follows_a_number => (true, ends_blank && spare == 2),
            // `|X|O|.|`
            (true, true) if is_bar(self.0) => (true, true),
            // In `\tX\tO\t` and `,X,,,,,,,,` either blank could be the spare one.
            (true, true) if self.0 == '\t' || rows.is_a_run() => (false, false),
            // `X,O,.,` and `\tX\tO\tX`
            _ => (starts_blank && self.0 == '\t', ends_blank),
        }
    }
}
