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
    for row in rows.iter() {
        cells.read_row(row, fields(row, separator, spare))?;
    }
    let could_frame = is_bar(separator) || (separator == ':' && rows.needed() == 3);
    if could_frame && has_a_field_like_a_row(rows, separator, spare, margins.is_some()) {
        return Err(Refusal::Blanks(rows.top()));
    }
    Ok(())
}

/// Whether the first column with marks could be whole rows in a frame, since it is far wider than
/// the blank column before it: `: X     :`, or after a label `2 ||X   |`.
fn has_a_field_like_a_row(
    rows: &Rows<'_>,
    separator: char,
    spare: Spare,
    are_labelled: bool,
) -> bool {
    let field = |row, column: usize| field_at(row, separator, spare, column);
    let is_blank_column = |column: usize| rows.all(|row| field(row, column).is_none_or(is_blank));
    let Some(column @ 1..) = (0..rows.needed()).find(|&column| !is_blank_column(column)) else {
        return false;
    };
    // The widths of each blank field, and of the next if that is off its centre.
    let mut widths = rows.iter().filter_map(|row| {
        let own = field(row, column).filter(|own| !is_centred(own))?;
        Some((length(field(row, column - 1)?), length(own)))
    });
    if column == 1 {
        return widths.any(|(blank, own)| own > blank + 1);
    }
    // A label and its own bar can push the frame further to the right.
    let has_all_marks = || (column + 1..rows.needed()).all(is_blank_column);
    are_labelled
        && has_all_marks()
        && widths.any(|(blank, own)| own > 2 * blank && own >= rows.needed())
}

/// Tabs may also indent or pad, so each field is a mark alone, or else one kind of gap.
pub(super) fn between_tabs<'a>(
    rows: &Rows<'a>,
    margins: Option<&Rows<'a>>,
    cells: &mut CellReader<'_>,
) -> Result<(), Refusal<'a>> {
    let (spare, are_labelled) = (spare_sides('\t', rows, margins)?, margins.is_some());
    let mut gap = None;
    for row in rows.iter() {
        let is_clear = fields(row, '\t', spare).all(|field| match field.as_bytes() {
            [] | [b' '] => field.len() == *gap.get_or_insert(field.len()),
            &[sign] => is_mark(sign.into()),
            _ => false,
        });
        if !is_clear || (are_labelled && !row.starts_with('\t')) {
            return Err(Refusal::Blanks(row));
        }
        cells.read_row(row, fields(row, '\t', spare))?;
    }
    Ok(())
}

/// All kinds of bar count as one, since a grid's border is often heavier.
fn separates(c: char, separator: char) -> bool {
    c == separator || (is_bar(c) && is_bar(separator))
}

fn fields(row: &str, separator: char, spare: Spare) -> impl DoubleEndedIterator<Item = &str> {
    let mut fields = row.split(move |c| separates(c, separator));
    if let Spare::Left | Spare::Both = spare {
        fields.next();
    }
    if let Spare::Right | Spare::Both = spare {
        fields.next_back();
    }
    fields
}

#[inline(never)]
fn field_at(row: &str, separator: char, spare: Spare, column: usize) -> Option<&str> {
    fields(row, separator, spare).nth(column)
}

fn spare_sides<'a>(
    separator: char,
    rows: &Rows<'a>,
    margins: Option<&Rows<'a>>,
) -> Result<Spare, Refusal<'a>> {
    let separators = rows.top().chars().filter(|&c| separates(c, separator));
    let spare = (separators.count() + 1).saturating_sub(rows.needed());
    if spare == 0 && margins.is_none() {
        return Ok(Spare::Neither);
    }
    let field = |row: &'a str, column: usize| field_at(row, separator, Spare::Neither, column);
    let last_field = |row: &'a str| fields(row, separator, Spare::Neither).next_back();
    let left = rows.all(|row| field(row, 0).is_some_and(is_blank));
    let right = rows.all(|row| last_field(row).is_some_and(is_blank));
    // No blank cell fits after the label. A space there is padding if the cells have some too.
    let follows_label = |row: &'a str| match (field(row, 0), field(row, 1)) {
        (Some(" "), Some(next)) => is_bar(separator) && length(next) > 1,
        (first, _) => first == Some(""),
    };
    // The samples are for a board 3 wide.
    match (margins.map(Rows::top), spare, left, right) {
        // `1,X,O,.,`
        (Some(_), 2.., true, true) => Ok(Spare::Both),
        // `|X|O|.|`
        (None, 2.., true, true) if is_bar(separator) => Ok(Spare::Both),
        // `| 1 | X | O | .` lacks its right border.
        (Some(margin), ..) if margin.contains(is_bar) => Err(Refusal::Separators(margin)),
        // `1,X,O,` or `1 | X | O |  `
        (Some(_), _, true, _) if rows.any(follows_label) => Ok(Spare::Left),
        // `1   | X | O | .`
        (Some(_), 1, true, false) => Ok(Spare::Left),
        // `X,O,.,`
        (_, 1, false, true) => Ok(Spare::Right),
        // `X,O,.`, or a count of fields that the next step refuses.
        _ => Ok(Spare::Neither),
    }
}
