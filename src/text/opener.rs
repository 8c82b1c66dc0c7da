//! The `first=O` that ends the text of a board or game that O opened.

use super::location::Location;
use super::span::Span;
use crate::player::Player;

const KEY: &[u8] = b"first";

/// The text before the suffix and who opened, or where a faulty suffix starts.
pub(crate) fn split_opener(text: Span<'_>) -> Result<(Span<'_>, Player), Location> {
    let Some(start) = find_suffix(text.text()) else {
        return Ok((text, Player::X));
    };
    let (before, suffix) = text.split_at(start);
    // Exactly one gap belongs to the suffix: any other space may be a cell.
    let gap = ["\r\n", "\n", " "]
        .into_iter()
        .find(|gap| before.text().ends_with(gap));
    let body = match gap {
        Some(gap) => before.split_at(start - gap.len()).0,
        None if start == 0 => before,
        None => return Err(suffix.at()),
    };
    let mark = suffix.text()[KEY.len()..].strip_prefix('=');
    match mark.map(|mark| mark.trim_ascii_end().parse()) {
        Some(Ok(first)) => Ok((body, first)),
        _ => Err(suffix.at()),
    }
}

/// Above the last line and without an `=`, "first" is only a word in a title.
fn find_suffix(text: &str) -> Option<usize> {
    let text = text.trim_ascii_end();
    let mut words = text.as_bytes().windows(KEY.len()).enumerate();
    let (start, _) = words.find(|&(start, word)| {
        let rest = || &text[start + KEY.len()..];
        word.eq_ignore_ascii_case(KEY) && (rest().starts_with('=') || !rest().contains('\n'))
    })?;
    Some(start)
}
