//! The kinds of mix that can be read as another board.

use super::documented::Print;
use super::mix::Choice::*;
use super::mnk_model::Position;
use super::model::EMPTY;

#[derive(Debug)]
pub enum Misreading {
    /// Trimming took off blanks that were cells.
    Trimmed,
    /// A rule or an underline is drawn like an empty row, and takes the place of one.
    RuleForARow,
    /// Blank cells stand beside labels that do not show where the columns are.
    BlanksBesideLabels,
    /// On a board of one row, the first cell's own number passes for the label of the row.
    NumberForALabel,
    /// The dot of a label such as `1.` passes for a cell, or the other way round.
    DotOfALabel,
    /// In a grid of colons, rows of dots pass for rules.
    DotsForRules,
}

fn marks(cells: &[char]) -> String {
    cells.iter().filter(|&&cell| cell != EMPTY).collect()
}

fn rows_with_marks(at: &Position) -> Vec<&Vec<char>> {
    at.rows
        .iter()
        .filter(|row| !marks(row).is_empty())
        .collect()
}

impl Print<'_> {
    /// Why it was `read` as another board of the right shape, if that is of a known kind.
    pub fn misread_as(&self, read: &Position) -> Option<Misreading> {
        let has_a_rule =
            !self.is(RuleStyle, &["none", "empty line"]) && self.is(Stroke, &["-", "_", ".", " "]);
        let is_underlined = self.1[Title].contains("-----") && self.width() == 5;
        let has_labels = self.has_row_labels() || self.has_header();

        if self.is_documented() || !self.keeps_the_order_of_marks(read) {
            None
        } else if self.has_blanks() && !self.is(Trimming, &["none"]) {
            Some(Misreading::Trimmed)
        } else if (has_a_rule && rows_with_marks(read) == rows_with_marks(self.0))
            || ((has_a_rule || is_underlined) && marks(&read.rows[0]).is_empty())
        {
            Some(Misreading::RuleForARow)
        } else if self.has_blanks() && has_labels && self.keeps_marks_in_their_rows(read) {
            Some(Misreading::BlanksBesideLabels)
        } else if self.is(Empty, &["#"]) && self.0.rows.len() == 1 && self.0.rows[0][0] == EMPTY {
            Some(Misreading::NumberForALabel)
        } else {
            None
        }
    }

    /// Why rows with dots were `read` as a board of another shape, if that is of a known kind.
    pub fn misread_with_another_shape(&self, read: &Position) -> Option<Misreading> {
        let touches_its_row = self.is(AfterRowLabel, &[""])
            || (self.is(AfterRowLabel, &["&"]) && self.is(Separator, &[""]));
        let could_have_a_dot = self.is(RowLabelEnd, &["."]) || touches_its_row;
        let has_a_row_of_dots = rows_with_marks(self.0).len() < self.0.rows.len();

        if !self.keeps_the_order_of_marks(read) {
            None
        } else if self.has_row_labels() && could_have_a_dot && self.keeps_marks_in_their_rows(read)
        {
            Some(Misreading::DotOfALabel)
        } else if self.1[Separator].contains(':') && has_a_row_of_dots {
            Some(Misreading::DotsForRules)
        } else {
            None
        }
    }

    fn keeps_the_order_of_marks(&self, read: &Position) -> bool {
        marks(&read.rows.concat()) == marks(&self.0.rows.concat())
    }

    fn keeps_marks_in_their_rows(&self, read: &Position) -> bool {
        let by_row = |at: &Position| Vec::from_iter(at.rows.iter().map(|row| marks(row)));
        by_row(read) == by_row(self.0)
    }
}
