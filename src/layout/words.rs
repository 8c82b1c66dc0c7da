//! Lines of words, and code fences: what can stand around a board. No word is ever interpreted.

use super::characters::{is_mark, is_separator, length, null_word};
use super::error::LayoutError;
use super::labels::{are_shuffled_labels, labelled_columns};
use super::lines::filled_lines;
use super::scan;
use super::suffix::Suffix;
use crate::text::{Size, Span, offset_in, states_opener};

/// On a narrower board, a mark and a word could be a whole row with a remark.
const NARROWEST_WITH_A_CAPTION: usize = 3;

/// Whether `line` is passed over above a board of this `width`.
pub(super) fn is_title(line: &str, width: usize) -> bool {
    if is_prose(line, width) {
        !(starts_like_a_row(line) && names_of_players(line).next().is_some())
    } else {
        is_fence(line)
    }
}

/// Whether `line` is passed over below a board of this `width`.
pub(super) fn is_caption(line: &str, width: usize) -> bool {
    let may_have_words = width >= NARROWEST_WITH_A_CAPTION;
    is_fence(line) || (may_have_words && is_prose(line, width) && !starts_like_a_row(line))
}

/// Whether `line` opens or closes a block of code in Markdown, or a long string in Python.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    if line.starts_with("```") || line.starts_with("~~~") {
        // The name of a language may follow, but no row or suffix.
        let rest = line.trim_start_matches(['`', '~']);
        rest.is_empty() || (scan::has(rest, spells_no_cell) && !states_opener(rest))
    } else {
        line == r#"""""# || line == "'''"
    }
}

/// Whether `line` has a word, and is neither a suffix nor labels for a board of this `width`.
pub(super) fn is_prose(line: &str, width: usize) -> bool {
    let are_labels = || match labelled_columns(line) {
        0 => false,
        // `Round 1` is a title, and `row,a` names the only column.
        1 => width == 1,
        _ => true,
    };
    has_a_word(line) && !are_labels() && !states_opener(line)
}

/// A word has two letters that spell no cell, so `XO`, `None` and the label `a` are not words.
pub(super) fn has_a_word(line: &str) -> bool {
    // Most lines are rows, with no letter but the marks.
    let could_be_in_a_word =
        |byte: u8| !byte.is_ascii() || (byte.is_ascii_alphabetic() && !is_mark(byte.into()));
    if !line.bytes().any(could_be_in_a_word) {
        return false;
    }
    let (mut rest, mut other_letters) = (line, 0);
    while let Some(c) = rest.chars().next() {
        let mut step = c.len_utf8();
        if !c.is_alphabetic() {
            other_letters = 0;
        } else if !is_a_lettered_cell(c) {
            match null_word(rest) {
                Some(null) => step = null.len(),
                None => other_letters += 1,
            }
        }
        if other_letters == 2 {
            return true;
        }
        rest = &rest[step..];
    }
    false
}

fn spells_no_cell(c: char) -> bool {
    c.is_alphabetic() && !is_a_lettered_cell(c)
}

fn is_a_lettered_cell(c: char) -> bool {
    is_mark(c) || c.eq_ignore_ascii_case(&'b')
}

/// What `line` has before its first word, if it has one.
#[inline(never)]
pub(super) fn before_first_word(line: &str) -> Option<&str> {
    let is_a_word = |run: &&str| {
        length(run) > 1 && scan::has(run, spells_no_cell) && null_word(run) != Some(run)
    };
    let word = letter_runs(line).find(is_a_word)?;
    Some(&line[..offset_in(line, word)])
}

fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    scan::split(text, |c| !c.is_alphabetic())
}

/// How many fields the `start` of a line has. A blank last one is where its words begin.
pub(super) fn count_fields(start: &str, separator: char) -> usize {
    let start = start.trim_end_matches([' ', '"']);
    let has_a_last_field = !start.is_empty() && !start.ends_with(separator);
    scan::count_of(start, separator) + usize::from(has_a_last_field)
}

/// Whether a line of words has a separator, an empty cell or two marks before the first of them.
/// A lone `b` is too often a column, as in `b2 wins`, so it counts only as a mark does.
pub(super) fn starts_like_a_row(line: &str) -> bool {
    let line = without_lead_in(line);
    let Some(start) = before_first_word(line) else {
        return false;
    };
    let has_an_empty_cell = scan::has(start, |c| matches!(c, '.' | '-'))
        || (scan::count_of(start, '_') > 0 && !starts_with_emphasis(line))
        || letter_runs(start).any(|run| null_word(run).is_some());
    let lettered_cells = scan::count(start, is_a_lettered_cell);
    // A tab often follows a prompt or a number, so it separates cells only beside a mark.
    let has_a_separator =
        scan::has(start, is_separator) || (lettered_cells > 0 && scan::count_of(start, '\t') > 0);
    has_a_separator || has_an_empty_cell || lettered_cells >= 2
}

/// `line` without what may stand before any title: the empty fields of a sheet's first columns,
/// the `#` of a heading, and a number such as `1.` or `3:`.
fn without_lead_in(line: &str) -> &str {
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches([',', ';', '"', '\t', ' ', '#', '*']);
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        match rest[digits..].strip_prefix(['.', ':']) {
            Some(after_number) if digits > 0 => rest = after_number,
            _ => return rest,
        }
    }
}

/// Whether the underscores of `line` are Markdown's, as in `_O_ to move` or `__O to move__`.
fn starts_with_emphasis(line: &str) -> bool {
    let opening = line.bytes().take_while(|&byte| byte == b'_').count();
    let rest = &line[opening..];
    rest.starts_with(char::is_alphabetic) && scan::count_of(rest, '_') == opening
}

/// The words of `text` such as `X`, `o`, `XO`, `Xs` or `_O_`, but not `x_pos`.
pub(super) fn names_of_players(text: &str) -> impl Iterator<Item = &str> {
    // The scripts of East Asia, which come later in Unicode, put no space beside a Latin letter.
    let is_a_gap = |c: char| !(c.is_alphanumeric() || c == '_') || c >= '\u{2e80}';
    let words = scan::split(text, is_a_gap).map(|word| word.trim_matches('_'));
    words.filter(|word| {
        word.starts_with(is_mark) && matches!(word.trim_start_matches(is_mark), "" | "s")
    })
}

/// Refuses `words` that state another size or `k`, or that name the columns in another order.
pub(super) fn check_words(words: Span<'_>, size: Size, k: usize) -> Result<(), LayoutError> {
    for line in filled_lines(words.text()).map(|line| words.piece(line).trim()) {
        if are_shuffled_labels(line.text(), size.width) {
            return Err(LayoutError::ColumnLabels { at: line.at() });
        }
        for word in scan::split(line.text(), |c| {
            !(c.is_alphanumeric() || matches!(c, '=' | '×'))
        }) {
            // The shortest size or line length is like `3x3` or `k=3`.
            if word.len() >= 3 && word.ends_with(|c: char| c.is_ascii_digit()) {
                Suffix::of(line.piece(word)).check(size, k)?;
            }
        }
    }
    Ok(())
}
