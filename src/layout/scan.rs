//! Looking through a text for a kind of character.
//!
//! These do what `contains`, `matches` and `split` do. Those are compiled anew for each call, at
//! hundreds of bytes, while these exist once. Use them wherever speed does not matter.

use core::iter;

use super::characters::is_blank;

type Kind = fn(char) -> bool;

/// What `text` has before its first character of this `kind`, that character, and the rest.
#[inline(never)]
fn split_at_first(text: &str, kind: Kind) -> Option<(&str, &str, &str)> {
    let (start, found) = text.char_indices().find(|&(_, c)| kind(c))?;
    let (before, rest) = text.split_at(start);
    let (found, after) = rest.split_at(found.len_utf8());
    Some((before, found, after))
}

/// The first character of this `kind`, as a piece of `text`.
pub(super) fn first(text: &str, kind: Kind) -> Option<&str> {
    split_at_first(text, kind).map(|(_, found, _)| found)
}

pub(super) fn has(text: &str, kind: Kind) -> bool {
    split_at_first(text, kind).is_some()
}

#[inline(never)]
pub(super) fn count(text: &str, kind: Kind) -> usize {
    text.chars().filter(|&c| kind(c)).count()
}

/// The pieces of `text` between its characters of this `kind`.
pub(super) fn split(text: &str, kind: Kind) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(text);
    iter::from_fn(move || match split_at_first(rest?, kind) {
        Some((piece, _, after)) => {
            rest = Some(after);
            Some(piece)
        }
        None => rest.take(),
    })
}

/// How many of those pieces there are.
pub(super) fn count_pieces(text: &str, kind: Kind) -> usize {
    count(text, kind) + 1
}

/// How many of those pieces are not blank.
#[inline(never)]
pub(super) fn count_filled(text: &str, kind: Kind) -> usize {
    split(text, kind).filter(|piece| !is_blank(piece)).count()
}

/// How many characters of `text` are this `sign`.
#[inline(never)]
pub(super) fn count_of(text: &str, sign: char) -> usize {
    text.chars().filter(|&c| c == sign).count()
}

/// How many characters of `text` are not white space.
pub(super) fn count_signs(text: &str) -> usize {
    count(text, |c| !c.is_whitespace())
}
