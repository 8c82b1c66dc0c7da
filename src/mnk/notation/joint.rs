//! Working out the spaces around the slashes, where a program joined rows into one line.

use super::rows::Rows;
use super::symbols::is_space;
use crate::text::Span;

/// The spaces around each slash.
#[derive(Clone, Copy)]
pub(super) struct Joint<'a> {
    before_slash: &'a str,
    after_slash: &'a str,
}

impl<'a> Joint<'a> {
    /// The joint between equally long rows, if `rows` could be such.
    ///
    /// Only one can fit: a middle row is longer than the first by what follows a slash,
    /// and longer than the last by what precedes one. Two rows get none, since padding
    /// alone makes them equally long, as in `XO / OX` and `XO  /  OX`.
    pub(super) fn of(rows: &Rows<'a>) -> Option<Self> {
        let mut texts = rows.iter().map(Span::text);
        let (first, middle, last) = (texts.next()?, texts.next()?, texts.last()?);
        let joint = Self {
            before_slash: middle.get(last.len()..)?,
            after_slash: middle.get(..middle.len().checked_sub(first.len())?)?,
        };
        let mut middle_rows = rows.iter().take(rows.height() - 1).skip(1);
        let fits = joint.is_blank()
            && first.ends_with(joint.before_slash)
            && last.starts_with(joint.after_slash)
            && middle_rows.all(|row| row.text().len() == middle.len() && joint.surrounds(row));
        fits.then_some(joint)
    }

    /// The rows as they were before it joined them.
    pub(super) fn taken_off(self, rows: &Rows<'a>) -> impl Iterator<Item = Span<'a>> {
        let height = rows.height();
        rows.iter().zip(1..).map(move |(mut row, number)| {
            if number > 1 {
                row = row.without_prefix(self.after_slash);
            }
            if number < height {
                row = row.without_suffix(self.before_slash);
            }
            row
        })
    }

    fn is_blank(self) -> bool {
        self.before_slash.chars().all(is_space) && self.after_slash.chars().all(is_space)
    }

    fn surrounds(self, row: Span<'_>) -> bool {
        row.text().starts_with(self.after_slash) && row.text().ends_with(self.before_slash)
    }
}
