//! Why a text was refused. This runs only after the reader has refused, so it cannot change
//! what is read.

use super::blanks::has_blanks;
use super::characters::{
    is_blank, is_cell_stroke, is_mark, is_separator, is_stroke, is_wrapping, length, null_word,
};
use super::error::{Fault, LayoutError};
use super::find_rows::find_rows;
use super::grid::is_rule;
use super::labels::{Label, are_shuffled_labels, count_in_order, has_letters, labelled_columns};
use super::lines::{filled_lines, is_one_line};
use super::refusal::Refusal;
use super::row_labels::{LabelledRow, row_label, take_off_labels};
use super::rows::{Division, Rows};
use super::suffix::Suffix;
use super::title::split_title;
use crate::text::{Location, Size, Span, read_number};

/// What says most about the text before the `suffix`, whose reading ended in this `refusal`.
#[cold]
pub(super) fn cause_of<'a>(refusal: Refusal<'a>, suffix: &Suffix<'a>, size: Size) -> Fault {
    let text = suffix.text_for(size);
    let (title, body) = split_title(text.text());
    let rows = match (refusal, find_rows(body, size)) {
        (Refusal::Player(_), _) | (_, Err(_)) => Rows::new(size, Division::Brackets),
        (_, Ok(rows)) => rows,
    };
    let mut cells = rows.clone();
    let are_labelled = take_off_labels(&mut cells).is_some();
    let refused = Refused {
        refusal,
        text,
        title,
        body,
        size,
        rows,
        cells,
        are_labelled,
    };
    match suffix.check_size(size) {
        Err(other_size) if !refused.is_at_a_number() => Fault::Layout(other_size),
        _ => refused.cause(),
    }
}

struct Refused<'a> {
    refusal: Refusal<'a>,
    text: Span<'a>,
    title: &'a str,
    body: &'a str,
    size: Size,
    /// The rows, if the reader got that far, and the same without their labels.
    rows: Rows<'a>,
    cells: Rows<'a>,
    are_labelled: bool,
}

impl<'a> Refused<'a> {
    /// Faults that lead the steps astray come first, and the refusal itself last.
    fn cause(&self) -> Fault {
        if let Some(error) = self.extra_field() {
            return Fault::Layout(error);
        } else if let Some(slip) = self.row_taken_for_a_title() {
            return slip;
        }
        let misleading = self
            .fault_in_row_labels()
            .or_else(|| self.numbers_for_marks())
            .or_else(|| self.fault_in_column_labels())
            .or_else(|| self.slash_among_lines())
            .or_else(|| self.labels_on_the_right())
            .or_else(|| self.padded_cell());
        let mut suspects = self.cells.iter().filter(|row| labelled_columns(row) < 2);
        let stray = suspects.find_map(|row| self.stray_in(row));
        let fault = misleading.map(Fault::Layout).or(stray);
        fault.unwrap_or_else(|| Fault::Layout(self.plain_cause()))
    }

    /// Whether the rows fit, and a number in them may be meant for an empty cell.
    fn is_at_a_number(&self) -> bool {
        match self.refusal {
            Refusal::Sign { sign, .. } => read_number(sign).is_some(),
            refusal => matches!(refusal, Refusal::Spelling(_)),
        }
    }

    fn at(&self, piece: &'a str) -> Location {
        self.text.piece(piece).at()
    }

    fn stray_in(&self, piece: &'a str) -> Option<Fault> {
        stray_character(self.text.piece(piece))
    }

    /// The lines of `text` that are neither blank nor rules.
    fn content(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        filled_lines(text).filter(|line| !is_rule(line, self.size.width))
    }

    /// Data that ends with a word, such as the result of the game.
    fn extra_field(&self) -> Option<LayoutError> {
        let line = self.content(self.body).last()?;
        let (row, word) = line.rsplit_once(is_separator)?;
        self.stray_in(word)
            .filter(|_| labelled_columns(line) == 0)?;
        let is_numbered = matches!(lone_label(row), Some(Label::Number(_)));
        match row.split(is_separator).count() - usize::from(is_numbered) {
            needed if needed == self.size.area() => Some(LayoutError::ExtraField { needed }),
            needed if needed == self.size.width => Some(LayoutError::ExtraColumn { needed }),
            _ => None,
        }
    }

    /// `XEE` is a row with a slip, if it is as wide as one and the board lacks it.
    fn row_taken_for_a_title(&self) -> Option<Fault> {
        let Size { width, height } = self.size;
        let lacking = height.saturating_sub(self.content(self.body).count());
        let above = self.content(self.title).count().checked_sub(lacking)?;
        let line = self.content(self.title).nth(above)?.trim();
        let last_row = self.content(self.body).last()?.trim();
        let ways_to_count: [fn(&str) -> usize; 3] = [
            length,
            |row| row.split_whitespace().count(),
            |row| row.split(is_separator).count(),
        ];
        let fits = ways_to_count
            .iter()
            .any(|count| count(line) == width && count(last_row) == width);
        self.stray_in(line).filter(|_| fits)
    }

