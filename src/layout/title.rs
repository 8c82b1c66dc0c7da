//! Words above a board, which are passed over.

use super::characters::{OPENERS, is_mark, is_stroke, null_word_at_start, stray_character};
use super::column_labels::{Labels, check_column_count};
use super::error::LayoutError;
use super::rule_lines::{is_filler, is_underline};
use super::suffix::Suffix;
use crate::text::{Size, Span};

/// The text below the title, if it has one. The last line is never a title.
pub(super) fn below_title(text: Span<'_>, size: Size) -> Span<'_> {
    let mut body = text;
    for line in text.lines() {
        let is_title = is_prose(line) && Labels::of(line, size.width).is_none();
        if is_title && text.after(line).text().contains(|c| c != '\r' && c != '\n') {
            body = text.below(line);
        } else if line.text().contains(char::is_alphanumeric) {
            break;
        }
    }
    if body != text {
        body = below_underline(body).unwrap_or(body);
    }
    below_empty_markdown_head(body, size.height).unwrap_or(body)
}

/// Refuses a `title` that states another size or `k`, or that has labels for another width.
pub(super) fn check_statements(title: Span<'_>, size: Size, k: usize) -> Result<(), LayoutError> {
    for line in title.lines().filter(|line| !line.is_blank()) {
        check_column_count(line, size.width)?;
        for word in line.split(|c| !c.is_alphanumeric() && c != '=') {
            Suffix::of(word).check(size, k)?;
        }
    }
    Ok(())
}

/// The first word of `title` such as `X`, `o` or `Xs`.
pub(super) fn player_named(title: Span<'_>) -> Option<Span<'_>> {
    title.split(|c| !c.is_alphanumeric()).find(|word| {
        let rest = word.text().trim_start_matches(is_mark);
        rest != word.text() && matches!(rest, "" | "s")
    })
}

/// Whether `line` has too many other letters to be a row with a slip in it.
fn is_prose(line: Span<'_>) -> bool {
    let (mut marks, mut others) = (0, 0);
    let words = line.text().split(|c: char| !c.is_alphabetic());
    for word in words.filter(|word| !word.is_empty()) {
        if null_word_at_start(word).is_none_or(|null| null.len() < word.len()) {
            marks += word.matches(is_mark).count();
            others += word
                .matches(|c| !is_mark(c) && c != 'b' && c != 'B')
                .count();
        }
    }
    others > marks.max(1) && stray_character(line).is_some()
}

/// A line of strokes is no row where the rows have slashes or brackets.
fn below_underline(text: Span<'_>) -> Option<Span<'_>> {
    let line = text.trim_start().lines().next()?;
    let rest = text.below(line);
    let is_no_row = rest.text().contains('/') || rest.trim().text().starts_with(OPENERS);
    (is_no_row && line.trim().text().chars().all(is_stroke)).then_some(rest)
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
