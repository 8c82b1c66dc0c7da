//! Faults in what stands for a cell.

use super::refused::{Refused, digits};
use crate::layout::characters::{
    is_cell_stroke, is_mark, is_rule_stroke, is_separator, is_stroke, is_wrapping, length,
    null_word,
};
use crate::layout::error::{Fault, LayoutError};
use crate::layout::labels::{Label, labelled_columns};
use crate::layout::lines::is_one_line;
use crate::layout::refusal::Refusal;
use crate::layout::rows::Rows;
use crate::layout::scan;
use crate::layout::words::has_a_word;
use crate::text::Span;

/// `1 0 2`. The first column may have been taken for the labels of the rows.
pub(super) fn numbers_for_marks(refused: &Refused<'_>) -> Option<Fault> {
    let are_marks = highest_digit(&refused.rows) > Some(0)
        && matches!(highest_digit(&refused.cells), Some(0..=2));
    let has_marks_or_words = refused
        .rows
        .any(|row| scan::has(row, is_mark) || has_a_word(row));
    let has_its_rows = !refused.is_miscounted();
    (are_marks && has_its_rows && !has_marks_or_words)
        .then_some(LayoutError::NumbersForMarks.into())
}

#[inline(never)]
fn highest_digit(rows: &Rows<'_>) -> Option<u8> {
    let digits = rows.iter().flat_map(str::bytes).filter(u8::is_ascii_digit);
    digits.max().map(|digit| digit - b'0')
}

/// The padding of `|_X_|___|___|` makes an empty row look like a rule.
pub(super) fn padded_cell(refused: &Refused<'_>) -> Option<Fault> {
    // The fields of `XO.|.X.|...` are whole rows.
    if refused.cells.is_a_run() {
        return None;
    }
    let is_whole = |row: &&str| scan::count_filled(row, is_separator) >= refused.size.width.max(2);
    let is_padded = |field: &&str| scan::has(field, is_mark) && scan::has(field, is_cell_stroke);
    let mut whole_rows = refused.cells.iter().filter(is_whole);
    let cell = whole_rows.find_map(|row| scan::split(row, is_separator).find(is_padded))?;
    let at = refused.at(cell.trim());
    Some(LayoutError::CrowdedCell { at }.into())
}

/// A character that no layout has, as in `X?.`.
pub(super) fn stray_in_rows(refused: &Refused<'_>) -> Option<Fault> {
    let mut suspects = refused.cells.iter().filter(|row| labelled_columns(row) < 2);
    suspects.find_map(|row| stray_character(refused.text.piece(row)))
}

/// With `+` for an empty cell, as in `X + +`, an empty row looks like a rule.
pub(super) fn stroke_among_marks(refused: &Refused<'_>) -> Option<Fault> {
    let mut marked_rows = refused.cells.iter().filter(|row| scan::has(row, is_mark));
    let stroke = marked_rows.find_map(|row| scan::first(row, is_rule_stroke))?;
    Some(Fault::Character(stroke.chars().next()?, refused.at(stroke)))
}

/// In `[X][O[ ]`, the open bracket swallows the cells after it.
pub(super) fn unclosed_bracket(refused: &Refused<'_>) -> Option<Fault> {
    let Refusal::RowLength { row, .. } = refused.refusal else {
        return None;
    };
    let count = |sign: char| scan::count_of(row, sign);
    let are_paired = count('[') == count(']')
        && count('(') == count(')')
        && count('"') % 2 == 0
        && count('\'') % 2 == 0;
    let at = refused.at(row.trim());
    (!are_paired).then_some(LayoutError::Separators { at }.into())
}

/// Why `sign` cannot stand in the cell with the number `needed`.
pub(super) fn why_no_cell<'a>(refused: &Refused<'a>, sign: &'a str, needed: usize) -> LayoutError {
    let (at, mut digits) = (refused.at(sign), refused.cells.iter().flat_map(digits));
    let is_the_first = digits.next().is_some_and(|first| refused.at(first) == at);
    let counts_up = is_the_first && (sign != "0" || digits.any(|digit| digit != "0"));
    let has_a_border = scan::has(sign, |c| is_separator(c) || is_wrapping(c));
    match Label::of(sign) {
        Some(Label::Number(found)) if found == needed => LayoutError::NumberOnThinBoard { at },
        Some(Label::Number(found)) if found == needed - 1 && counts_up => {
            LayoutError::NumberedFromZero
        }
        Some(Label::Number(0)) => LayoutError::Zero { at },
        Some(Label::Number(found)) => LayoutError::MisplacedNumber { found, needed, at },
        _ if has_a_border || length(sign) == 1 => LayoutError::Separators { at },
        _ => LayoutError::CrowdedCell { at },
    }
}

/// A lone line has no title, so a stray character in it is a slip that no size would mend.
pub(crate) fn slip_in_lone_line(text: Span<'_>) -> Option<Fault> {
    stray_character(text).filter(|_| is_one_line(text.text().trim_end()))
}

/// The first character of `text` that no layout has.
pub(super) fn stray_character(text: Span<'_>) -> Option<Fault> {
    let is_drawing = |c: char| is_stroke(c) || is_separator(c) || is_wrapping(c);
    let is_known = |c: char| {
        c.is_whitespace() || is_drawing(c) || is_mark(c) || matches!(c, 'B' | 'b' | '0'..='9' | '/')
    };
    let mut rest = text.text().trim_start_matches(is_known);
    while let Some(word) = null_word(rest) {
        rest = rest[word.len()..].trim_start_matches(is_known);
    }
    Some(Fault::Character(
        rest.chars().next()?,
        text.piece(rest).at(),
    ))
}
