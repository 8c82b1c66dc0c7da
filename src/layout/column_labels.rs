//! The letters or numbers that name the columns, on a line above the rows or below them.

use super::characters::EMPTY_STROKES;
use super::error::LayoutError;
use super::rows::{LONGEST_SIDE, Rows};
use super::rule_lines::is_rule;
use crate::text::{Span, read_number};

/// A line with a label for each column, in whatever order.
#[derive(Clone, Copy)]
pub(super) struct Labels<'a> {
    pub(super) line: Span<'a>,
    pub(super) are_letters: bool,
    pub(super) are_in_order: bool,
}

impl<'a> Labels<'a> {
    pub(super) fn of(line: Span<'a>, width: usize) -> Option<Self> {
        let text = line.text();
        let are_letters = !text.contains(|c: char| c.is_ascii_digit());
        // The corner may have a name, as in `row,a,b,c`.
        let mut words = words(text, width).peekable();
        words.next_if(|corner| corner.len() > 2 && width > 1);
        let (mut count, mut first, mut are_in_order) = (0, 0, true);
        // A bit for each number, or each place in the alphabet.
        let mut seen: u32 = 0;
        for label in words {
            let place = match label.as_bytes() {
                [letter] if are_letters => usize::from(letter.to_ascii_lowercase() - b'a'),
                _ => read_number(label)?,
            };
            if place > LONGEST_SIDE.min(width) + 1 || seen & (1 << place) != 0 {
                return None;
            } else if count == 0 && place == 1 && !are_letters {
                first = 1;
            }
            are_in_order &= place == first + count;
            (count, seen) = (count + 1, seen | (1 << place));
        }
        // Both `b` and `1 .` are rows, on a board one wide.
        let is_a_row = width == 1 && (!are_in_order || text.contains(EMPTY_STROKES));
        (count == width && count > 0 && !is_a_row).then_some(Self {
            line,
            are_letters,
            are_in_order,
        })
    }

    /// Checks that they are in order, and label more than a run that they could be part of.
    pub(super) fn check(self, rows: &Rows<'_>) -> Result<(), LayoutError> {
        if !self.are_in_order {
            let at = self.line.trim().at();
            Err(LayoutError::ColumnLabels { at })
        } else if rows.is_a_run() && !self.are_letters {
            let needed = rows.size.height;
            Err(LayoutError::RowCount { found: 1, needed })
        } else {
            Ok(())
        }
    }
}

/// Refuses a `line` of labels for another `width`.
pub(super) fn check_column_count(line: Span<'_>, width: usize) -> Result<(), LayoutError> {
    match labelled_columns(line) {
        Some(found) if found != width => Err(LayoutError::ColumnCount {
            found,
            needed: width,
            at: line.trim().at(),
        }),
        _ => Ok(()),
    }
}

/// How many columns `line` names in order, on a board of whatever width.
fn labelled_columns(line: Span<'_>) -> Option<usize> {
    let text = line.text();
    let words = words(text, 0).count();
    let letters = text.matches(char::is_alphabetic).count();
    // The words may start with the name of the corner, and letters may touch.
    let fits = |&count: &usize| {
        let labels = Labels::of(line, count).filter(|labels| labels.are_in_order);
        // `Board A` and `Round 1/2` are titles.
        labels.is_some_and(|labels| count > 2 || (labels.are_letters && (count > 1 || words == 1)))
    };
    [words, words.saturating_sub(1), letters]
        .into_iter()
        .find(fits)
}

/// The runs of letters and digits in `line`, or each one alone if there are `width` in all.
fn words(line: &str, width: usize) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| !c.is_alphanumeric();
    let are_tight = line.chars().filter(|c| c.is_alphanumeric()).count() == width;
    let pieces = line.split_inclusive(move |c| are_tight || is_gap(c));
    let words = pieces.map(move |piece| piece.trim_end_matches(is_gap));
    words.filter(|word| !word.is_empty())
}

/// `text` without the labels on its first and last line, borders aside, and those labels.
pub(super) fn without_labels(text: Span<'_>, width: usize) -> (Span<'_>, Option<Labels<'_>>) {
    let is_content = |line: &Span<'_>| !line.is_blank() && !is_rule(line.text(), width);
    let mut lines = text.lines().filter(is_content);
    let bottom = lines.clone().last();
    let top = lines.find(|line| line.text().contains(char::is_alphanumeric));
    let (top, bottom) = match top {
        // Beside blank rows the labels are the only line with signs. They face the rows.
        Some(line) if top == bottom => {
            let is_above = text.after(line).text().len() > text.before(line).text().len() + 2;
            if is_above {
                (top, None)
            } else {
                (None, bottom)
            }
        }
        _ => (top, bottom),
    };
    let [above, below] = [top, bottom].map(|line| Labels::of(line?, width));
    let rows = above.map_or(text, |above| text.after(above.line));
    match (above, below) {
        (None, Some(below)) => (rows.before(below.line), Some(below)),
        // Any other numbers than those above are a row. Of two lines, a faulty one counts.
        (Some(top), Some(below)) if below.are_letters || below.line.text() == top.line.text() => (
            rows.before(below.line),
            Some(if top.are_in_order { below } else { top }),
        ),
        _ => (rows, above),
    }
}
