//! Part of step 3: rows of nothing but marks and spaces, where a mark's place tells its column.

use core::iter::{self, Enumerate, Peekable};
use core::str::Chars;

use super::cells::CellReader;
use super::characters::{is_bare, is_mark, length};
use super::refusal::Refusal;
use super::rows::Rows;
use super::scan;
use crate::text::empty_piece;

/// Whether the `rows` have only marks and white space, and are not all full.
pub(super) fn has_blanks<'a>(
    mut rows: impl Iterator<Item = &'a str> + Clone,
    needed: usize,
) -> bool {
    rows.clone().all(is_bare) && rows.any(|row| row.matches(is_mark).count() != needed)
}

/// `XO `: a character for each cell.
pub(super) fn tight<'a>(
    rows: &Rows<'a>,
    show_their_ends: bool,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    // `X O` over `O X` could be spaced, and ` XO` indented, with a last blank trimmed off.
    let is_blank_column = |place: usize| rows.all(|row| mark_at(row, place).is_empty());
    let could_be_trimmed = !show_their_ends && rows.all(|row| row.ends_with(is_mark));
    let are_padded = rows.len() > 1 && rows.any(|row| length(row) > rows.needed());
    if are_padded || (could_be_trimmed && (0..rows.needed()).any(is_blank_column)) {
        return Err(Refusal::Blanks(rows.top()));
    }
    for row in rows.iter() {
        let fields = row
            .char_indices()
            .map(|(offset, _)| mark_at(&row[offset..], 0));
        cells.read_row(row, fields)?;
    }
    Ok(())
}

/// `|XO |` or `| X O   |`: tight, or evenly spaced with one space of padding.
pub(super) fn in_frame<'a>(rows: &Rows<'a>, cells: &mut CellReader<'_>) -> Result<(), Refusal<'a>> {
    let (inside, gaps) = (rows.top().len(), rows.needed() - 1);
    let places = if inside == rows.needed() {
        (0..inside).step_by(1)
    } else if inside > 3 && (inside - 3) % gaps == 0 {
        (1..inside - 1).step_by((inside - 3) / gaps)
    } else {
        return Err(Refusal::Frame(rows.top()));
    };
    for row in rows.iter() {
        let fields = places.clone().map(|place| mark_at(row, place));
        if row.len() != inside || !has_every_mark(fields.clone(), row) {
            return Err(Refusal::Frame(row));
        }
        cells.read_row(row, fields)?;
    }
    Ok(())
}

/// Each mark stands under the last character of its column's label.
pub(super) fn under_header<'a>(
    header: &str,
    rows: &Rows<'a>,
    margins: Option<&Rows<'a>>,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    let corner = label_ends(header).count().saturating_sub(rows.needed());
    let places = label_ends(header).skip(corner);
    let margin_of = |row: usize| margins.map_or("", |margins| margins.as_slice()[row]);
    let (Some(first), Some(last)) = (places.clone().next(), places.clone().last()) else {
        return Err(Refusal::Blanks(rows.top()));
    };
    if header.contains('\t') || margin_of(0).contains('\t') || first < length(margin_of(0)) {
        return Err(Refusal::Blanks(rows.top()));
    }
    // A gap between the rows' labels and the first column shows that the header kept its indent.
    let may_be_trimmed = (1..first).contains(&length(margin_of(0)));
    for (number, row) in rows.iter().enumerate() {
        let indent = length(margin_of(number));
        let is_whole = [last + 1, length(header)].contains(&(indent + length(row)));
        let fields = places.clone().map(|place| match place.checked_sub(indent) {
            Some(place) => mark_at(row, place),
            None => empty_piece(row),
        });
        if !(is_whole || may_be_trimmed) || !has_every_mark(fields.clone(), row) {
            return Err(Refusal::Blanks(row));
        }
        cells.read_row(row, fields)?;
    }
    Ok(())
}

/// The place of the last character of each word. Without spaces, each character is a word.
fn label_ends(header: &str) -> impl Iterator<Item = usize> + Clone {
    let are_spaced = scan::has(header.trim(), |c| c == ' ');
    let mut letters = header.chars().enumerate().peekable();
    iter::from_fn(move || next_label_end(&mut letters, are_spaced))
}

#[inline(never)]
fn next_label_end(letters: &mut Peekable<Enumerate<Chars<'_>>>, are_spaced: bool) -> Option<usize> {
    let (mut end, _) = letters.find(|(_, c)| c.is_alphanumeric())?;
    while let Some((place, _)) = letters.next_if(|(_, c)| are_spaced && c.is_alphanumeric()) {
        end = place;
    }
    Some(end)
}

/// The mark that `row` has at this `place`, or else an empty field.
#[inline(never)]
fn mark_at(row: &str, place: usize) -> &str {
    match row.char_indices().nth(place) {
        Some((offset, c)) if is_mark(c) => &row[offset..=offset],
        _ => empty_piece(row),
    }
}

fn has_every_mark<'a>(fields: impl Iterator<Item = &'a str>, row: &str) -> bool {
    fields.map(str::len).sum::<usize>() == row.matches(is_mark).count()
}
