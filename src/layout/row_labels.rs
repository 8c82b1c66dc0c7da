//! Step 2: taking the labels off the rows.

use super::characters::{closer, is_bar};
use super::labels::{Label, count_in_order};
use super::rows::Rows;

/// What stood to the left of the rows.
pub(super) struct Margins<'a> {
    /// Each row up to the end of its label.
    pub(super) texts: Rows<'a>,
    /// Whether the labels stand on the left alone, with no `.`, `:` or `)` after them.
    /// Beside any others, a blank could be padding.
    pub(super) are_plain: bool,
}

/// A row that starts with what could be a label.
pub(super) struct LabelledRow<'a> {
    /// All up to the end of the label, as in `| 1` or `"1"`.
    pub(super) margin: &'a str,
    pub(super) name: &'a str,
    pub(super) rest: &'a str,
}

impl<'a> LabelledRow<'a> {
    pub(super) fn of(row: &'a str) -> Option<Self> {
        let start = row.trim_start();
        let start = start.strip_prefix(is_bar).unwrap_or(start);
        let start = start.trim_start_matches(' ');
        let start = start.strip_prefix(|c| closer(c).is_some()).unwrap_or(start);
        let digits = start.bytes().take_while(u8::is_ascii_digit).count();
        let letters = start.bytes().take_while(u8::is_ascii_alphabetic).count();
        if digits == 0 && letters != 1 {
            return None;
        }
        let (name, rest) = start.split_at(digits + letters);
        let rest = match rest.strip_prefix('.') {
            // A dot that touches the next cell is a cell itself.
            Some(after) if after.starts_with(char::is_whitespace) => after,
            _ => rest
                .strip_prefix([']', '"', '\'', ')', ':'])
                .unwrap_or(rest),
        };
        let margin = &row[..row.len() - rest.len()];
        Some(Self { margin, name, rest })
    }

    /// What stands between the label and its repeat at the end of the row.
    pub(super) fn before_repeat(&self) -> Option<&'a str> {
        let row = self
            .rest
            .trim_end_matches(|c: char| c.is_whitespace() || is_bar(c));
        let cells = row.strip_suffix(self.name)?;
        let is_set_off = cells.ends_with(|c: char| c.is_whitespace() || is_bar(c));
        is_set_off.then(|| cells.trim_end())
    }
}

pub(super) fn row_label(row: &str) -> Option<Label> {
    Label::of(LabelledRow::of(row)?.name)
}

/// Takes the labels off the `rows`, if each has one and they are in order.
pub(super) fn take_off_labels<'a>(rows: &mut Rows<'a>) -> Option<Margins<'a>> {
    if rows.is_a_run() {
        return None;
    }
    count_in_order(rows.iter().map(row_label))?;
    let mut texts = rows.clone();
    texts.narrow_to(|row| Some(LabelledRow::of(row)?.margin));
    let are_repeated = rows.narrow_to(|row| LabelledRow::of(row)?.before_repeat());
    if !are_repeated {
        rows.narrow_to(|row| Some(LabelledRow::of(row)?.rest));
    }
    let are_plain = !are_repeated && !texts.top().ends_with(['.', ':', ')']);
    Some(Margins { texts, are_plain })
}
