//! The `first=O` that ends the text of a board or game that O opened.

use super::location::Location;
use super::span::{Span, is_line_end};
use crate::player::Player;

const KEY: &[u8] = b"first";

/// The text before the suffix and who opened if it says, or where a faulty suffix starts.
pub(crate) fn split_opener(text: Span<'_>) -> Result<(Span<'_>, Option<Player>), Location> {
    let Some(start) = find_suffix(text.text()) else {
        return Ok((text, None));
    };
    let (before, suffix) = text.split_at(start);
    let mark = suffix.text()[KEY.len()..].strip_prefix('=');
    match (without_gap(before), mark.map(|mark| mark.parse())) {
        (Some(body), Some(Ok(first))) => Ok((body, Some(first))),
        _ => Err(suffix.at()),
    }
}

/// The text `before` a suffix, or `None` if it touches the suffix.
///
/// Exactly one space belongs to the suffix: any other may be a cell. A line end belongs to the
/// line above, which so reads as it would without the suffix.
pub(crate) fn without_gap(before: Span<'_>) -> Option<Span<'_>> {
    match before.text().strip_suffix(' ') {
        Some(text) => Some(before.split_at(text.len()).0),
        None if before.text().is_empty() || before.text().ends_with(is_line_end) => Some(before),
        None => None,
    }
}

/// Whether `line` has a `first=`, wherever it stands.
pub(crate) fn states_opener(line: &str) -> bool {
    line.contains('=')
        && find_suffix(line)
            .is_some_and(|start| line[start + KEY.len()..].trim_start().starts_with('='))
}

/// Where `first=` starts, or else a `first` on the last line, which may be a slip for it.
fn find_suffix(text: &str) -> Option<usize> {
    let text = text.trim_ascii_end();
    // Most texts have no suffix, and no `f` either.
    let first_f = text.bytes().position(|byte| matches!(byte, b'f' | b'F'))?;
    let mut slip = None;
    for (start, word) in text.as_bytes().windows(KEY.len()).enumerate().skip(first_f) {
        if word.eq_ignore_ascii_case(KEY) {
            if text[start + KEY.len()..].starts_with('=') {
                return Some(start);
            }
            slip = Some(start);
        }
    }
    slip.filter(|&start| !text[start..].contains(is_line_end))
}
