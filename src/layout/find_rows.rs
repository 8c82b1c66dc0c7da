//! Step 1: which pieces of the text are its rows.

use super::characters::{is_bare, is_blank, is_drawn, length, split_wrapped, unwrapped};
use super::empty_rows::without_foreign_empty_rows;
use super::grid::rows_on_lines;
use super::labels::labelled_columns;
use super::lines::{only_filled_line, split_line};
use super::refusal::Refusal;
use super::rows::{Division, Rows};
use crate::text::Size;

/// The rows of the `body` between any title and caption, however many there are.
pub(super) fn find_rows(body: &str, size: Size) -> Result<Rows<'_>, Refusal<'_>> {
    let body = without_foreign_empty_rows(body, size);
    let content = below_underline(body);
    let is_a_list = content.trim_start().starts_with(['[', '(']);
    if let Some(items) = unwrapped(content).filter(|_| is_a_list) {
        let whole_list = || Rows::new(size, Division::Brackets).with([content]);
        return Ok(listed_rows(items, size).unwrap_or_else(whole_list));
    }
    match only_filled_line(content) {
        Some(line) if line.contains('/') => {
            let rows = unwrapped(line).unwrap_or(line).split('/');
            Ok(Rows::new(size, Division::Slashes).with(rows))
        }
        Some(line) if content.len() == body.len() && stands_alone(line, body, size.width) => {
            Ok(Rows::new(size, Division::Lines { header: None }).with([line]))
        }
        _ => rows_on_lines(body, size),
    }
}

/// `body` without a drawn first line, which is no row above a list or rows with slashes.
fn below_underline(body: &str) -> &str {
    let mut rest = body;
    while let (line, Some(below)) = split_line(rest) {
        if is_drawn(line) && !is_blank(below) {
            return below;
        } else if !is_blank(line) {
            break;
        }
        rest = below;
    }
    body
}

/// The `items` of a list are rows if they are all wrapped, and longer than a cell such as `"X"`.
fn listed_rows(items: &str, size: Size) -> Option<Rows<'_>> {
    let mut rows = Rows::new(size, Division::Brackets);
    let mut rest = items.trim();
    loop {
        let (row, after) = split_wrapped(rest).filter(|(item, _)| length(item) > 3)?;
        rows = rows.with([row]);
        let after = after.trim_start();
        rest = after.strip_prefix(',').unwrap_or(after).trim_start();
        if rest.is_empty() {
            return Some(rows);
        }
    }
}

/// Whether no blank line beside the only `line` with signs could be a row too.
fn stands_alone(line: &str, body: &str, width: usize) -> bool {
    line.len() == body.len() || (!is_bare(line) && labelled_columns(line) != width)
}
