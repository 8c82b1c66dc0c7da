//! Cutting a board's text into rows, and taking their labels off.

use super::board_error::ParseBoardError;
use super::labels::{
    Numbering, check_digits, check_row_numbers, numbering_of, without_column_letters,
    without_numbers,
};
use super::symbols::{split_rows, symbols};
use crate::text::Span;

/// The rows of a board's text, whatever their cells hold.
pub(super) struct Rows<'a> {
    /// The lines between the column letters above and those below.
    pub(super) text: Span<'a>,
    /// What stands before `k=` on a line of its own. Rows may share it.
    pub(super) indent: &'a str,
    /// How many columns have a letter, if any do.
    pub(super) lettered_columns: Option<usize>,
    pub(super) numbering: Numbering,
    /// Whether it is the form `XO./... k=3`, which is never a drawing.
    pub(super) is_one_line: bool,
}

impl<'a> Rows<'a> {
    /// The rows in `text`, which is all that stands before `k=`.
    pub(super) fn of(text: Span<'a>) -> Result<Self, ParseBoardError> {
        // A lone CR would hide the labels, and be blamed on one of them.
        if let Some((found, span)) = text
            .trim()
            .lines()
            .flat_map(Span::chars)
            .find(|&(c, _)| c == '\r')
        {
            return Err(ParseBoardError::Character {
                found,
                at: span.at(),
            });
        }
        let k_on_its_own = text
            .rsplit_once(|c| c == '\n')
            .filter(|(_, indent)| indent.is_blank());
        let (text, indent) = match k_on_its_own {
            Some((above, indent)) => (above, indent.text()),
            None => (text.without_suffix(" "), ""),
        };
        let (text, lettered_columns) = without_column_letters(text)?;
        check_digits(text, lettered_columns)?;
        let numbering = numbering_of(text, lettered_columns);
        if numbering != Numbering::None {
            check_row_numbers(text)?;
        }
        // A lone row is a drawing too, unless it shares the only line with `k=`.
        let is_one_line = if text.text().contains('/') {
            !text.trim().text().contains('\n')
        } else {
            k_on_its_own.is_none() && !text.text().contains('\n')
        };
        Ok(Self {
            text,
            indent,
            lettered_columns,
            numbering,
            is_one_line,
        })
    }

    /// The cells of each row, with any spaces around them.
    pub(super) fn iter(&self) -> impl Iterator<Item = Span<'a>> {
        split_rows(self.text).map(|row| match self.numbering {
            Numbering::None => row.without_prefix(self.indent),
            numbering => without_numbers(row, numbering),
        })
    }

    pub(super) fn letters_fix_the_width(&self) -> bool {
        self.lettered_columns.is_some() && self.width().is_ok()
    }

    pub(super) fn height(&self) -> usize {
        self.iter().count()
    }

    /// How many cells every row has.
    pub(super) fn width(&self) -> Result<usize, ParseBoardError> {
        let mut width = self.lettered_columns;
        for row in self.iter() {
            let found = symbols(row).count();
            let needed = *width.get_or_insert(found);
            if found != needed {
                let at = row.trim().at();
                return Err(ParseBoardError::RowLength { found, needed, at });
            }
        }
        Ok(width.unwrap_or(0))
    }
}
