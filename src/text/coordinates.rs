//! Places written as in a spreadsheet: `c2` is the third column and the second row.

use super::buffer::Buffer;
use crate::trim::trimmed;

pub(crate) fn column_letter(col: usize) -> char {
    char::from(b'a' + col as u8)
}

pub(crate) fn write_coordinates(row: usize, col: usize) -> Buffer<3> {
    let mut text = Buffer::new();
    text.push_display(format_args!("{}{}", column_letter(col), row + 1));
    text
}

/// The row and the column, both from 0. The caller checks that they are on its board.
pub(crate) fn read_coordinates(text: &str) -> Option<(usize, usize)> {
    let (letter, number) = trimmed(text).split_at_checked(1)?;
    let col = letter.as_bytes()[0]
        .to_ascii_lowercase()
        .checked_sub(b'a')?;
    Some((read_number(number)?.checked_sub(1)?, col.into()))
}

/// A number in digits alone, since `parse` would also take a sign.
pub(crate) fn read_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Size {
    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }
}

/// Reads `7x6`.
pub(crate) fn read_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Size {
        width: read_number(width.trim_ascii())?,
        height: read_number(height.trim_ascii())?,
    })
}
