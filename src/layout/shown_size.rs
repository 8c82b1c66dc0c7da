//! The size of a board, where its text shows it beyond doubt. Spacing never decides it.

use super::characters::{is_bare, is_blank, is_drawn, is_made_of, is_mark};
use super::empty_rows::is_visible_empty_row;
use super::grid::is_filler;
use super::labels::{count_in_order, has_column_a, labelled_columns};
use super::lines::{filled_lines, is_one_line, lines, split_line, without_last_line_end};
use super::row_labels::{LabelledRow, row_label};
use super::rows::LONGEST_SIDE;
use super::surroundings::{split_caption, split_title};
use super::words::{has_a_word, is_fence};
use crate::text::Size;

/// `text` is all that stands before the `k=`.
pub(crate) fn shown_size(text: &str) -> Option<Size> {
    let Some((width, below)) = below_letters(text) else {
        return size_of_plain_rows(without_last_line_end(text));
    };
    // A caption such as `4 moves left` would be counted as a row.
    if !split_caption(below, LONGEST_SIDE).1.is_empty() {
        return None;
    }
    let is_a_row = |line: &&str| {
        let is_a_footer = has_column_a(line) && labelled_columns(line) == width;
        !is_blank(line) && !is_drawn(line) && !is_filler(line) && !is_a_footer
    };
    match count_in_order(lines(below).filter(is_a_row).map(row_label)) {
        Some(height @ 1..) => Some(Size { width, height }),
        _ => size_of_plain_rows(below).filter(|_| below.contains('.')),
    }
}

/// How many letters name the columns, if they come first under any title, and the lines below.
fn below_letters(text: &str) -> Option<(usize, &str)> {
    // The size is not known yet. With a width of 1, a line such as `Board A` counts as labels,
    // so it is not taken off with the title, and the loop below can refuse it.
    let smallest = Size {
        width: 1,
        height: 1,
    };
    let (title, mut rest) = split_title(text, smallest);
    if filled_lines(title).last().is_some_and(is_fence) {
        return None;
    }
    loop {
        let (line, below) = split_line(rest);
        rest = below.filter(|_| !is_visible_empty_row(line))?;
        if line.contains(char::is_alphanumeric) {
            let width = labelled_columns(line);
            // `Board A` could be a title.
            let is_clear = width > 1 || (width == 1 && !has_a_word(line));
            return (is_clear && has_column_a(line)).then_some((width, rest));
        }
    }
}

/// Several rows with dots, or a full board without padding.
fn size_of_plain_rows(text: &str) -> Option<Size> {
    let dashes_are_cells = is_one_line(text.trim());
    let is_empty_cell = |c: char| c == '.' || (dashes_are_cells && matches!(c, '-' | '_'));
    let is_cell = |c: char| is_mark(c) || is_empty_cell(c);
    let rows = lines(text).flat_map(|line| line.split('/'));
    let (mut size, mut has_empty_cells) = (Size::default(), false);
    for row in rows.clone().filter(|row| !is_blank(row)) {
        let cells = without_label(row).unwrap_or(row);
        if !is_made_of(cells, is_cell) {
            return None;
        } else if size.height == 0 {
            size.width = cells.chars().filter(|&c| is_cell(c)).count();
        }
        size.height += 1;
        has_empty_cells |= cells.contains(is_empty_cell);
    }
    let is_clear = if has_empty_cells {
        // `1 . .` over `2 . .` could be one mark of each player.
        let could_be_marks = size.height <= 2 && !text.contains(is_mark) && text.contains('1');
        // Where only whole rows have dots, those could be rules, and blank ones the rows.
        let is_bare_or_dots = |row: &str| is_bare(row) || is_drawn(row);
        let could_be_rules = rows.clone().all(is_bare_or_dots) && rows.clone().any(is_blank);
        !could_be_marks && !could_be_rules
    } else {
        // On a full board, any padding or blank line could stand for empty cells.
        let is_tight = |row: &str| row.len() == size.width && row.chars().all(is_mark);
        let is_one_mark = |word: &str| word.len() == 1 && word.starts_with(is_mark);
        let is_spaced =
            |row: &str| row.len() + 1 == 2 * size.width && row.split(' ').all(is_one_mark);
        size.width.min(size.height) >= 3
            && (rows.clone().all(is_tight) || rows.clone().all(is_spaced))
    };
    (size.height > 1 && is_clear).then_some(size)
}

/// A gap must follow the label, or a dot there could be part of it.
fn without_label(row: &str) -> Option<&str> {
    let row = LabelledRow::of(row).filter(|row| !row.name.starts_with(is_mark))?;
    row.before_repeat()
        .unwrap_or(row.rest)
        .strip_prefix([' ', '\t'])
}
