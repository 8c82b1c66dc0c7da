//! Part of step 3: bars that stand beside a row, and not between its cells.

use super::characters::{is_bar, is_centred, length};
use super::refusal::Refusal;
use super::rows::Rows;
use super::symbols::{Digits, split_symbol};

/// Takes off two bars that have each whole row between them. Tells whether there were any.
pub(super) fn take_off_frame<'a>(rows: &mut Rows<'a>) -> Result<bool, Refusal<'a>> {
    let mut insides = rows.clone();
    if rows.needed() == 1 || !insides.narrow_to(between_two_bars) {
        return Ok(false);
    }
    if rows.needed() == 3 && could_be_a_middle_column(&insides) {
        // `   | X |   ` is a grid, and `|X  |` a frame. `   |X  |` could be either.
        if insides.all(is_centred) {
            return Ok(false);
        } else if !rows.all(|row| row.starts_with(is_bar) && row.ends_with(is_bar)) {
            return Err(Refusal::Frame(insides.top()));
        }
    }
    *rows = insides;
    Ok(true)
}

fn between_two_bars(row: &str) -> Option<&str> {
    let inside = row.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    (!inside.contains(is_bar)).then_some(inside)
}

/// Whether each has one symbol at most, and always in the same place.
fn could_be_a_middle_column(insides: &Rows<'_>) -> bool {
    let mut place = None;
    for inside in insides.iter() {
        if let Some((_, others)) = split_symbol(inside.trim(), Digits::Together) {
            let end = length(inside.trim_end());
            if end != *place.get_or_insert(end) || !others.is_empty() {
                return false;
            }
        }
    }
    true
}

/// The cells of a `row` whose only bar set its label off, as in `1 | X O .`.
pub(super) fn after_only_bar(row: &str) -> Option<&str> {
    let cells = row.trim_start().strip_prefix(is_bar)?;
    (!cells.contains(is_bar)).then_some(cells)
}
