//! Faults at the edges of a board: lines that are no rows, and words where a row should be.

use super::labels::is_numbered;
use super::refused::Refused;
use super::signs::stray_character;
use crate::layout::characters::{is_bare, is_mark, is_separator, length};
use crate::layout::error::{Fault, LayoutError};
use crate::layout::labels::labelled_columns;
use crate::layout::lines::{filled_lines, split_around};
use crate::layout::refusal::Refusal;
use crate::layout::rows::LONGEST_SIDE;
use crate::layout::scan;
use crate::layout::steps::read_body;
use crate::layout::surroundings::Parts;
use crate::layout::words::{is_prose, starts_like_a_row};
use crate::text::Size;

/// Data that ends with a word, such as the result of the game.
pub(super) fn extra_field(refused: &Refused<'_>) -> Option<Fault> {
    let line = refused.content(refused.parts.body).last()?;
    let (row, word) = line.rsplit_once(is_separator)?;
    stray_character(refused.text.piece(word)).filter(|_| labelled_columns(line) == 0)?;
    let needed = scan::count_pieces(row, is_separator) - usize::from(is_numbered(row));
    if needed == refused.size.area() {
        Some(LayoutError::ExtraField { needed }.into())
    } else {
        (needed == refused.size.width).then_some(LayoutError::ExtraColumn { needed }.into())
    }
}

/// `XEE` is a row with a slip, if it is as wide as one and the board lacks it.
pub(super) fn row_taken_for_words(refused: &Refused<'_>) -> Option<Fault> {
    let (Size { width, height }, parts) = (refused.size, refused.parts);
    let lacking = height.checked_sub(refused.content(parts.body).count())?;
    let row = refused.content(parts.body).last()?.trim();
    if is_prose(row, width) {
        return None;
    }
    let ways_to_count: [fn(&str) -> usize; 3] = [
        length,
        |row| scan::count_filled(row, char::is_whitespace),
        |row| scan::count_pieces(row, is_separator),
    ];
    let is_as_wide = |line: &&str| {
        let mut ways = ways_to_count.iter();
        ways.any(|count| count(line) == width && count(row) == width)
    };
    let far_above = refused.content(parts.title).count().saturating_sub(lacking);
    let above = refused.content(parts.title).skip(far_above);
    let below = refused.content(parts.caption).take(lacking);
    let line = above.chain(below).map(str::trim).find(is_as_wide)?;
    stray_character(refused.text.piece(line))
}

/// `X,O,,note` or `O, your move`, beside rows without words.
pub(super) fn row_with_words(refused: &Refused<'_>) -> Option<Fault> {
    let lines = refused.content(refused.parts.body);
    let has_words = |line: &&str| is_prose(line, refused.size.width) && starts_like_a_row(line);
    let mut worded = lines.clone().filter(has_words);
    let (line, row) = (worded.next()?, lines.clone().find(|line| !has_words(line))?);
    // In several rows, or in one that the board needs, words are more likely meant for cells.
    let is_needed = lines.count() <= refused.size.height && are_alike(line, row);
    let at = refused.at(line);
    (worded.next().is_none() && !is_needed).then_some(LayoutError::RowWithWords { at }.into())
}

/// A first or last line, such as a date, that is unlike the rows and alone keeps them from
/// being read.
pub(super) fn line_that_is_no_row(refused: &Refused<'_>) -> Option<Fault> {
    if matches!(refused.refusal, Refusal::EmptyRow(_)) {
        return None;
    }
    let (body, size) = (refused.parts.body, refused.size);
    let (first, last) = (filled_lines(body).next()?, filled_lines(body).last()?);
    let (below_first, above_last) = (split_around(body, first).1, split_around(body, last).0);
    let cells = &mut [None; LONGEST_SIDE * LONGEST_SIDE][..size.area()];
    let mut are_to_blame = |lines: &[&str], others: &str| {
        let others = Parts::of(others, size);
        let is_no_row = |line: &&str| {
            labelled_columns(line) != size.width && !could_be_a_row(line, others.body)
        };
        read_body(others, size, cells).is_ok() && lines.iter().all(is_no_row)
    };
    let between = (filled_lines(body).count() > 2).then(|| split_around(below_first, last).0);
    let line = if are_to_blame(&[last], above_last) {
        last
    } else if are_to_blame(&[first], below_first)
        || between.is_some_and(|rows| are_to_blame(&[first, last], rows))
    {
        first
    } else {
        return None;
    };
    let at = refused.at(line);
    Some(LayoutError::NotARow { at }.into())
}

/// Whether `line` is as wide as one of these `rows`, with at most one slip among its signs.
fn could_be_a_row(line: &str, rows: &str) -> bool {
    let is_new =
        |c: &char| !is_mark(*c) && !matches!(c, '.' | ' ') && scan::count_of(rows, *c) == 0;
    let has_the_width = filled_lines(rows)
        .take(LONGEST_SIDE)
        .any(|row| are_alike(line, row));
    // The first signs are enough to tell, and keep the time in step with the text.
    has_the_width && line.chars().take(4 * LONGEST_SIDE).filter(is_new).count() <= 1
}

/// Whether `line` has as many cells as `row`, as far as a count of signs can tell.
fn are_alike(line: &str, row: &str) -> bool {
    let words = |text: &str| scan::count_filled(text, char::is_whitespace);
    match row.chars().find(|&c| is_separator(c)) {
        Some(separator) => scan::count_of(line, separator) == scan::count_of(row, separator),
        None if is_bare(line) && is_bare(row) => length(line) == length(row),
        None => {
            scan::count_signs(line) == scan::count_signs(row)
                || (words(row) > 2 && words(line) == words(row))
        }
    }
}

/// Slashes join rows only on a line that has them all, and stands alone.
pub(super) fn slash_among_lines(refused: &Refused<'_>) -> Option<Fault> {
    let slash = refused
        .rows
        .iter()
        .find_map(|row| scan::first(row, |c| c == '/'))?;
    let lines = filled_lines(refused.parts.body);
    let has_all_rows = |line: &str| scan::count_pieces(line, |c| c == '/') == refused.size.height;
    if !lines.clone().any(has_all_rows) {
        let at = refused.at(slash);
        return Some(LayoutError::Separators { at }.into());
    }
    // Either other lines stand beside the board, or beside another board.
    let extra = lines.clone().find(|line| !has_all_rows(line));
    let at = refused.at(extra.or(lines.last())?);
    Some(LayoutError::NotARow { at }.into())
}
