//! The letters or numbers that name columns and rows.

use core::iter;

use super::characters::{is_cell_stroke, length};
use crate::text::read_number;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    /// Its place in the alphabet, from 0.
    Letter(usize),
    Number(usize),
}

impl Label {
    pub(super) fn of(word: &str) -> Option<Self> {
        match word.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(Self::Letter((letter.to_ascii_lowercase() - b'a').into()))
            }
            [b'0', _, ..] => None,
            _ => read_number(word).map(Self::Number),
        }
    }

    pub(super) fn follows(self, earlier: Self) -> bool {
        match (earlier, self) {
            (Self::Letter(earlier), Self::Letter(own))
            | (Self::Number(earlier), Self::Number(own)) => own.checked_sub(earlier) == Some(1),
            _ => false,
        }
    }
}

/// How many `labels` there are, if none is missing and they count up from `a`, 0 or 1.
pub(super) fn count_in_order(labels: impl Iterator<Item = Option<Label>>) -> Option<usize> {
    let (mut count, mut last) = (0, None);
    for label in labels {
        let label = label?;
        let is_next = match last {
            Some(last) => label.follows(last),
            None => matches!(label, Label::Letter(0) | Label::Number(0 | 1)),
        };
        if !is_next {
            return None;
        }
        (count, last) = (count + 1, Some(label));
    }
    Some(count)
}

/// How many columns `line` names in order. That is 0 if it is no line of labels.
#[inline(never)]
pub(super) fn labelled_columns(line: &str) -> usize {
    if line.contains(is_cell_stroke) {
        return 0;
    }
    count_in_order(column_names(line).map(Label::of)).unwrap_or(0)
}

/// Whether `line` has an `a`, which tells labels that are letters from those that are numbers.
pub(super) fn has_column_a(line: &str) -> bool {
    line.contains(['a', 'A'])
}

/// What `line` would call the columns. The names may touch, as in `abc`, or else follow a name
/// in the corner, as in `row,a,b,c`.
fn column_names(line: &str) -> impl Iterator<Item = &str> {
    let is_a_gap = |c: char| !c.is_alphanumeric();
    let mut rest = line.trim_matches(is_a_gap);
    let first_gap = rest.find(is_a_gap);
    if let Some(corner) = first_gap.filter(|&end| length(&rest[..end]) > 2) {
        rest = &rest[corner..];
    }
    iter::from_fn(move || {
        rest = rest.trim_start_matches(is_a_gap);
        let end = match first_gap {
            Some(_) => rest.find(is_a_gap).unwrap_or(rest.len()),
            None => rest.chars().next()?.len_utf8(),
        };
        let (name, after) = rest.split_at(end);
        rest = after;
        (!name.is_empty()).then_some(name)
    })
}

/// Whether `line` has `width` labels of one kind out of order, none twice and none far off.
pub(super) fn are_shuffled_labels(line: &str, width: usize) -> bool {
    if width < 2 || column_names(line).count() != width {
        return false;
    }
    let has = |label: Label| column_names(line).any(|name| Label::of(name) == Some(label));
    let letters = (0..=width).filter(|&n| has(Label::Letter(n))).count();
    let numbers = (0..=width + 1).filter(|&n| has(Label::Number(n))).count();
    let are_in_order = count_in_order(column_names(line).map(Label::of)).is_some();
    letters.max(numbers) == width && !are_in_order
}
