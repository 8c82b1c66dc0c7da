//! Cutting rows into cells, and reading what each holds.

use super::blanks::{Spacing, spacing};
use super::characters::{
    CLOSERS, OPENERS, is_separator, null_word_at_start, split_wrapped, unwrapped,
};
use super::empty_cells::{Empty, WhiteSpace};
use super::error::LayoutError;
use super::frame::take_off_frame;
use super::rows::Rows;
use super::separators::Separator;
use crate::player::Player;
use crate::text::{Span, read_number};

pub(crate) type Cells = [Option<Player>];

/// What sets the cells of a row apart. It is the same for all rows.
#[derive(Clone, Copy)]
enum Cut {
    /// `X,O,`
    Separated(Separator),
    /// `X   O` or `X O`, where blanks are cells.
    Placed(Spacing),
    /// `XO.`, `X O .` or `[X][O][ ]`, where white space means nothing.
    Symbols,
}

impl Cut {
    /// Also takes off the `rows` whatever stands around their cells.
    fn of(rows: &mut Rows<'_>) -> Result<Self, LayoutError> {
        // Around a lone cell, brackets or quotes are the cell's own.
        if rows.needed() > 1 && rows.iter().all(|row| unwrapped(row).is_some()) {
            rows.change_each(unwrapped);
            rows.follow_numbers = false;
        }
        take_off_frame(rows)?;
        let separator = match Separator::first_in(rows) {
            Some(separator) => separator,
            None => match WhiteSpace::of(rows.iter().map(Span::text), rows.size) {
                WhiteSpace::Padding => return Ok(Self::Symbols),
                WhiteSpace::TabsSeparate => Separator::TAB,
                WhiteSpace::SpacesAreCells => {
                    // One space sets a number off from its row, and tabs only indent.
                    if rows.follow_numbers && rows.all(|row| row.len() > rows.needed()) {
                        rows.change_each(|row| Some(row.without_prefix(" ")));
                    }
                    rows.change_each(|row| Some(row.split_while(|c| c == '\t').1));
                    return spacing(rows).map(Self::Placed);
                }
            },
        };
        separator.trim_sides(rows)?;
        Ok(Self::Separated(separator))
    }
}

/// Fills `cells`, and leaves of the `rows` only what it took for cells. Tells how they spell
/// an empty one, if they have any.
pub(super) fn read_cells(
    rows: &mut Rows<'_>,
    cells: &mut Cells,
) -> Result<Option<Empty>, LayoutError> {
    let (cut, needed) = (Cut::of(rows)?, rows.needed());
    let mut first_empty = None;
    for (row, start) in rows.iter().zip((0..).step_by(needed)) {
        let mut found = 0;
        let read = |cell| {
            found += 1;
            if found <= needed {
                cells[start + found - 1] = read_cell(cell, start + found, &mut first_empty)?;
            }
            Ok(())
        };
        match cut {
            Cut::Separated(separator) => row.split(|c| separator.is(c)).try_for_each(read)?,
            Cut::Symbols => symbols(row, start + 1).try_for_each(read)?,
            Cut::Placed((indent, pitch)) => {
                let places = row.chars().skip(indent).step_by(pitch).take(needed);
                places.map(|(_, cell)| cell).try_for_each(read)?;
            }
        }
        if found != needed {
            return Err(rows.wrong_length(row, found));
        }
    }
    Ok(first_empty)
}

/// The cells of a `row` that spells them all out. Its first cell has this `number`.
fn symbols(mut row: Span<'_>, mut number: usize) -> impl Iterator<Item = Span<'_>> {
    core::iter::from_fn(move || {
        row = row.trim_start();
        let text = row.text();
        let digits = || text.bytes().take(number.ilog10() as usize + 1);
        let length = match text.chars().next()? {
            // A bracket that is never closed takes the rest, which is then searched only once.
            c if OPENERS.contains(&c) => split_wrapped(row).unwrap_or((row, row)).0.text().len(),
            '0'..='9' => digits().take_while(u8::is_ascii_digit).count(),
            'n' | 'N' => null_word_at_start(text).map_or(1, str::len),
            c => c.len_utf8(),
        };
        let (cell, rest) = row.split_at(length);
        (row, number) = (rest, number + 1);
        Some(cell)
    })
}

/// The mark in the cell with this `number`. An empty one is spelt like the `first_empty`.
fn read_cell(
    cell: Span<'_>,
    number: usize,
    first_empty: &mut Option<Empty>,
) -> Result<Option<Player>, LayoutError> {
    // Most cells are a lone sign.
    let cell = if cell.text().len() == 1 {
        cell.trim_end()
    } else {
        without_wrapping(cell)
    };
    match cell.text() {
        "X" | "x" => Ok(Some(Player::X)),
        "O" | "o" => Ok(Some(Player::O)),
        text => match Empty::of(text, number) {
            Some(empty) if empty == *first_empty.get_or_insert(empty) => Ok(None),
            Some(_) => Err(LayoutError::MixedEmpties { at: cell.at() }),
            None => Err(why_no_cell(cell, number, first_empty.is_none())),
        },
    }
}

fn without_wrapping(cell: Span<'_>) -> Span<'_> {
    let cell = cell.trim();
    if !cell.text().starts_with(OPENERS) {
        return cell;
    }
    // On a board one wide, the brackets of a row stand around the quotes of its cell.
    unwrapped(cell).map_or(cell, |inside| unwrapped(inside).unwrap_or(inside).trim())
}

fn why_no_cell(cell: Span<'_>, needed: usize, is_first_empty: bool) -> LayoutError {
    let (text, at) = (cell.text(), cell.at());
    let is_a_border = |c: char| is_separator(c) || OPENERS.contains(&c) || CLOSERS.contains(&c);
    match read_number(text) {
        Some(0) => LayoutError::Zero { at },
        Some(found) if found == needed - 1 && is_first_empty => LayoutError::NumberedFromZero,
        Some(found) => LayoutError::MisplacedNumber { found, needed, at },
        None if text.chars().count() == 1 || text.contains(is_a_border) => {
            LayoutError::Separators { at }
        }
        None => LayoutError::CrowdedCell { at },
    }
}
