//! Cutting a board's text into rows of cells, whatever the cells hold.

use super::board_error::ParseBoardError;
use super::first_few::FirstFew;
use super::style::{Style, is_filler, split_wrapped, unwrapped};
use crate::text::{Location, Span};

/// Room for a tall grid with five lines to a row.
pub(super) type Lines<'a> = FirstFew<Line<'a>, 15>;

/// The text of a row, or of the one run.
#[derive(Clone, Copy, Default)]
pub(super) struct Line<'a> {
    pub(super) text: Span<'a>,
    pub(super) rule_above: Option<Span<'a>>,
    style: Style,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) style: Style,
    /// Without their padding. There is room for a run of nine with a border on each side.
    pub(super) cells: FirstFew<Span<'a>, 11>,
}

/// The rows of `text`, without the lines that hold no cells.
pub(super) fn lines(text: Span<'_>) -> Result<Lines<'_>, ParseBoardError> {
    let whole = text.trim();
    match unwrapped(whole) {
        Some(inside) if whole.text().starts_with(['[', '(']) => Ok(listed_rows(whole, inside)),
        Some(quoted) => written_rows(quoted),
        None => written_rows(text),
    }
}

/// A list holds rows if all of it is wrapped items too long to be cells. Otherwise it is one run.
fn listed_rows<'a>(list: Span<'a>, inside: Span<'a>) -> Lines<'a> {
    let line = |text: Span<'a>| Line {
        text,
        ..Line::default()
    };
    let (mut rows, mut rest) = (Lines::default(), inside.trim());
    while let Some((row, after)) = split_wrapped(rest).filter(|(item, _)| item.text().len() > 4) {
        rows.push(line(row));
        rest = match after.split_once(|c| c == ',') {
            Some((gap, after_comma)) if gap.is_blank() => after_comma.trim(),
            _ => after.trim(),
        };
    }
    if rest.is_blank() {
        rows
    } else {
        Lines::from_iter([line(list)])
    }
}

fn written_rows(text: Span<'_>) -> Result<Lines<'_>, ParseBoardError> {
    let style = Style::of(text.text());
    let filled = || {
        text.lines()
            .filter(|&line| !style.unpadded(line).text().is_empty())
    };
    if let Some((found, span)) = filled().flat_map(Span::chars).find(|&(c, _)| c == '\r') {
        return Err(ParseBoardError::Character {
            found,
            at: span.at(),
        });
    }
    let is_one_line = filled().count() == 1;
    if let Some((_, slash)) = text.chars().find(|&(c, _)| c == '/' && !is_one_line) {
        return Err(ParseBoardError::MixedSeparators {
            expected: '\n',
            found: '/',
            at: slash.at(),
        });
    }
    let (mut lines, mut rule_above) = (Lines::default(), None);
    for text in filled().flat_map(|line| line.split(|c| c == '/')) {
        if !is_one_line && style.is_rule(text.text()) {
            rule_above = Some(text);
        } else {
            lines.push(Line {
                text,
                rule_above,
                style,
            });
        }
    }
    Ok(without_filler(&lines).unwrap_or(lines))
}

/// The rows of a tall grid: rules cut it into three bands, each with one row and any filler.
fn without_filler<'a>(lines: &Lines<'a>) -> Option<Lines<'a>> {
    let mut rows = Lines::default();
    for band in lines.kept().chunk_by(|a, b| a.rule_above == b.rule_above) {
        let mut filled = band.iter().filter(|line| !is_filler(line.text.text()));
        rows.push(*filled.next().unwrap_or(&band[0]));
        if filled.next().is_some() {
            return None;
        }
    }
    (rows.total() == 3 && lines.kept_all()).then_some(rows)
}

impl<'a> Row<'a> {
    pub(super) fn cut(line: Line<'a>) -> Self {
        let text = line.style.unpadded(line.text);
        let (text, style) = match unwrapped(text) {
            Some(inside) => (inside, Style::of(inside.text())),
            None => (text, line.style),
        };
        let cells = match style {
            Style::Separated(_) => text.split(|c| style.separates(c)).map(Span::trim).collect(),
            Style::Spaced => spaced_cells(text),
            _ => style.unpadded(text).chars().map(|(_, cell)| cell).collect(),
        };
        Self { line, style, cells }
    }

    pub(super) fn at(&self) -> Location {
        self.line.style.unpadded(self.line.text).at()
    }
}

/// The words of `text`, where brackets or quotes make one word of what they hold.
fn spaced_cells<const N: usize>(text: Span<'_>) -> FirstFew<Span<'_>, N> {
    let (mut cells, mut rest) = (FirstFew::default(), text.trim());
    while let Some(word) = rest.words().next() {
        let (cell, after) = split_wrapped(rest).unwrap_or(rest.split_at(word.text().len()));
        cells.push(cell);
        rest = after.trim();
    }
    cells
}
