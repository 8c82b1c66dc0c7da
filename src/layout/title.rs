//! Words above a board, which are passed over.

use super::characters::{is_mark, is_null};
use super::column_labels::Labels;
use super::rule_lines::{is_filler, is_underline};
use crate::text::{Size, Span};

/// The text below the title, if it has one. The last line is never a title.
pub(super) fn below_title(text: Span<'_>, size: Size) -> Span<'_> {
    let mut body = text;
    for line in text.lines() {
        let is_title = is_prose(line.text()) && Labels::of(line, size.width).is_none();
        if is_title && text.after(line).text().contains(|c| c != '\r' && c != '\n') {
            body = text.after(line);
        } else if line.text().contains(char::is_alphanumeric) {
            break;
        }
    }
    below_empty_markdown_head(body, size.height).unwrap_or(body)
}

/// The first word of `title` such as `X`, `o` or `Xs`.
pub(super) fn player_named(title: Span<'_>) -> Option<Span<'_>> {
    title.split(|c| !c.is_alphanumeric()).find(|word| {
        let rest = word.text().trim_start_matches(is_mark);
        rest != word.text() && matches!(rest, "" | "s")
    })
}

/// Whether `line` has too many other letters to be a row with a slip in it.
fn is_prose(line: &str) -> bool {
    let (mut marks, mut others) = (0, 0);
    for word in line.split(|c: char| !c.is_alphabetic()) {
        if !is_null(word) {
            marks += word.matches(is_mark).count();
            others += word
                .matches(|c| !is_mark(c) && c != 'b' && c != 'B')
                .count();
        }
    }
    others > marks.max(1)
}

/// A Markdown table must have a head, so a board without labels gets an empty one.
fn below_empty_markdown_head(text: Span<'_>, height: usize) -> Option<Span<'_>> {
    let mut lines = text.trim().lines().map(Span::trim);
    let head = lines.next().filter(|line| is_filler(line.text()))?;
    let rule = lines.next()?.text();
    let is_a_row = |line: Span<'_>| !line.text().contains("--") && line.text() != rule;
    let fits = rule.contains('|') && is_underline(rule) && lines.clone().count() == height;
    (fits && lines.all(is_a_row)).then(|| text.after(head))
}
