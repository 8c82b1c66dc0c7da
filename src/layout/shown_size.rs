//! The size of a board, where its text shows it beyond doubt. Spacing never decides it.

use super::characters::{is_bare, is_made_of, is_mark, is_stroke};
use super::column_labels::{Labels, without_labels};
use super::row_numbers::{between_numbers, split_number};
use super::rows::{LONGEST_SIDE, Rows};
use super::rule_lines::{is_filler, is_rule};
use super::title::below_title;
use crate::text::{Size, Span};

/// `text` is all that stands before the `k=`. A lone row shows no size, unless it has labels.
pub(crate) fn shown_size(text: Span<'_>) -> Option<Size> {
    let text = text.without_suffix(" ").without_line_end();
    for line in text.lines() {
        let width = line.text().chars().filter(|c| c.is_alphabetic()).count();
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
    let spells_no_empty_cell =
        |line: Span<'_>| is_bare_or_strokes(line) || is_rule(line.text(), width);
    let has_blanks =
        |line: Span<'_>| is_bare(line) && line.text().matches(is_mark).count() != width;
    if rows.lines().all(spells_no_empty_cell) && text.lines().any(has_blanks) {
        return None;
    }
    let rows_of = |height: usize| Rows::of(rows, Size { width, height }, true).ok();
    let mut readings = (1..=LONGEST_SIDE)
        .filter_map(rows_of)
        .filter(|rows| !rows.is_a_run());
    match (readings.next(), readings.next()) {
        (Some(rows), None) if rows.text.text().contains('/') || !could_have_rules(&rows) => {
            Some(rows.size)
        }
        _ => None,
    }
}

/// Whether a line that was taken for an empty row could be a rule, or make a grid taller.
fn could_have_rules(rows: &Rows<'_>) -> bool {
    if rows.text.text().contains('/') {
        return false;
    }
    let mut every_other_row = rows.iter().skip(1).step_by(2);
    let could_be_tall = rows.size.height > 3 && every_other_row.all(|row| is_filler(row.text()));
    could_be_tall || rows.any(|row| !row.contains(is_mark) && is_unlike_the_others(row, rows))
}

/// An `empty` row has the strokes and borders of the rows with marks, and is no longer.
fn is_unlike_the_others(empty: &str, rows: &Rows<'_>) -> bool {
    let Some(model) = rows.with_marks().next() else {
        return !borders(empty).eq(borders(rows.top().text()));
    };
    let mut marked = rows.with_marks().map(|row| row.trim_end().text());
    let is_shown = |stroke: char| stroke == '.' || marked.clone().any(|row| row.contains(stroke));
    let has_a_new_stroke = empty.chars().any(|c| is_stroke(c) && !is_shown(c));
    let has_words = empty.contains(char::is_alphanumeric);
    let is_longer = !has_words && marked.any(|row| row.len() < empty.trim_ascii_end().len());
    has_a_new_stroke || is_longer || !borders(empty).eq(borders(model.text()))
}

/// The separators, quotes and brackets of `row`.
fn borders(row: &str) -> impl Iterator<Item = char> {
    let is_in_a_cell = |c: char| c.is_alphanumeric() || c.is_ascii_whitespace() || is_stroke(c);
    row.chars().filter(move |&c| !is_in_a_cell(c))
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
        let could_be_marks =
            size.height <= 2 && !text.text().contains(is_mark) && text.text().contains('1');
        // Where only whole lines have dots, those could be rules, and blank lines the rows.
        let could_be_rules =
            text.lines().all(is_bare_or_strokes) && text.lines().any(Span::is_blank);
        !could_be_marks && !could_be_rules
    } else {
        // On a full board, any padding or blank line could stand for empty cells.
        let rows = || rows().map(Span::text);
        size.width.min(size.height) >= 3 && (rows().all(is_tight) || rows().all(is_spaced))
    };
    (size.height > 1 && is_clear).then_some(size)
}

fn is_bare_or_strokes(line: Span<'_>) -> bool {
    is_bare(line) || is_made_of(line.text(), is_stroke)
}