    /// `1 0 2`. The first column may have been taken for the labels of the `rows`.
    fn numbers_for_marks(&self) -> Option<LayoutError> {
        let highest = |rows: &Rows<'_>| rows.iter().flat_map(digits).max().and_then(read_number);
        let are_marks =
            highest(&self.rows) > Some(0) && matches!(highest(&self.cells), Some(0..=2));
        let has_letters = self.rows.any(|row| row.contains(is_mark));
        let has_its_rows = !matches!(self.refusal, Refusal::RowCount(_));
        (are_marks && has_its_rows && !has_letters).then_some(LayoutError::NumbersForMarks)
    }

    /// Labels that do not fit are taken for a row. A lone line is a run of cells.
    fn fault_in_column_labels(&self) -> Option<LayoutError> {
        let mut lines = self.content(self.body).map(str::trim);
        let is_one_too_many = matches!(self.refusal, Refusal::RowCount(_)) && !self.are_labelled;
        for line in [lines.next()?, lines.last()?] {
            let (found, needed, at) = (labelled_columns(line), self.size.width, self.at(line));
            if found == needed || !(is_one_too_many || (has_letters(line) && found != 1)) {
                continue;
            } else if found > 0 {
                return Some(LayoutError::ColumnCount { found, needed, at });
            } else if are_shuffled_labels(line, needed) {
                return Some(LayoutError::ColumnLabels { at });
            }
        }
        None
    }

    fn slash_among_lines(&self) -> Option<LayoutError> {
        let at = self.at(self.rows.iter().find_map(|row| row.matches('/').next())?);
        Some(LayoutError::Separators { at })
    }

    /// Labels that are out of order are taken for cells.
    fn fault_in_row_labels(&self) -> Option<LayoutError> {
        let all = self.rows.as_slice();
        let counts_down = |pair: &[&str]| Some(lone_label(pair[0])?.follows(lone_label(pair[1])?));
        if all.len() > 1 && all.windows(2).all(|pair| counts_down(pair) == Some(true)) {
            return Some(LayoutError::NumberedFromBottom);
        }
        let below_top = count_in_order(self.rows.iter().skip(1).map(lone_label));
        if let (Some(found @ 1..), true) = (below_top, labelled_columns(self.rows.top()) > 1) {
            // With a row too few, numbers above the columns are taken for one.
            return (found + 1 == self.size.height).then(|| self.why_wrong_count(found));
        }
        let is_misnumbered =
            |&n: &usize| count_in_order(self.rows.iter().take(n + 1).map(row_label)).is_none();
        let at = self.at(all[(0..all.len()).find(is_misnumbered)?].trim());
        let numbered = self
            .rows
            .iter()
            .filter(|row| matches!(lone_label(row), Some(Label::Number(_))))
            .count();
        let are_numbered = numbered > (all.len() / 2).max(1) && all.len() == self.size.height;
        (are_numbered && !self.is_at_a_number()).then_some(LayoutError::RowNumbers { at })
    }

    /// They are taken for cells, or else come off with the blank `cells` before them.
    fn labels_on_the_right(&self) -> Option<LayoutError> {
        let numbers = self.rows.iter().map(|row| Label::of(last_number(row)));
        count_in_order(numbers).filter(|&count| count > 1 && !self.is_at_a_number())?;
        let at = self.at(last_number(self.rows.top()));
        if !last_number(self.cells.top()).is_empty() {
            Some(LayoutError::AfterRow { at })
        } else {
            has_blanks(self.cells.iter(), self.cells.needed())
                .then_some(LayoutError::UnclearBlanks { at })
        }
    }

    /// The padding of `|_X_|___|___|` makes an empty row look like a rule.
    fn padded_cell(&self) -> Option<LayoutError> {
        let fields = |row: &'a str| row.split(is_separator).filter(|field| !is_blank(field));
        let whole_rows = self
            .cells
            .iter()
            .filter(|row| fields(row).count() >= self.size.width.max(2));
        let is_padded = |field: &&str| field.contains(is_mark) && field.contains(is_cell_stroke);
        let cell = whole_rows.flat_map(fields).find(is_padded)?;
        let at = self.at(cell.trim());
        Some(LayoutError::CrowdedCell { at })
    }

    fn plain_cause(&self) -> LayoutError {
        match self.refusal {
            _ if is_blank(self.body) && !self.body.contains([' ', '\t']) => LayoutError::Empty,
            Refusal::Player(name) => LayoutError::Title { at: self.at(name) },
            Refusal::RowCount(0) => LayoutError::Empty,
            Refusal::RowCount(found) => self.why_wrong_count(found),
            Refusal::BlankLine(line) => LayoutError::BlankLine { at: self.at(line) },
            Refusal::RowLength { row, found } => self.why_wrong_length(row, found),
            Refusal::Separators(row) => LayoutError::Separators { at: self.at(row) },
            Refusal::Blanks(piece) => LayoutError::UnclearBlanks { at: self.at(piece) },
            Refusal::Frame(row) => LayoutError::UnclearFrame { at: self.at(row) },
            Refusal::Sign { sign, number } => self.why_no_cell(sign, number),
            Refusal::Spelling(sign) => LayoutError::MixedEmpties { at: self.at(sign) },
        }
    }

