//! The size of a board, where its text shows it beyond doubt. Spacing never decides it.

use super::characters::is_mark;
use super::column_labels::{Labels, without_labels};
use super::row_numbers::{between_numbers, split_number};
use super::rows::{LONGEST_SIDE, Rows};
use super::rule_lines::is_rule;
use super::title::below_title;
use crate::text::{Size, Span};

/// `text` is all that stands before the `k=`. A lone row shows no size, unless it has labels.
pub(crate) fn shown_size(text: Span<'_>) -> Option<Size> {
    let text = text.without_suffix(" ").without_line_end();
    for line in text.lines() {
        let width = line.text().matches(char::is_alphabetic).count();
        if Labels::of(line, width).is_some_and(|labels| labels.are_letters) {
            return size_under_letters(text, width);
        }
    }
    size_of_plain_rows(text)
}

fn size_under_letters(text: Span<'_>, width: usize) -> Option<Size> {
    let height = text.lines().filter_map(split_number).count();
    if height > 0 {
        return Some(Size { width, height });
    }
    let (rows, _) = without_labels(below_title(text, Size { width, height }), width);
    // Without numbers, a row of blanks could be trimmed away without a trace.
    let is_bare = |line: Span<'_>| is_made_of(line.text(), is_mark);
    let spells_no_empty_cell = |line: Span<'_>| is_bare(line) || is_rule(line.text(), width);
    let has_blanks = |line: Span<'_>| is_bare(line) && line.text().matches(is_mark).count() < width;
    if rows.lines().all(spells_no_empty_cell) && text.lines().any(has_blanks) {
        return None;
    }
    let fits = |&size: &Size| Rows::of(rows, size, true).is_ok_and(|rows| !rows.is_a_run());
    let sizes = (1..=LONGEST_SIDE).map(|height| Size { width, height });
    let mut sizes = sizes.filter(fits);
    sizes.next().filter(|_| sizes.next().is_none())
}

fn size_of_plain_rows(text: Span<'_>) -> Option<Size> {
    let is_one_line = text.trim().lines().count() == 1;
    let is_empty_cell = |c: char| c == '.' || (is_one_line && (c == '-' || c == '_'));
    let is_cell = |c: char| is_mark(c) || is_empty_cell(c);
    let rows = || text.lines().flat_map(|line| line.split(|c| c == '/'));
    let (mut size, mut has_empty_cells) = (Size::default(), false);
    for row in rows().filter(|row| !row.is_blank()) {
        let mut cells = row.text();
        if let Some((_, rest)) = split_number(row) {
            let rest = between_numbers(row).unwrap_or(rest).without_prefix(".");
            // A gap must follow a number, or its dot could be a cell.
            cells = rest.text().strip_prefix([' ', '\t'])?;
        }
        if !is_made_of(cells, is_cell) {
            return None;
        } else if size.height == 0 {
            size.width = cells.matches(is_cell).count();
        }
        size.height += 1;
        has_empty_cells |= cells.contains(is_empty_cell);
    }
    let is_tight = |row: &str| row.len() == size.width && row.chars().all(is_mark);
    let is_one_mark = |word: &str| word.len() == 1 && word.starts_with(is_mark);
    let is_spaced = |row: &str| row.len() + 1 == 2 * size.width && row.split(' ').all(is_one_mark);
    let is_clear = if has_empty_cells {
        // `1 . .` over `2 . .` could be one mark of each player.
        size.height > 2 || text.text().contains(is_mark) || !text.text().contains('1')
    } else {
        // On a full board, any padding or blank line could stand for empty cells.
        let rows = || rows().map(Span::text);
        size.width.min(size.height) >= 3 && (rows().all(is_tight) || rows().all(is_spaced))
    };
    (size.height > 1 && is_clear).then_some(size)
}

fn is_made_of(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    text.chars().all(|c| is_cell(c) || c.is_ascii_whitespace())
}
