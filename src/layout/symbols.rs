//! Part of step 3: rows that spell out every cell, with nothing but white space between them.

use core::iter;

use super::cells::CellReader;
use super::characters::{closer, null_word};
use super::refusal::Refusal;
use super::rows::Rows;

/// Whether `12` is one symbol or two.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Digits {
    Together,
    Apart,
}

/// `XO.`, `X O .` or `[X][O][ ]`.
pub(super) fn spelt_out<'a>(
    rows: &Rows<'a>,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    for row in rows.iter() {
        let mut rest = row.trim();
        // A number has two digits only in a row with a word for each cell.
        let has_digits = rest.bytes().any(|byte| byte.is_ascii_digit());
        let digits = if has_digits && rest.split_whitespace().count() != rows.needed() {
            Digits::Apart
        } else {
            Digits::Together
        };
        let (mut some_are_apart, mut some_touch) = (false, false);
        let symbols = iter::from_fn(|| {
            let (symbol, after) = split_symbol(rest, digits)?;
            rest = after.trim_start();
            if rest.len() < after.len() {
                some_are_apart = true;
            } else if !rest.is_empty() {
                some_touch |= !(starts_with_a_digit(symbol) && starts_with_a_digit(rest));
            }
            Some(symbol)
        });
        cells.read_row(row, symbols)?;
        // Gaps stand between all the cells or between none, but a run may set its rows apart.
        if some_are_apart && some_touch && !rows.is_a_run() {
            return Err(Refusal::Separators(row.trim_start()));
        }
    }
    Ok(())
}

fn starts_with_a_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The symbol that `text` starts with, and the rest. It is something wrapped, a word such as
/// `null`, a number, or else one character.
#[inline]
pub(super) fn split_symbol(text: &str, digits: Digits) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    let bytes = match (first, closer(first)) {
        // An unclosed bracket takes all the rest, so that the next one does not search it again.
        (_, Some(closer)) => text[1..]
            .find(closer)
            .map_or(text.len(), |inside| inside + 2),
        ('n' | 'N', _) => null_word(text).map_or(1, str::len),
        ('0'..='9', _) if digits == Digits::Together => {
            text.bytes().take_while(u8::is_ascii_digit).count()
        }
        _ => first.len_utf8(),
    };
    Some(text.split_at(bytes))
}
