//! Cutting a text into the rows of a board, whatever their cells hold.

use super::characters::{is_mark, split_wrapped, unwrapped};
use super::error::LayoutError;
use super::rule_lines::{Line, is_filler, is_underline};
use crate::text::{Size, Span};

/// The most rows, and labelled columns, that the reader has room for.
pub(crate) const LONGEST_SIDE: usize = 19;

/// What shows where the rows start and end.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Ends {
    /// Quotes, brackets or slashes, so that every space is a cell.
    #[default]
    Exact,
    /// Only line ends, so a row may have been indented or trimmed.
    Open,
    /// A bar on each side, which may have padding inside it.
    Framed,
}

#[derive(Clone, Default)]
pub(super) struct Rows<'a> {
    /// With room for an underline. Any more rows are only counted.
    spans: [Span<'a>; LONGEST_SIDE + 1],
    total: usize,
    pub(super) ends: Ends,
    pub(super) are_numbered: bool,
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

    pub(super) fn top(&self) -> Span<'a> {
        self.spans[0]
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
        let others = [sure, in_tall_grid(text, size), Some(with_strokes)];
        let fits = |other: &Rows<'_>| other.total == size.height;
        rows = others.into_iter().flatten().find(fits).unwrap_or(rows);
    }
    rows.ends = Ends::Open;
    Ok(rows)
}

/// The lines of `text` that are at least as surely rows as `least_sure`.
fn on_lines(text: Span<'_>, size: Size, least_sure: Line) -> Rows<'_> {
    let is_kept = |line: &Span<'_>| Line::of(line.text(), size.width) <= least_sure;
    let lines = text.lines().filter(is_kept);
    let blank = blank_for_empty_cells(lines.clone().map(Span::text), size);
    let has_cells = |line: &str| blank.is_some_and(|blank| line.contains(blank));
    Rows::from_iter(lines.filter(|line| !line.is_blank() || has_cells(line.text())))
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

/// The tab or the space that holds the place of an empty cell, if nothing else spells one.
pub(super) fn blank_for_empty_cells<'a>(
    rows: impl Iterator<Item = &'a str>,
    size: Size,
) -> Option<char> {
    let (mut marks, mut has_quotes, mut has_only_tabs, mut tabs_separate) = (0, false, true, false);
    for row in rows {
        if !row
            .chars()
            .all(|c| is_mark(c) || matches!(c, ' ' | '\t' | '"'))
        {
            return None;
        }
        marks += row.matches(is_mark).count();
        has_quotes |= row.contains('"');
        // Tabs only indent if they all lead their lines, and a whole row follows them.
        let rest = row.trim_start_matches('\t');
        has_only_tabs &= rest.is_empty();
        tabs_separate |=
            rest.contains('\t') || (rest != row && (1..size.width).contains(&rest.len()));
    }
    if marks >= size.width * size.height {
        None
    } else if tabs_separate || has_only_tabs {
        Some('\t')
    } else {
        (!has_quotes).then_some(' ')
    }
}
