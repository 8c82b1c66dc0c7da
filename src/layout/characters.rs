//! What the characters of a board's text can mean.

use crate::text::Span;

/// The ways to spell an empty cell that can also draw a line.
pub(super) const EMPTY_STROKES: [char; 3] = ['.', '-', '_'];

pub(super) const OPENERS: [char; 4] = ['[', '(', '"', '\''];
pub(super) const CLOSERS: [char; 4] = [']', ')', '"', '\''];

pub(super) fn is_mark(c: char) -> bool {
    matches!(c, 'X' | 'O' | 'x' | 'o')
}

pub(super) fn is_bar(c: char) -> bool {
    c == '|' || (!c.is_ascii() && "│┃║┆┇┊┋╎╏╽╿".contains(c))
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | ':') || is_bar(c)
}

/// Whether rule lines are drawn with `c`. The range is Unicode's box-drawing block.
pub(super) fn is_stroke(c: char) -> bool {
    matches!(c, '.' | '-' | '_' | '+' | '=' | '─'..='╿') && !is_bar(c)
}

pub(super) fn is_drawing(c: char) -> bool {
    is_stroke(c) || is_separator(c) || c.is_ascii_whitespace()
}

/// Whether `text` has only marks and white space.
pub(super) fn is_bare(text: Span<'_>) -> bool {
    is_made_of(text.text(), is_mark)
}

/// Whether `text` has only these signs and white space.
pub(super) fn is_made_of(text: &str, is_sign: impl Fn(char) -> bool) -> bool {
    text.chars().all(|c| is_sign(c) || c.is_ascii_whitespace())
}

/// The word for an empty cell in JSON, Python or pandas, if `text` starts with one.
pub(super) fn null_word_at_start(text: &str) -> Option<&'static str> {
    let starts_with = |word: &&str| {
        let start = text.get(..word.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    ["null", "none", "nan"].into_iter().find(starts_with)
}

/// The first character of `text` that no layout has.
pub(crate) fn stray_character(mut text: Span<'_>) -> Option<(char, Span<'_>)> {
    let is_known = |c: char| is_drawing(c) || "XOBxob0123456789/[]()\"'".contains(c);
    loop {
        text = text.split_while(is_known).1;
        match null_word_at_start(text.text()) {
            Some(word) => text = text.split_at(word.len()).1,
            None => return text.chars().next(),
        }
    }
}

/// The brackets or quotes that `text` starts with, from end to end, and what follows them.
pub(super) fn split_wrapped(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let open = text.text().chars().next()?;
    let close = CLOSERS[OPENERS.iter().position(|&c| c == open)?];
    let mut depth = 1;
    for (offset, c) in text.text().char_indices().skip(1) {
        if c == close && depth == 1 {
            return Some(text.split_at(offset + 1));
        }
        depth += i32::from(c == open) - i32::from(c == close);
    }
    None
}

/// What is inside the brackets or quotes, if they wrap all of `text` but its padding.
pub(super) fn unwrapped(text: Span<'_>) -> Option<Span<'_>> {
    let (wrapped, _) = split_wrapped(text.trim()).filter(|(_, rest)| rest.is_blank())?;
    let (without_close, _) = wrapped.split_at(wrapped.text().len() - 1);
    Some(without_close.split_at(1).1)
}
