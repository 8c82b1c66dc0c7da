//! The lines of a text, which end with LF, CRLF or CR.

use core::iter;

use super::characters::is_blank;
use crate::text::{empty_piece, is_line_end, offset_in};

/// The first line of `text`, and the lines below it if it has an end.
pub(super) fn split_line(text: &str) -> (&str, Option<&str>) {
    let Some(end) = text.bytes().position(|byte| is_line_end(byte.into())) else {
        return (text, None);
    };
    let (line, rest) = text.split_at(end);
    (line, Some(rest.strip_prefix("\r\n").unwrap_or(&rest[1..])))
}

/// The lines above the last line of `text` without their last end, if it has any, and that line.
pub(super) fn split_last_line(text: &str) -> (Option<&str>, &str) {
    let Some(end) = text.bytes().rposition(|byte| is_line_end(byte.into())) else {
        return (None, text);
    };
    let (above, line) = text.split_at(end + 1);
    (Some(without_last_line_end(above)), line)
}

/// What `text` has before one of its lines, and after that line's end.
pub(super) fn split_around<'a>(text: &'a str, line: &str) -> (&'a str, &'a str) {
    let (above, rest) = text.split_at(offset_in(text, line));
    (above, split_line(rest).1.unwrap_or(empty_piece(rest)))
}

/// A line end always has a line after it, if only an empty one.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    iter::from_fn(move || {
        let (line, below) = split_line(rest?);
        rest = below;
        Some(line)
    })
}

/// The lines that are not blank.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !is_blank(line))
}

/// The one line that is not blank, if `text` has just one.
pub(super) fn only_filled_line(text: &str) -> Option<&str> {
    let mut filled = filled_lines(text);
    filled.next().filter(|_| filled.next().is_none())
}

pub(super) fn is_one_line(text: &str) -> bool {
    split_line(text).1.is_none()
}

/// What `text` has between two of its lines.
#[inline(never)]
pub(super) fn between<'a>(text: &'a str, upper: &str, lower: &str) -> &'a str {
    &text[offset_in(text, upper) + upper.len()..offset_in(text, lower)]
}

pub(super) fn without_last_line_end(text: &str) -> &str {
    let text = text.strip_suffix('\n').unwrap_or(text);
    text.strip_suffix('\r').unwrap_or(text)
}
