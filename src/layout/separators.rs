//! Part of step 3: rows with a separator between their cells, and perhaps at their sides.

use super::cells::CellReader;
use super::characters::{is_bar, is_blank, is_centred, is_mark, length};
use super::refusal::Refusal;
use super::rows::Rows;

/// The sides on which each row has a blank field that is no cell.
#[derive(Clone, Copy)]
enum Spare {
    /// `X,O,.`
    Neither,
    /// `1,X,O,.`
    Left,
    /// `X,O,.,`
    Right,
    /// `|X|O|.|`
    Both,
}

pub(super) fn between_separators<'a>(
    separator: char,
    rows: &Rows<'a>,
    margins: Option<&Rows<'a>>,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    let spare = spare_sides(separator, rows, margins)?;
    // In `1 ||  X    |` and `: X     :`, the field after a blank column may be a whole row.
    let could_frame = is_bar(separator) || (separator == ':' && rows.needed() == 3);
    let (mut starts_blank, mut has_a_wide_field) = (true, false);
    for row in rows.iter() {
        cells.read_row(row, fields(row, separator, spare))?;
        let mut fields = fields(row, separator, spare);
        match (fields.next(), fields.next()) {
            (Some(first), Some(second)) if is_blank(first) => {
                has_a_wide_field |= !is_centred(second) && length(second) > length(first) + 1;
            }
            _ => starts_blank = false,
        }
    }
    if could_frame && starts_blank && has_a_wide_field {
        return Err(Refusal::Blanks(rows.top()));
    }
    Ok(())
}

/// Tabs may also indent or pad, so each field is a mark alone, or else one kind of gap.
pub(super) fn between_tabs<'a>(
    rows: &Rows<'a>,
    are_labelled: bool,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    let spare = if are_labelled {
        Spare::Left
    } else {
        Spare::Neither
    };
    let mut gap = None;
    for row in rows.iter() {
        let is_clear = fields(row, '\t', spare).all(|field| match field {
            "" | " " => field == *gap.get_or_insert(field),
            _ => field.len() == 1 && field.starts_with(is_mark),
        });
        if !is_clear || (are_labelled && !row.starts_with('\t')) {
            return Err(Refusal::Blanks(row));
        }
        cells.read_row(row, fields(row, '\t', spare))?;
    }
    Ok(())
}

/// All kinds of bar count as one, since a grid's border is often heavier.
fn fields(row: &str, separator: char, spare: Spare) -> impl DoubleEndedIterator<Item = &str> {
    let are_bars = is_bar(separator);
    let mut fields = row.split(move |c| c == separator || (are_bars && is_bar(c)));
    if let Spare::Left | Spare::Both = spare {
        fields.next();
    }
    if let Spare::Right | Spare::Both = spare {
        fields.next_back();
    }
    fields
}

fn spare_sides<'a>(
    separator: char,
    rows: &Rows<'a>,
    margins: Option<&Rows<'a>>,
) -> Result<Spare, Refusal<'a>> {
    let split = |row: &'a str| fields(row, separator, Spare::Neither);
    let spare = split(rows.top()).count().saturating_sub(rows.needed());
    let left = rows.all(|row| split(row).next().is_some_and(is_blank));
    let right = rows.all(|row| split(row).next_back().is_some_and(is_blank));
    // No blank cell fits after the label. A space there is padding if the cells have some too.
    let follows_label = |row: &'a str| match (split(row).next(), split(row).nth(1)) {
        (Some(" "), Some(next)) => is_bar(separator) && length(next) > 1,
        (first, _) => first == Some(""),
    };
    match (margins.map(Rows::top), spare, left, right) {
        (Some(_), 2.., true, true) => Ok(Spare::Both),
        (None, 2.., true, true) if is_bar(separator) => Ok(Spare::Both),
        (Some(margin), ..) if margin.contains(is_bar) => Err(Refusal::Separators(margin)),
        (Some(_), _, true, _) if rows.any(follows_label) => Ok(Spare::Left),
        (Some(_), 1, true, false) => Ok(Spare::Left),
        (_, 1, false, true) => Ok(Spare::Right),
        _ => Ok(Spare::Neither),
    }
}
