//! Bars and separators at the sides of rows, which are not between cells.

use super::board_error::ParseBoardError;
use super::cut::Row;
use super::list::List;
use super::style::{Style, is_bar};
use crate::text::Span;

/// Drops the blank cells left by side borders, a separator that ends each row, or a tab indent.
pub(super) fn drop_edges(rows: &mut [Row<'_>], needed: usize) -> Result<(), ParseBoardError> {
    let starts_blank = |row: &Row<'_>| row.cells.first().is_some_and(|cell| cell.is_blank());
    let ends_blank = |row: &Row<'_>| row.cells.last().is_some_and(|cell| cell.is_blank());
    let has_borders = |row: &Row<'_>| starts_blank(row) && ends_blank(row);
    let Style::Separated(separator) = rows[0].style else {
        return Ok(());
    };
    if rows[0].cells.count <= needed || rows.iter().any(|row| row.cells.len() < row.cells.count) {
        return Ok(());
    }
    let (left, right) = match (rows.iter().all(starts_blank), rows.iter().all(ends_blank)) {
        (true, true) if is_bar(separator) => (1, 1),
        // Either blank could be the spare one.
        (true, true) if separator == '\t' || rows.len() == 1 => (0, 0),
        (_, true) => (0, 1),
        (true, false) if separator == '\t' => (1, 0),
        _ => match rows.iter().find(|row| !has_borders(row)) {
            Some(row) if is_bar(separator) && has_borders(&rows[0]) => {
                return Err(ParseBoardError::MissingBorder { at: row.at() });
            }
            _ => (0, 0),
        },
    };
    for row in rows {
        let kept = row.cells.iter().take(row.cells.count - right).skip(left);
        row.cells = kept.copied().collect();
    }
    Ok(())
}

/// A row with two bars and only spaces outside them.
#[derive(Clone, Copy)]
struct Barred<'a> {
    indent: usize,
    inside: Span<'a>,
    width: usize,
    trail: usize,
}

impl<'a> Barred<'a> {
    fn of(row: &Row<'a>) -> Option<Self> {
        let is_side = |c: char| row.style.separates(c) && (is_bar(c) || c == ':');
        let (before, rest) = row.line.text.split_once(is_side)?;
        let (inside, after) = rest.split_once(is_side)?;
        let [indent, width, trail] = [before, inside, after].map(|part| part.chars().count());
        (before.is_blank() && after.is_blank()).then_some(Self {
            indent,
            inside,
            width,
            trail,
        })
    }

    /// The characters other than spaces, each with its place.
    fn filled(self) -> impl Iterator<Item = (usize, Span<'a>)> {
        let characters = self.inside.chars().map(|(_, span)| span);
        characters
            .enumerate()
            .filter(|(_, span)| span.text() != " ")
    }

    fn is_centered(self) -> bool {
        self.filled().all(|(place, _)| 2 * place + 1 == self.width)
    }

    /// The three cells: each is in the middle, or at most a space from its bar.
    fn cells(self) -> Option<[Span<'a>; 3]> {
        let mut cells = [self.inside.split_at(0).0; 3];
        for (n, (before, cell)) in self.filled().enumerate() {
            let column = match (before, self.width - 1 - before) {
                _ if self.filled().count() == 3 => n,
                (0, 2..) | (1, 3..) => 0,
                (2.., 0) | (3.., 1) => 2,
                (before, after) if before == after => 1,
                (before @ 2.., after @ 2..) if before.abs_diff(after) == 1 => 1,
                _ => return None,
            };
            if !cells[column].is_blank() {
                return None;
            }
            cells[column] = cell;
        }
        Some(cells)
    }
}

/// What two bars with only spaces outside them are.
#[derive(PartialEq)]
enum Bars {
    Frame,
    /// Those between the cells of a grid whose outer columns are blank.
    Grid,
    Unclear,
}

impl Bars {
    /// The two readings agree on a mark in the middle. Otherwise a grid shows by
    /// having room for a cell outside each bar.
    fn of(rows: [Barred<'_>; 3], rule: Option<Span<'_>>) -> Self {
        let Barred {
            indent,
            width,
            trail,
            ..
        } = rows[1];
        let spans_three_cells =
            |rule: Span<'_>| rule.at().column < indent && rule.chars().count() + 2 >= 3 * width;
        if rows.iter().all(|row| row.width < 3 || row.is_centered()) {
            Self::Grid
        } else if indent + 1 < width || rows.iter().any(|row| row.filled().count() > 1) {
            Self::Frame
        } else if rule.is_some_and(spans_three_cells) || (indent == width && trail == width) {
            Self::Grid
        } else if indent == width || indent == trail {
            Self::Unclear
        } else {
            Self::Frame
        }
    }
}

/// Reads the cells of a frame by their place. Other rows stay as they are.
pub(super) fn read_frame(rows: &mut [Row<'_>]) -> Result<(), ParseBoardError> {
    let [Some(top), Some(middle), Some(bottom)] = [0, 1, 2].map(|n| Barred::of(rows.get(n)?))
    else {
        return Ok(());
    };
    let barred = [top, middle, bottom];
    let bars = Bars::of(barred, rows[1].line.rule_above.map(Span::trim));
    if bars == Bars::Grid {
        return Ok(());
    }
    for (row, own) in rows.iter_mut().zip(barred) {
        match own.cells() {
            Some(cells) if bars == Bars::Frame && own.width == middle.width => {
                row.cells = List::from_iter(cells)
            }
            _ => {
                return Err(ParseBoardError::Frame {
                    at: own.inside.at(),
                });
            }
        }
    }
    Ok(())
}
