//! Rows in the stored form, `XO./.X./...`, which need none of the steps.

use super::cells::Cells;
use super::error::{Fault, LayoutError};
use crate::player::Player;
use crate::text::{Size, Span};

/// Rows that are exactly as `Display` writes them.
#[derive(Clone, Copy)]
pub(crate) struct StoredRows<'a> {
    text: &'a str,
    pub(crate) size: Size,
}

impl<'a> StoredRows<'a> {
    pub(crate) fn of(text: &'a str) -> Option<Self> {
        let letters = text.as_bytes();
        let width = letters.iter().take_while(|&&byte| byte != b'/').count();
        let is_a_cell = |byte: &u8| matches!(byte, b'X' | b'O' | b'.');
        let mut height = 0;
        for row in letters.chunks(width + 1) {
            let (cells, end) = row.split_at_checked(width)?;
            if !cells.iter().all(is_a_cell) || !matches!(end, [] | [b'/']) {
                return None;
            }
            height += 1;
        }
        let size = Size { width, height };
        (width > 0 && !text.ends_with('/')).then_some(Self { text, size })
    }

    /// The `rows` of a game's start position, which take no other layout.
    pub(crate) fn of_position(rows: Span<'a>, size: Size) -> Result<Self, Fault> {
        let stored = Self::of(rows.text()).filter(|stored| stored.size == size);
        stored.ok_or_else(|| why_not_stored(rows, size))
    }

    /// Fills `cells`, which has one for each of its size.
    #[inline]
    pub(crate) fn fill(self, cells: &mut Cells) {
        let rows_with_slashes = self.text.as_bytes().chunks(self.size.width + 1);
        for (cells, letters) in cells.chunks_mut(self.size.width).zip(rows_with_slashes) {
            for (cell, &letter) in cells.iter_mut().zip(letters) {
                *cell = Player::with_letter(letter);
            }
        }
    }
}

fn why_not_stored(rows: Span<'_>, size: Size) -> Fault {
    let (_, rest) = rows.split_while(|c| matches!(c, 'X' | 'O' | '.' | '/'));
    if let Some(found) = rest.text().chars().next() {
        return Fault::Character(found, rest.at());
    }
    let (found, needed) = (rows.split(|c| c == '/').count(), size.height);
    let wrong_row = rows
        .split(|c| c == '/')
        .find(|row| row.text().len() != size.width);
    Fault::Layout(match wrong_row {
        _ if found == 1 && needed > 1 => LayoutError::not_stored(rows.text()),
        Some(row) if found == needed => LayoutError::RowLength {
            found: row.text().len(),
            needed: size.width,
            at: row.at(),
        },
        _ => LayoutError::RowCount { found, needed },
    })
}
