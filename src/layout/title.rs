//! Words above a board, which are passed over.

use super::characters::{is_mark, null_word};
use super::error::LayoutError;
use super::labels::{are_shuffled_labels, labelled_columns};
use super::lines::{filled_lines, split_line, without_last_line_end};
use super::suffix::Suffix;
use crate::text::{Size, Span};

/// The title, which is empty if there is none, and the lines below it without their last end.
/// The last line is never part of a title.
pub(super) fn split_title(text: &str) -> (&str, &str) {
    let text = without_last_line_end(text);
    let (mut body, mut rest) = (text, text);
    while let (line, Some(below)) = split_line(rest) {
        if is_prose(line) {
            body = below;
        } else if line.contains(char::is_alphanumeric) {
            break;
        }
        rest = below;
    }
    text.split_at(text.len() - body.len())
}

/// Refuses a `title` that states another size or `k`, or that names the columns in another order.
pub(super) fn check_title(title: Span<'_>, size: Size, k: usize) -> Result<(), LayoutError> {
    for line in filled_lines(title.text()).map(|line| title.piece(line).trim()) {
        if are_shuffled_labels(line.text(), size.width) {
            return Err(LayoutError::ColumnLabels { at: line.at() });
        }
        for word in line.split(|c| !c.is_alphanumeric() && c != '=') {
            Suffix::of(word).check(size, k)?;
        }
    }
    Ok(())
}

/// The first word of `title` such as `X`, `o` or `Xs`.
pub(super) fn player_named(title: &str) -> Option<&str> {
    let mut words = title.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| {
        word.starts_with(is_mark) && matches!(word.trim_start_matches(is_mark), "" | "s")
    })
}

/// Whether a word of `line` has two letters that spell no cell, and are no labels.
fn is_prose(line: &str) -> bool {
    let (mut rest, mut other_letters) = (line, 0);
    while let Some(c) = rest.chars().next() {
        let mut step = c.len_utf8();
        if !c.is_alphabetic() {
            other_letters = 0;
        } else if let Some(word) = null_word(rest) {
            step = word.len();
        } else if !is_mark(c) && !c.eq_ignore_ascii_case(&'b') {
            other_letters += 1;
        }
        if other_letters == 2 {
            return labelled_columns(line) == 0;
        }
        rest = &rest[step..];
    }
    false
}
