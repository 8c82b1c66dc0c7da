//! A bar on each side of the rows, with none between their cells.

use super::characters::{is_bar, is_separator};
use super::error::LayoutError;
use super::row_numbers::numbers_end_with;
use super::rows::Rows;
use super::rule_lines::is_rule;
use crate::text::Span;

/// Takes the frame off `rows`, if they have one.
pub(super) fn take_off_frame(rows: &mut Rows<'_>) -> Result<(), LayoutError> {
    let is_a_frame = match rows.needed() {
        _ if !rows.iter().all(|row| barred(row).is_some()) => false,
        1 => false,
        3 if numbers_end_with(rows, is_separator) => true,
        2 | 3 => !is_a_grid(rows)?,
        // On a wider board, a grid has more than two bars.
        _ => true,
    };
    if is_a_frame {
        rows.change_each(|row| Some(barred(row)?[1]));
        rows.are_framed = true;
        rows.follow_numbers = false;
    }
    Ok(())
}

/// The three parts of a row with two bars and only spaces outside them, such as `  | X   |`.
fn barred(row: Span<'_>) -> Option<[Span<'_>; 3]> {
    let is_side = |c: char| is_bar(c) || c == ':';
    let (before, rest) = row.split_once(is_side)?;
    let (inside, after) = rest.split_once(is_side)?;
    (before.is_blank() && after.is_blank()).then_some([before, inside, after])
}

/// A grid whose outer columns are blank shows by having room for a cell outside each bar.
fn is_a_grid(rows: &Rows<'_>) -> Result<bool, LayoutError> {
    let (mut offset, mut are_lined_up, mut are_centered, mut is_padded) = (None, true, true, true);
    for [_, inside, _] in rows.iter().filter_map(barred) {
        let inside = inside.text();
        if inside.trim_ascii().len() > 1 {
            return Ok(false);
        } else if let Some(own) = inside.find(|c| c != ' ') {
            are_lined_up &= *offset.get_or_insert(own) == own;
            are_centered &= 2 * own + 1 == inside.len() || inside.len() < rows.needed();
        }
        is_padded &= inside.starts_with(' ') && inside.ends_with(' ');
    }
    // The top row may have lost its indent, so the next one is a better guide.
    let guide = rows
        .iter()
        .take(2)
        .last()
        .and_then(barred)
        .unwrap_or_default();
    let ([before, width, after], at) = (guide.map(|part| part.text().len()), guide[1].at());
    // An outer cell is as wide as the middle one, but may lack its outer padding.
    let is_a_cell = |spaces: usize| spaces == width || (is_padded && spaces + 1 == width);
    let has_room_before = before > width || is_a_cell(before);
    // How far the last rule reaches to the left of the first bar.
    let rules = rows.text.lines().filter(|line| is_rule(line.text(), 3));
    let rule = rules.last();
    match rule.map(|rule| at.column.saturating_sub(rule.trim().at().column + 1)) {
        // `| X |`: with three columns, both readings put the mark in the middle.
        _ if are_centered => Ok(rows.needed() == 3 || offset.is_some() || width < 2),
        // `| X     |` has no room for a cell on its left.
        _ if before + 1 < width => Ok(false),
        // `   | X  |   `
        _ if has_room_before && is_a_cell(after) => Ok(true),
        // `   |X  |` over `   +---+`, and over `---+---+---`
        Some(0) => Ok(false),
        Some(overhang) if overhang + 1 >= width => Ok(true),
        // `    |X  |` is an indented frame or a trimmed grid, and `  |X  |  ` may be either too.
        _ if are_lined_up && (has_room_before || before == after) => {
            Err(LayoutError::UnclearFrame { at })
        }
        _ => Ok(false),
    }
}
