//! Cutting rows into cells, and reading what each holds.

use super::blanks::{Spacing, spacing};
use super::characters::{OPENERS, is_null, is_separator, split_wrapped, unwrapped};
use super::error::LayoutError;
use super::frame::take_off_frame;
use super::rows::{Ends, Rows, blank_for_empty_cells};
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
            rows.ends = Ends::Exact;
        }
        take_off_frame(rows)?;
        let texts = || rows.iter().map(Span::text);
        let separator = texts().find_map(|row| row.chars().find(|&c| is_separator(c)));
        match separator.or_else(|| blank_for_empty_cells(texts(), rows.size)) {
            None => Ok(Self::Symbols),
            Some(' ') => {
                // One space sets a number off from its row, and tabs only indent.
                if rows.are_numbered
                    && rows.ends == Ends::Open
                    && rows.top().text().len() > rows.needed()
                {
                    rows.change_each(|row| Some(row.without_prefix(" ")));
                }
                rows.change_each(|row| Some(row.split_while(|c| c == '\t').1));
                spacing(rows).map(Self::Placed)
            }
            Some(c) => {
                Separator(c).trim_sides(rows)?;
                Ok(Self::Separated(Separator(c)))
            }
        }
    }
}

pub(super) fn read_cells(mut rows: Rows<'_>, cells: &mut Cells) -> Result<(), LayoutError> {
    let (cut, needed) = (Cut::of(&mut rows)?, rows.needed());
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
    Ok(())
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
            'n' | 'N' if text.get(..4).is_some_and(is_null) => 4,
            c => c.len_utf8(),
        };
        let (cell, rest) = row.split_at(length);
        (row, number) = (rest, number + 1);
        Some(cell)
    })
}

/// The mark in the cell whose number is `needed`. An empty one is spelt like the `first_empty`.
fn read_cell<'a>(
    cell: Span<'a>,
    needed: usize,
    first_empty: &mut Option<&'a str>,
) -> Result<Option<Player>, LayoutError> {
    let mut cell = cell.trim();
    if cell.text().starts_with(OPENERS) {
        // On a board one wide, the brackets of a row stand around the quotes of its cell.
        cell = unwrapped(cell).map_or(cell, |inside| unwrapped(inside).unwrap_or(inside).trim());
    }
    let spelling = match cell.text() {
        "X" | "x" => return Ok(Some(Player::X)),
        "O" | "o" => return Ok(Some(Player::O)),
        text if matches!(text, "" | "." | "-" | "_" | "b" | "B") || is_null(text) => text,
        text if read_number(text) == Some(needed) => "its own number",
        text => {
            let at = cell.at();
            return Err(match read_number(text) {
                Some(0) => LayoutError::Zero { at },
                Some(found) if found == needed - 1 && first_empty.is_none() => {
                    LayoutError::NumberedFromZero
                }
                Some(found) => LayoutError::MisplacedNumber { found, needed, at },
                None => LayoutError::Separators { at },
            });
        }
    };
    if !spelling.eq_ignore_ascii_case(first_empty.get_or_insert(spelling)) {
        return Err(LayoutError::MixedEmpties { at: cell.at() });
    }
    Ok(None)
}
