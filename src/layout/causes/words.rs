//! Words in a row, in place of one, or between rows.

use super::labels::is_numbered;
use super::refused::{Refused, are_alike};
use super::signs::stray_character;
use crate::layout::characters::{
    field_end_of, is_bar, is_mark, is_mark_or_cell_stroke, is_separator, is_stroke, length,
};
use crate::layout::error::{Fault, LayoutError};
use crate::layout::labels::labelled_columns;
use crate::layout::lines::split_around;
use crate::layout::scan;
use crate::layout::words::{
    before_first_word, count_fields, has_a_word, is_fence, is_prose, starts_like_a_row,
};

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

/// The board lacks a row, and the nearest line of its title or caption is like one.
pub(super) fn row_taken_for_words(refused: &Refused<'_>) -> Option<Fault> {
    let (width, parts) = (refused.size.width, refused.parts);
    let lacking = refused.size.height.checked_sub(refused.rows.len())?;
    let row = *refused.rows.as_slice().last()?;
    if is_prose(row, width) {
        return None;
    }
    let far_above = refused.content(parts.title).count().saturating_sub(lacking);
    let above = refused.content(parts.title).skip(far_above);
    let below = refused.content(parts.caption).take(lacking);
    for line in above.chain(below).filter(|line| !is_fence(line)) {
        if has_a_remark(refused, line) {
            let at = refused.at(line);
            return Some(LayoutError::RowWithWords { at }.into());
        }
        let is_tight = length(row.trim()) == width && has_a_letter_for_cells(line.trim(), width);
        // Beside rows that spell an empty cell another way, `X vs O` is a title.
        let are_full = refused.rows.all(|row| scan::count(row, is_mark) == width);
        if is_tight || (are_full && has_a_word_for_cells(line, width)) {
            return stray_character(refused.text.piece(line));
        }
    }
    None
}

/// `X|O|.  my move` or `O, your move`, among the rows.
pub(super) fn row_with_words(refused: &Refused<'_>) -> Option<Fault> {
    let (lines, width) = (refused.content(refused.parts.body), refused.size.width);
    let mut worded = lines.clone().filter(|line| is_prose(line, width));
    let line = match worded.clone().find(|line| has_a_remark(refused, line)) {
        Some(line) => line,
        // In a row that the board needs, other words are more likely meant for cells.
        None if lines.count() <= refused.size.height => return None,
        None => worded.find(|line| starts_like_a_row(line))?,
    };
    let at = refused.at(line);
    Some(LayoutError::RowWithWords { at }.into())
}

/// Words or a code fence, with rows above and below, as between two boards.
pub(super) fn words_between_rows(refused: &Refused<'_>) -> Option<Fault> {
    let (lines, width) = (refused.content(refused.parts.body), refused.size.width);
    let words = lines.clone().find(|line| is_prose(line, width));
    let line = words.or_else(|| lines.clone().find(|line| is_fence(line)))?;
    let (above, below) = split_around(refused.parts.body, line);
    let row = refused.content(below).last()?;
    let is_a_row = |upper: &str| scan::has(upper, is_mark) || are_alike(upper, row);
    let is_between_rows = refused.content(above).any(is_a_row);
    let is_needed = lines.count() <= refused.size.height && are_alike(line, row);
    let (is_fence, at) = (words.is_none(), refused.at(line));
    (is_between_rows && !is_needed).then_some(LayoutError::BetweenRows { is_fence, at }.into())
}

/// Whether `line` has a whole row before its first word.
fn has_a_remark(refused: &Refused<'_>, line: &str) -> bool {
    let width = refused.size.width;
    let Some(start) = before_first_word(line) else {
        return false;
    };
    let has_the_fields = field_end_of(start).is_some_and(|separator| {
        count_fields(start, separator) >= width && scan::count_of(refused.parts.body, separator) > 0
    });
    let has_the_bars = scan::count_pieces(start, is_bar) >= width.max(2)
        && !scan::has(&line[start.len()..], is_bar);
    // A row's label may add a dot. The dashes of `--- Board ---` are no cells.
    let cells = scan::count(start, is_mark_or_cell_stroke);
    let has_the_cells = (width..=width + 1).contains(&cells) && !line.ends_with(is_stroke);
    has_the_fields || has_the_bars || has_the_cells
}

/// Whether `line` is like `XEE`: a row of this `width`, with one unknown letter for some cells.
fn has_a_letter_for_cells(line: &str, width: usize) -> bool {
    let mut unknown = line.chars().filter(|&c| !is_mark_or_cell_stroke(c));
    let letter = unknown.next();
    length(line) == width && unknown.all(|other| Some(other) == letter)
}

/// Whether `line` is like `X,empty,empty`: the same with one unknown word.
fn has_a_word_for_cells(line: &str, width: usize) -> bool {
    let is_a_gap = |c: char| is_separator(c) || c.is_whitespace();
    let word = scan::split(line, is_a_gap).find(|piece| has_a_word(piece));
    let fits = |piece: &str| {
        Some(piece) == word || (piece.len() <= 1 && piece.chars().all(is_mark_or_cell_stroke))
    };
    scan::count_filled(line, is_a_gap) == width && scan::split(line, is_a_gap).all(fits)
}
