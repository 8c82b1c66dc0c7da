//! Making sure that a lone row is one row, and not several with spaces between them.

use super::board_error::ParseBoardError;
use super::labels::Numbering;
use super::rows::Rows;
use super::symbols::{between_cells, symbols};
use crate::text::Span;

/// How many spaces a tab looks like.
const TAB_WIDTH: usize = 8;

pub(super) fn check_lone_row(rows: &Rows<'_>) -> Result<(), ParseBoardError> {
    let has_labels = rows.lettered_columns.is_some() || rows.numbering != Numbering::None;
    if has_labels || rows.height() != 1 {
        return Ok(());
    }
    match rows.iter().find_map(second_of_equal_groups) {
        Some(group) => Err(ParseBoardError::JoinedRows { at: group.at() }),
        None => Ok(()),
    }
}

/// Where the second group starts, if the widest gaps split `row` into equal groups of two
/// or more cells, as in `XO. .X.` or `X O .  . X .`.
fn second_of_equal_groups(row: Span<'_>) -> Option<Span<'_>> {
    let gaps = || between_cells(row).map(width_on_screen);
    let widest = gaps().max()?;
    let group = gaps().position(|gap| gap == widest)? + 1;
    if group < 2 || symbols(row).count() % group != 0 {
        return None;
    }
    for (gap, cells_before) in gaps().zip(1..) {
        let ends_a_group = cells_before % group == 0;
        if ends_a_group != (gap == widest) {
            return None;
        }
    }
    symbols(row).nth(group).map(|(_, span)| span)
}

fn width_on_screen(gap: &str) -> usize {
    let width_of = |c: char| if c == '\t' { TAB_WIDTH } else { 1 };
    gap.chars().map(width_of).sum()
}
