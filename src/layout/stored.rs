//! The stored form, `XO./.X./...`, which is the only layout of a game's start position.

use super::cells::Cells;
use super::error::{Fault, LayoutError};
use crate::player::Player;
use crate::text::{Size, Span};

/// Fills `cells`, which has one for each of this `size`, from `rows` in the stored form.
pub(crate) fn read_stored(rows: Span<'_>, size: Size, cells: &mut Cells) -> Result<(), Fault> {
    let (_, rest) = rows.split_while(|c| matches!(c, 'X' | 'O' | '.' | '/'));
    if let Some((found, span)) = rest.chars().next() {
        return Err(Fault::Character(found, span.at()));
    }
    let (found, needed) = (rows.split(|c| c == '/').count(), size.height);
    if found == 1 && needed > 1 {
        return Err(Fault::Layout(LayoutError::NotStored));
    } else if found != needed {
        return Err(Fault::Layout(LayoutError::RowCount { found, needed }));
    }
    for (row, cells) in rows.split(|c| c == '/').zip(cells.chunks_mut(size.width)) {
        let (found, needed) = (row.text().len(), size.width);
        if found != needed {
            let at = row.at();
            return Err(Fault::Layout(LayoutError::RowLength { found, needed, at }));
        }
        for (cell, letter) in cells.iter_mut().zip(row.text().bytes()) {
            *cell = Player::with_letter(letter);
        }
    }
    Ok(())
}
