//! Why a text was refused. This runs only after the reader has refused, so it cannot change
//! what is read.
//!
//! A refusal is often only a symptom. `refused` holds what is known of the text. A fault in
//! the `words`, the `outer_lines`, the `labels` or the `signs` leads the steps astray, so those are
//! looked for first. `counts` explains too many or too few rows or cells.

mod counts;
mod labels;
mod outer_lines;
mod refused;
mod signs;
mod words;

pub(crate) use signs::slip_in_lone_line;

use super::characters::is_blank;
use super::empty_rows::is_empty_row;
use super::error::{Fault, LayoutError};
use super::refusal::Refusal;
use super::suffix::Suffix;
use super::surroundings::Parts;
use crate::text::Size;
use refused::Refused;

/// What says most about these `parts`, whose reading ended in this `refusal`.
#[cold]
pub(super) fn cause_of<'a>(
    refusal: Refusal<'a>,
    parts: Parts<'a>,
    suffix: &Suffix<'a>,
    size: Size,
) -> Fault {
    let refused = Refused::new(refusal, suffix.body, parts, size);
    match suffix.check_size(size) {
        Err(other_size) if !refused.is_at_a_number() => other_size.into(),
        // The rows were read, so nothing led the steps astray.
        _ if matches!(refusal, Refusal::Spacer(_) | Refusal::Remark(_)) => {
            plain_cause(&refused).into()
        }
        _ => misleading_fault(&refused).unwrap_or_else(|| plain_cause(&refused).into()),
    }
}

/// The first of the faults that the refusal could be a symptom of, the surest first.
fn misleading_fault(refused: &Refused<'_>) -> Option<Fault> {
    let checks: [fn(&Refused<'_>) -> Option<Fault>; 16] = [
        outer_lines::comment_signs,
        words::extra_field,
        words::row_taken_for_words,
        words::row_with_words,
        labels::fault_in_row_labels,
        signs::numbers_for_marks,
        labels::fault_in_column_labels,
        outer_lines::line_that_is_no_row,
        words::words_between_rows,
        outer_lines::slash_among_lines,
        labels::header_taken_for_a_row,
        labels::labels_on_the_right,
        signs::padded_cell,
        signs::stray_in_rows,
        signs::stroke_among_marks,
        signs::unclosed_bracket,
    ];
    checks.iter().find_map(|check| check(refused))
}

/// The refusal, taken at its word.
fn plain_cause<'a>(refused: &Refused<'a>) -> LayoutError {
    let (body, at) = (refused.parts.body, |piece: &'a str| refused.at(piece));
    match refused.refusal {
        _ if is_blank(body) && !body.contains([' ', '\t']) => LayoutError::Empty,
        Refusal::RowCount(0) => LayoutError::Empty,
        Refusal::RowCount(found) => counts::why_wrong_count(refused, found),
        Refusal::BlankLine(line) => LayoutError::BlankLine { at: at(line) },
        Refusal::EmptyRow(line) => LayoutError::EmptyRow { at: at(line) },
        Refusal::Spacer(row) => LayoutError::SpacerOrRow {
            has_numbers: !is_empty_row(row),
            at: at(row),
        },
        Refusal::Remark(line) => LayoutError::RowWithWords { at: at(line) },
        Refusal::RowLength { row, found } => counts::why_wrong_length(refused, row, found),
        Refusal::Separators(row) => LayoutError::Separators { at: at(row) },
        Refusal::Blanks(piece) => LayoutError::UnclearBlanks { at: at(piece) },
        Refusal::Frame(row) => LayoutError::UnclearFrame { at: at(row) },
        Refusal::Nesting(field) => LayoutError::DeepNesting { at: at(field) },
        Refusal::Sign { sign, number } => signs::why_no_cell(refused, sign, number),
        Refusal::Spelling(sign) => LayoutError::MixedEmpties { at: at(sign) },
    }
}
