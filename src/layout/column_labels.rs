//! The letters or numbers that name the columns, on a line above the rows or below them.

use super::characters::EMPTY_STROKES;
use super::rows::LONGEST_SIDE;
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
}

/// The runs of letters and digits in `line`, or each one alone if there are `width` in all.
fn words(line: &str, width: usize) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| !c.is_alphanumeric();
    let are_tight = line.matches(char::is_alphanumeric).count() == width;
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
    let [above, below] =
        [top.filter(|_| top != bottom), bottom].map(|line| Labels::of(line?, width));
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