    fn why_wrong_count(&self, found: usize) -> LayoutError {
        let needed = self.size.height;
        let filled = self.rows.iter().filter(|row| !is_blank(row)).count();
        match self.rows.iter().find(|row| is_blank(row)) {
            Some(line) if filled == needed && self.rows.division != Division::Slashes => {
                LayoutError::BlankLine { at: self.at(line) }
            }
            _ => LayoutError::RowCount { found, needed },
        }
    }

    fn why_wrong_length(&self, row: &'a str, mut found: usize) -> LayoutError {
        let (needed, at) = (self.cells.needed(), self.at(row.trim()));
        if self.cells.any(|row| row.contains(is_separator)) {
            // Where empty cells are spelt out, a blank field is no cell.
            let is_spelt = self.cells.any(|row| row.contains(is_cell_stroke));
            let is_a_cell = |field: &&str| !is_spelt || !is_blank(field);
            let cells = row.split(is_separator).filter(is_a_cell).count();
            let starts_blank = self
                .cells
                .all(|row| row.trim_start().starts_with(is_separator));
            let lost_a_blank = self.are_labelled && found + 1 == needed;
            let ends_blank = row.trim_end().ends_with(is_separator);
            let has_a_spare = self.cells.len() > 1 && ends_blank && found == needed + 1;
            if !is_spelt && starts_blank && (lost_a_blank || has_a_spare) {
                return LayoutError::UnclearBlanks { at };
            } else if cells == needed || !row.contains(is_separator) {
                return LayoutError::Separators { at };
            } else if is_spelt {
                found = cells;
            }
        }
        if self.cells.len() > 1 {
            LayoutError::RowLength { found, needed, at }
        } else if self.cells.is_a_run() && found == self.size.width {
            self.why_wrong_count(1)
        } else if row.contains(' ') && found == length(row) {
            LayoutError::SpacesAsCells { found, needed }
        } else {
            LayoutError::CellCount { found, needed }
        }
    }

    fn why_no_cell(&self, sign: &'a str, needed: usize) -> LayoutError {
        let (at, mut digits) = (self.at(sign), self.cells.iter().flat_map(digits));
        let is_the_first = digits.next().is_some_and(|first| self.at(first) == at);
        let counts_up = is_the_first && (sign != "0" || digits.any(|digit| digit != "0"));
        let has_a_border = sign.contains(|c| is_separator(c) || is_wrapping(c));
        match Label::of(sign) {
            Some(Label::Number(found)) if found == needed => LayoutError::NumberOnThinBoard { at },
            Some(Label::Number(found)) if found == needed - 1 && counts_up => {
                LayoutError::NumberedFromZero
            }
            Some(Label::Number(0)) => LayoutError::Zero { at },
            Some(Label::Number(found)) => LayoutError::MisplacedNumber { found, needed, at },
            _ if has_a_border || length(sign) == 1 => LayoutError::Separators { at },
            _ => LayoutError::CrowdedCell { at },
        }
    }
}

/// A lone line has no title, so a stray character in it is a slip that no size would mend.
pub(crate) fn slip_in_lone_line(text: Span<'_>) -> Option<Fault> {
    stray_character(text).filter(|_| is_one_line(text.text().trim_end()))
}

/// The first character of `text` that no layout has.
fn stray_character(text: Span<'_>) -> Option<Fault> {
    let is_drawing = |c: char| is_stroke(c) || is_separator(c) || is_wrapping(c);
    let is_known = |c: char| c.is_whitespace() || is_drawing(c) || "XOBxob0123456789/".contains(c);
    let mut rest = text.text().trim_start_matches(is_known);
    while let Some(word) = null_word(rest) {
        rest = rest[word.len()..].trim_start_matches(is_known);
    }
    Some(Fault::Character(
        rest.chars().next()?,
        text.piece(rest).at(),
    ))
}

fn digits(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|c: char| c.is_ascii_digit())
}

/// The label of a `row` that has no digits in its cells.
fn lone_label(row: &str) -> Option<Label> {
    let row = LabelledRow::of(row)?;
    let cells = row.before_repeat().unwrap_or(row.rest);
    Label::of(row.name).filter(|_| digits(cells).next().is_none())
}

/// The digits that `row` ends with.
fn last_number(row: &str) -> &str {
    let row = row.trim_end_matches(|c: char| c.is_whitespace() || is_separator(c));
    &row[row.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}
