//! Cutting a text into the rows of a board, whatever their cells hold.

use super::characters::{is_mark, split_wrapped, unwrapped};
use super::empty_cells::WhiteSpace;
use super::error::LayoutError;
use super::rule_lines::{Line, is_filler, is_underline};
use crate::text::{Size, Span, is_line_end};

/// The most rows, and labelled columns, that the reader has room for.
pub(crate) const LONGEST_SIDE: usize = 19;

#[derive(Clone, Default)]
pub(super) struct Rows<'a> {
    /// With room for an underline. Any more rows are only counted.
    spans: [Span<'a>; LONGEST_SIDE + 1],
    total: usize,
    pub(super) are_framed: bool,
    /// Whether a number stood right before each, with no frame or bracket between.
    pub(super) follow_numbers: bool,
    /// The text that they were cut from, and any line of it that labels the columns.
    pub(super) text: Span<'a>,
    pub(super) labels: Option<Span<'a>>,
    pub(super) size: Size,
}

impl<'a> Rows<'a> {
    /// The rows of a board of this `size`, or one run of all its cells.
    pub(super) fn of(text: Span<'a>, size: Size, is_headed: bool) -> Result<Self, LayoutError> {
        let rows = match unwrapped(text) {
            Some(items) if text.trim().text().starts_with(['[', '(']) => listed(text, items),
            Some(quoted) if quoted.lines().count() == 1 => quoted.split(|c| c == '/').collect(),
            quoted => written(quoted.unwrap_or(text), size, is_headed)?,
        };
        let (found, needed) = (rows.total, size.height);
        match found {
            0 => Err(LayoutError::Empty),
            _ if found == 1 || found == needed => Ok(Self { text, size, ..rows }),
            _ => Err(LayoutError::RowCount { found, needed }),
        }
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Span<'a>> + Clone {
        self.spans.iter().take(self.total).copied()
    }

    pub(super) fn all(&self, test: impl Fn(&str) -> bool) -> bool {
        self.iter().all(|row| test(row.text()))
    }

    pub(super) fn any(&self, test: impl Fn(&str) -> bool) -> bool {
        self.iter().any(|row| test(row.text()))
    }

    pub(super) fn with_marks(&self) -> impl Iterator<Item = Span<'a>> + Clone {
        self.iter().filter(|row| row.text().contains(is_mark))
    }

    pub(super) fn top(&self) -> Span<'a> {
        self.spans[0]
    }

    /// What stands to the left of `row` on its line, and to the right.
    pub(super) fn margins(&self, row: Span<'a>) -> (Span<'a>, Span<'a>) {
        let (_, left) = self.text.before(row).split_last_while(|c| !is_line_end(c));
        let (right, _) = self.text.after(row).split_while(|c| !is_line_end(c));
        (left, right)
    }

    pub(super) fn change_each(&mut self, change: impl Fn(Span<'a>) -> Option<Span<'a>>) {
        for row in &mut self.spans[..self.total] {
            *row = change(*row).unwrap_or(*row);
        }
    }

    /// How many cells each row must have.
    pub(super) fn needed(&self) -> usize {
        self.size.width * self.size.height / self.total
    }

    /// Whether one line holds the cells of several rows.
    pub(super) fn is_a_run(&self) -> bool {
        self.total != self.size.height
    }

    pub(super) fn wrong_length(&self, row: Span<'_>, found: usize) -> LayoutError {
        let (needed, at) = (self.needed(), row.trim().at());
        match self.total {
            1 => LayoutError::CellCount { found, needed },
            _ => LayoutError::RowLength { found, needed, at },
        }
    }

    fn push(&mut self, row: Span<'a>) {
        if let Some(slot) = self.spans.get_mut(self.total) {
            *slot = row;
        }
        self.total += 1;
    }
}

impl<'a> FromIterator<Span<'a>> for Rows<'a> {
    fn from_iter<I: IntoIterator<Item = Span<'a>>>(spans: I) -> Self {
        let mut rows = Self::default();
        spans.into_iter().for_each(|row| rows.push(row));
        rows
    }
}

/// A list holds rows if its `items` are wrapped, and longer than `"X"`. Otherwise it is one run.
fn listed<'a>(list: Span<'a>, items: Span<'a>) -> Rows<'a> {
    let (mut rows, mut rest) = (Rows::default(), items.trim());
    while let Some((row, after)) = split_wrapped(rest).filter(|(item, _)| item.text().len() > 3) {
        rows.push(row);
        rest = after.trim_start().without_prefix(",").trim_start();
    }
    if rest.is_blank() && rows.total > 0 {
        return rows;
    }
    Rows::from_iter([list])
}

fn written(text: Span<'_>, size: Size, is_headed: bool) -> Result<Rows<'_>, LayoutError> {
    if let Some(slash) = text.text().find('/') {
        let mut filled = text.lines().filter(|line| !line.is_blank());
        if let (Some(line), None) = (filled.next(), filled.next()) {
            return Ok(line.split(|c| c == '/').collect());
        }
        let at = text.split_at(slash).1.at();
        return Err(LayoutError::Separators { at });
    }
    let mut rows = on_lines(text, size, Line::Dashes);
    if is_headed && rows.total == size.height + 1 && is_underline(rows.top().text()) {
        rows.spans.rotate_left(1);
        rows.total -= 1;
    }
    if rows.total == 0 {
        // A lone line of strokes is a run.
        rows = on_lines(text, size, Line::Strokes);
    } else if rows.total != size.height {
        let sure = on_lines(text, size, Line::Row);
        // Dashes are no rules where other rows have them for empty cells.
        let sure = sure.all(|row| !row.contains(['-', '_'])).then_some(sure);
        let with_strokes = on_lines(text, size, Line::Strokes);
        // If none fits, an error counts the lines of dots among the rows that have dots too.
        if rows.any(|row| row.contains('.')) && !text.text().contains(['-', '_']) {
            rows = with_strokes.clone();
        }
        let others = [sure, in_tall_grid(text, size), Some(with_strokes)];
        let fits = |other: &Rows<'_>| other.total == size.height;
        rows = others.into_iter().flatten().find(fits).unwrap_or(rows);
    }
    Ok(rows)
}

/// The lines of `text` that are at least as surely rows as `least_sure`.
fn on_lines(text: Span<'_>, size: Size, least_sure: Line) -> Rows<'_> {
    let is_kept = |line: &Span<'_>| Line::of(line.text(), size.width) <= least_sure;
    let lines = text.lines().filter(is_kept);
    let white_space = WhiteSpace::of(lines.clone().map(Span::text), size);
    Rows::from_iter(
        lines.filter(|line| !line.is_blank() || white_space.makes_a_row_of(line.text())),
    )
}

/// Rules cut a tall grid into bands, each of one row and any filler.
fn in_tall_grid(text: Span<'_>, size: Size) -> Option<Rows<'_>> {
    let (mut rows, mut is_new_band) = (Rows::default(), true);
    for line in text.lines().filter(|line| !line.is_blank()) {
        let is_rule = Line::of(line.text(), size.width) != Line::Row;
        if is_new_band && !is_rule {
            rows.push(line);
        } else if !is_rule && !is_filler(line.text()) {
            let row = rows.spans.get_mut(rows.total - 1)?;
            *row = is_filler(row.text()).then_some(line)?;
        }
        is_new_band = is_rule;
    }
    Some(rows)
}
