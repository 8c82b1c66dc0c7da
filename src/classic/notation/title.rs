//! Titles and headers above a board.

use super::style::{MARKS, is_bar, is_filler, is_null, is_stroke};
use crate::text::Span;

/// The title, which may be empty, and the text below it. The last line is never a title.
pub(super) fn split_title(text: Span<'_>) -> (Span<'_>, Span<'_>) {
    let (mut body, mut rest, mut above) = (text, text, "");
    while let Some((line, below)) = rest.split_once(|c| c == '\n') {
        let line = line.text().trim_ascii();
        let is_underline =
            is_prose(above) && line.chars().count() > 3 && line.chars().all(is_stroke);
        if below.text().trim_matches(['\r', '\n']).is_empty() {
            break;
        } else if is_prose(line) || is_underline || is_markdown_head(above, line, below.text()) {
            body = below;
        } else if line.contains(char::is_alphanumeric) {
            break;
        }
        (rest, above) = (below, line);
    }
    text.split_at(text.text().len() - body.text().len())
}

/// The first word of `title` such as `X`, `o` or `Xs`.
pub(super) fn player_named(title: Span<'_>) -> Option<Span<'_>> {
    title.split(|c| !c.is_alphanumeric()).find(|word| {
        word.text().starts_with(MARKS) && matches!(word.text().trim_start_matches(MARKS), "" | "s")
    })
}

/// Whether `line` has too many other letters to be a row with a slip in it.
fn is_prose(line: &str) -> bool {
    let (mut marks, mut others) = (0, 0);
    for word in line.split(|c: char| !c.is_alphabetic()) {
        if !is_null(word) {
            marks += word.matches(MARKS).count();
            others += word.matches(|c| !"XOBxob".contains(c)).count();
        }
    }
    others > marks.max(1)
}

/// Whether `header` and `rule` head a Markdown table whose three rows are `below`.
fn is_markdown_head(header: &str, rule: &str, below: &str) -> bool {
    let rows = below.trim_ascii().lines();
    let is_rule = |row: &str| row.contains("--") || row.trim_ascii() == rule;
    (is_filler(header) || (header.contains(is_bar) && is_prose(header)))
        && rule.contains('-')
        && rule.contains('|')
        && rule.chars().all(|c| "|-: ".contains(c))
        && rows.clone().count() == 3
        && !rows.into_iter().any(is_rule)
}
