//! Step 4: what each field holds.

use core::slice::ChunksMut;

use super::characters::{null_word, unwrapped};
use super::error::DEEPEST_NESTING;
use super::labels::Label;
use super::refusal::Refusal;
use super::rows::Rows;
use crate::player::Player;

pub(crate) type Cells = [Option<Player>];

/// How an empty cell is spelt.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Blank,
    /// `.`, `-` or `_`.
    Stroke(u8),
    LetterB,
    /// `null`, `None` or `NaN`, which pandas mixes.
    Null,
    OwnNumber,
}

impl Spelling {
    /// What `sign` is, in the cell with this `number`.
    fn of(sign: &str, number: usize) -> Option<Self> {
        match sign.as_bytes() {
            [] => Some(Self::Blank),
            &[stroke @ (b'.' | b'-' | b'_')] => Some(Self::Stroke(stroke)),
            [b'b' | b'B'] => Some(Self::LetterB),
            _ if Label::of(sign) == Some(Label::Number(number)) => Some(Self::OwnNumber),
            _ if null_word(sign) == Some(sign) => Some(Self::Null),
            _ => None,
        }
    }
}

/// Fills the cells of a board in reading order, from the fields of its rows.
pub(super) struct CellReader<'c> {
    rows: ChunksMut<'c, Option<Player>>,
    /// That of the last cell read, counted from 1.
    number: usize,
    /// That of the first empty cell, which the others must share.
    spelling: Option<Spelling>,
    takes_numbers: bool,
    takes_blanks: bool,
}

impl<'c> CellReader<'c> {
    pub(super) fn new(cells: &'c mut Cells, rows: &Rows<'_>, takes_blanks: bool) -> Self {
        Self {
            rows: cells.chunks_mut(rows.needed()),
            number: 0,
            spelling: None,
            takes_numbers: !rows.is_thin(),
            takes_blanks,
        }
    }

    /// A wrong count of `fields` is refused ahead of anything in them.
    pub(super) fn read_row<'a>(
        &mut self,
        row: &'a str,
        fields: impl Iterator<Item = &'a str>,
    ) -> Result<(), Refusal<'a>> {
        let cells = self.rows.next().expect("the rows were counted");
        let (mut found, mut result) = (0, Ok(()));
        for field in fields {
            if let (Some(cell), Ok(())) = (cells.get_mut(found), result) {
                result = self.read_field(field).map(|content| *cell = content);
            }
            found += 1;
        }
        if found != cells.len() {
            return Err(Refusal::RowLength { row, found });
        }
        result
    }

    fn read_field<'a>(&mut self, field: &'a str) -> Result<Option<Player>, Refusal<'a>> {
        self.number += 1;
        let (sign, number) = (sign_of(field)?, self.number);
        match sign {
            "X" | "x" => return Ok(Some(Player::X)),
            "O" | "o" => return Ok(Some(Player::O)),
            _ => {}
        }
        match Spelling::of(sign, number) {
            None => Err(Refusal::Sign { sign, number }),
            Some(Spelling::OwnNumber) if !self.takes_numbers => Err(Refusal::Sign { sign, number }),
            Some(own) if own != *self.spelling.get_or_insert(own) => Err(Refusal::Spelling(sign)),
            Some(Spelling::Blank) if !self.takes_blanks => Err(Refusal::Blanks(field)),
            Some(_) => Ok(None),
        }
    }
}

/// `field` without its padding, brackets and quotes.
fn sign_of(field: &str) -> Result<&str, Refusal<'_>> {
    let unpadded = field.trim_ascii();
    if matches!(unpadded.as_bytes(), [] | [b'!'..=b'~']) {
        // Most fields are a lone sign, or blank.
        return Ok(unpadded);
    }
    let mut sign = field.trim();
    for _ in 0..=DEEPEST_NESTING {
        match unwrapped(sign) {
            Some(inside) => sign = inside.trim(),
            None => return Ok(sign),
        }
    }
    Err(Refusal::Nesting(field.trim()))
}
