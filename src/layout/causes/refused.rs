//! What is known of a refused text.

use crate::layout::characters::{is_bare, is_blank, is_separator, length};
use crate::layout::empty_rows::is_empty_row;
use crate::layout::find_rows::find_rows;
use crate::layout::grid::is_rule;
use crate::layout::lines::{filled_lines, lines};
use crate::layout::refusal::Refusal;
use crate::layout::row_labels::take_off_labels;
use crate::layout::rows::{Division, Rows};
use crate::layout::scan;
use crate::layout::surroundings::Parts;
use crate::text::{Location, Size, Span, read_number};

pub(super) struct Refused<'a> {
    pub(super) refusal: Refusal<'a>,
    /// It tells where each piece of the input stands.
    pub(super) text: Span<'a>,
    pub(super) parts: Parts<'a>,
    pub(super) size: Size,
    /// The rows, if the reader got that far, and the same without their labels.
    pub(super) rows: Rows<'a>,
    pub(super) cells: Rows<'a>,
    pub(super) are_labelled: bool,
}

impl<'a> Refused<'a> {
    pub(super) fn new(refusal: Refusal<'a>, text: Span<'a>, parts: Parts<'a>, size: Size) -> Self {
        let no_rows = |_| Rows::new(size, Division::Brackets);
        let rows = find_rows(parts.body, size).unwrap_or_else(no_rows);
        let mut cells = rows.clone();
        let are_labelled = take_off_labels(&mut cells).is_some();
        Self {
            refusal,
            text,
            parts,
            size,
            rows,
            cells,
            are_labelled,
        }
    }

    /// Whether the rows fit, and a number in them may be meant for an empty cell.
    pub(super) fn is_at_a_number(&self) -> bool {
        match self.refusal {
            Refusal::Sign { sign, .. } => read_number(sign).is_some(),
            refusal => matches!(refusal, Refusal::Spelling(_)),
        }
    }

    /// Whether the count of rows is wrong, or right only without some empty rows.
    pub(super) fn is_miscounted(&self) -> bool {
        let has_empty_rows = filled_lines(self.parts.body).any(is_empty_row);
        matches!(self.refusal, Refusal::RowCount(_))
            || (has_empty_rows && self.content(self.parts.body).count() > self.size.height)
    }

    #[inline(never)]
    pub(super) fn at(&self, piece: &'a str) -> Location {
        self.text.piece(piece).at()
    }

    /// The lines of `text` that are neither blank nor rules.
    pub(super) fn content(&self, text: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        lines(text).filter(|line| self.is_content(line))
    }

    #[inline(never)]
    fn is_content(&self, line: &str) -> bool {
        !is_blank(line) && !is_rule(line, self.size.width)
    }
}

pub(super) fn digits(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|c: char| c.is_ascii_digit())
}

/// Whether `line` has as many cells as `row`, as far as a count of signs can tell.
pub(super) fn are_alike(line: &str, row: &str) -> bool {
    let words = |text: &str| scan::count_filled(text, char::is_whitespace);
    match row.chars().find(|&c| is_separator(c)) {
        Some(separator) => scan::count_of(line, separator) == scan::count_of(row, separator),
        None if is_bare(line) && is_bare(row) => length(line) == length(row),
        None => {
            scan::count_signs(line) == scan::count_signs(row)
                || (words(row) > 2 && words(line) == words(row))
        }
    }
}
