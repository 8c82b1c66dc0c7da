//! Bars and separators at the sides of rows, which are not between cells.

use super::board_error::ParseBoardError;
use super::cut::Row;
use super::first_few::FirstFew;
use super::style::{Style, is_bar};
use crate::text::Span;

/// Drops the blank cells left by side borders, a separator that ends each row, or a tab indent.
pub(super) fn drop_edges(rows: &mut [Row<'_>], needed: usize) -> Result<(), ParseBoardError> {
    let Style::Separated(separator) = rows[0].style else {
        return Ok(());
    };
    let has_spare_cells = rows[0].cells.total() > needed;
    if !has_spare_cells || !rows.iter().all(|row| row.cells.kept_all()) {
        return Ok(());
    }
    let (left, right) = spare_cells(rows, separator)?;
    for row in rows {
        let kept = row
            .cells
            .kept()
            .iter()
            .take(row.cells.total() - right)
            .skip(left);
        row.cells = kept.copied().collect();
    }
    Ok(())
}

/// How many cells on the left of each row, and on its right, are not part of the board.
fn spare_cells(rows: &[Row<'_>], separator: char) -> Result<(usize, usize), ParseBoardError> {
    let starts_blank = |row: &Row<'_>| row.cells.kept().first().is_some_and(|cell| cell.is_blank());
    let ends_blank = |row: &Row<'_>| row.cells.kept().last().is_some_and(|cell| cell.is_blank());
    let has_borders = |row: &Row<'_>| starts_blank(row) && ends_blank(row);
    Ok(
        match (rows.iter().all(starts_blank), rows.iter().all(ends_blank)) {
            // `|X|O|.|`
            (true, true) if is_bar(separator) => (1, 1),
            // In `\tX\tO\t` and `,X,,,,,,,,` either blank could be the spare one, so both
            // stay, and the row is refused for its length.
            (true, true) if separator == '\t' || rows.len() == 1 => (0, 0),
            // `X,O,.,`
            (_, true) => (0, 1),
            // `\tX\tO\t.`
            (true, false) if separator == '\t' => (1, 0),
            _ => match rows.iter().find(|row| !has_borders(row)) {
                // `|X|O|.|` over `|.|X|.`
                Some(row) if is_bar(separator) && has_borders(&rows[0]) => {
                    return Err(ParseBoardError::MissingBorder { at: row.at() });
                }
                // `X,O,.,X` is simply too long.
                _ => (0, 0),
            },
        },
    )
}

/// A row with two bars and only spaces outside them, such as `  | X   |`.
#[derive(Clone, Copy)]
struct Barred<'a> {
    /// How many spaces stand before the first bar.
    before: usize,
    inside: Span<'a>,
    /// How many characters stand between the bars.
    width: usize,
    /// How many spaces stand after the second bar.
    after: usize,
}

impl<'a> Barred<'a> {
    fn of(row: &Row<'a>) -> Option<Self> {
        let is_side = |c: char| row.style.separates(c) && (is_bar(c) || c == ':');
        let (before, rest) = row.line.text.split_once(is_side)?;
        let (inside, after) = rest.split_once(is_side)?;
        (before.is_blank() && after.is_blank()).then(|| Self {
            before: before.chars().count(),
            inside,
            width: inside.chars().count(),
            after: after.chars().count(),
        })
    }

    /// The characters other than spaces, each with its offset from the first bar.
    fn symbols(self) -> impl Iterator<Item = (usize, Span<'a>)> {
        let characters = self.inside.chars().map(|(_, span)| span);
        characters
            .enumerate()
            .filter(|(_, span)| span.text() != " ")
    }

    fn is_centered(self) -> bool {
        self.symbols()
            .all(|(offset, _)| 2 * offset + 1 == self.width)
    }

    /// Whether both bars have a space on their inner side.
    fn is_padded(self) -> bool {
        self.inside.text().starts_with(' ') && self.inside.text().ends_with(' ')
    }

    /// The three cells of a frame, or `None` if the column of a symbol is unclear.
    fn cells(self) -> Option<[Span<'a>; 3]> {
        let mut cells = [self.inside.split_at(0).0; 3];
        for (n, (offset, symbol)) in self.symbols().enumerate() {
            // How far the symbol is from the left bar, and from the right one.
            let column = match (offset, self.width - 1 - offset) {
                // `|  X O .  |`: three symbols are the three cells, wherever they stand.
                _ if self.symbols().count() == 3 => n,
                // `|X  |` and `| X     |`
                (0, 2..) | (1, 3..) => 0,
                // `|  X|` and `|     X |`
                (2.., 0) | (3.., 1) => 2,
                // `| X |`
                (left, right) if left == right => 1,
                // `|  X   |`
                (left @ 2.., right @ 2..) if left.abs_diff(right) == 1 => 1,
                // `|  X      |`
                _ => return None,
            };
            // `|XO     |` has two symbols for one column.
            if !cells[column].is_blank() {
                return None;
            }
            cells[column] = symbol;
        }
        Some(cells)
    }
}

/// What two bars with only spaces outside them are.
#[derive(PartialEq)]
enum Bars {
    /// The sides of the board, with all three cells between them.
    Frame,
    /// The bars between the cells of a grid whose outer columns are blank.
    Grid,
    Unclear,
}

impl Bars {
    /// A grid shows by having room for a cell outside each bar.
    fn of(rows: [Barred<'_>; 3], rule: Option<Span<'_>>) -> Self {
        let Barred {
            before,
            width,
            after,
            ..
        } = rows[1];
        // An outer cell is as wide as the middle one, but may lack its outer padding.
        let is_padded = rows.iter().all(|row| row.is_padded());
        let narrowest_cell = width - usize::from(is_padded);
        let is_a_cell = |spaces: usize| (narrowest_cell..=width).contains(&spaces);
        let spans_three_cells =
            |rule: Span<'_>| rule.at().column < before && rule.chars().count() + 2 >= 3 * width;

        if rows.iter().all(|row| row.width < 3 || row.is_centered()) {
            // `| X |`: both readings put the mark in the middle.
            Self::Grid
        } else if before + 1 < width || rows.iter().any(|row| row.symbols().count() > 1) {
            // `| X     |` has no room for a cell on its left, and `    |X O|` has two cells inside.
            Self::Frame
        } else if rule.is_some_and(spans_three_cells) {
            // `   |X  |` under `---+---+---`
            Self::Grid
        } else if before >= narrowest_cell && is_a_cell(after) {
            // `   | X  |   `
            Self::Grid
        } else if is_a_cell(before) || before == after {
            // `    | X   |` is a trimmed grid or an indented frame, and `  |X  |  ` may be either too.
            Self::Unclear
        } else {
            // `    |X  |`
            Self::Frame
        }
    }
}

/// Reads the cells of a frame by where they stand. Other rows stay as they are.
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
        // `| X     |` over `| O |` has no columns to go by.
        match own.cells() {
            Some(cells) if bars == Bars::Frame && own.width == middle.width => {
                row.cells = FirstFew::from_iter(cells)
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
