//! What the manual of `layout` says of a mix: whether it takes it, and whether it has a doubt.

use super::mix::{Choice, Choice::*, Mix};
use super::mnk_model::Position;
use super::model::EMPTY;

/// A position, and the way to print it.
pub struct Print<'a>(pub &'a Position, pub Mix);

impl Print<'_> {
    /// Whether it keeps to the rules for rows, labels, separators and cells.
    pub fn is_documented(&self) -> bool {
        self.width().min(self.0.rows.len()) > 1
            && self.has_clear_rows()
            && self.has_clear_rules()
            && self.has_clear_row_labels()
            && self.has_clear_header()
            && self.has_clear_separators()
            && self.has_clear_cells()
    }

    /// Whether its blanks leave one of the doubts that the manual lists.
    pub fn leaves_a_doubt(&self) -> bool {
        let (rows, last) = (&self.0.rows, self.width() - 1);
        let is_blank = |col: usize| rows.iter().all(|row| row[col] == EMPTY);
        let is_full = |col: usize| rows.iter().all(|row| row[col] != EMPTY);
        let starts_blank = is_blank(0) || (self.is_a_run() && rows[0][0] == EMPTY);
        let has_odd_labels = !self.is(RowLabelEnd, &[""]) || self.is(RowLabelSides, &["both"]);
        let has_one_column = (0..=last).filter(|&col| !is_blank(col)).count() <= 1;
        let could_frame = self.has_bars() || self.1[Separator].contains(':');
        let is_off_centre = self.is(Cell, &["@ ", " @", "@  ", "  @"]);
        let doubts = [
            self.has_row_labels() && has_odd_labels,
            self.is(Frame, &["@&"]) && self.has_separators() && starts_blank,
            self.is_placed() && is_full(last) && (0..last).any(is_blank),
            last <= 2 && (self.is_framed() || self.has_bars()) && has_one_column,
            could_frame && starts_blank && is_off_centre,
            self.is_placed() && self.is_a_run() && !self.is(Title, &[""]),
        ];
        self.has_blanks() && doubts.contains(&true)
    }

    /// Whether a row without marks is nothing but commas, semicolons or tabs, or is like `"","",""`.
    pub fn has_empty_rows(&self) -> bool {
        let is_bare = self.is(Separator, &[",", ";", "\t"]) && self.is(Cell, &["@"]);
        let is_quoted = self.is(Separator, &[",", ";"]) && self.is(Cell, &["\"@\""]);
        self.is(Empty, &[""]) && (is_bare || is_quoted)
    }

    pub fn is_a_run_with_blanks(&self) -> bool {
        self.is_a_run() && self.has_blanks()
    }

    fn has_clear_rows(&self) -> bool {
        let is_on_one_line = self.is_a_run() || !self.is(BetweenRows, &["\n"]);
        let has_more_lines = self.has_header() || !self.is(RuleStyle, &["none"]);
        let lost_blanks = self.has_blanks() && !self.is(Trimming, &["none"]);
        !(lost_blanks || (is_on_one_line && has_more_lines))
    }

    /// No rule or underline could be a row of empty cells.
    fn has_clear_rules(&self) -> bool {
        let is_longer_than_a_row = self.1[Separator].contains(' ');
        let has_colons = self.is(Separator, &[" : "]) && !self.is(Empty, &["."]);
        let is_underlined = self.1[Title].contains("-----");
        let rule_is_clear = match (&self.1[RuleStyle], &self.1[Stroke]) {
            ("none", _) => true,
            ("empty line", _) => self.is(Indent, &[""]),
            ("like a row", _) | (_, " ") => false,
            (_, ".") => has_colons && self.is(RowLabelEnd, &[""]),
            (_, "-" | "_") => is_longer_than_a_row,
            _ => true,
        };
        rule_is_clear && !(is_underlined && (self.width() == 5 || self.is_a_run()))
    }

    /// A gap sets each off, or else a separator like those between the cells.
    fn has_clear_row_labels(&self) -> bool {
        let has_a_gap = self.is(AfterRowLabel, &[" ", "  ", "   ", "\t"]);
        let is_a_field = self.is(AfterRowLabel, &["&"])
            && self.is(Separator, &[",", ", ", ";", "|", " | ", "│", " │ "])
            && (self.has_bars() || self.is(RowLabelSides, &["left"]))
            && self.is(Frame, &["@"])
            && self.is(RowLabelEnd, &[""]);
        !self.has_row_labels() || has_a_gap || is_a_field
    }

    /// Labels of two digits do not touch, and numbers are not both labels and cells.
    fn has_clear_header(&self) -> bool {
        let digits_touch = !self.is(FirstColumn, &["a"]) && self.width() >= 10 && self.is_tight();
        !self.has_header() || !(digits_touch || self.is(Empty, &["#"]))
    }

    fn has_clear_separators(&self) -> bool {
        let wraps_twice = self.has_wrapped_rows() && self.has_wrapped_cells();
        let has_two_kinds = self.has_borders() && self.has_separators() && !self.has_bars();
        !wraps_twice && !has_two_kinds
    }

    fn has_clear_cells(&self) -> bool {
        let (width, height) = (self.width(), self.0.rows.len());
        let is_thin = width.min(height) < 3;
        if self.is(Empty, &["#"]) {
            let may_touch = width * height < 10 && !self.has_borders();
            !is_thin && (may_touch || !self.is(Separator, &[""]))
        } else if self.has_blanks() && self.is_placed() {
            let has_marks = !self.0.places_with(self.0.first).is_empty();
            !is_thin && has_marks && self.has_clear_places()
        } else {
            true
        }
    }

    /// Blanks stand between tabs, in a frame, under labels, or one to a cell.
    fn has_clear_places(&self) -> bool {
        let has_tabs =
            self.is(Indent, &["\t"]) || (self.has_row_labels() && self.is(AfterRowLabel, &["\t"]));
        if !self.is(Cell, &["@"]) || has_tabs {
            false
        } else if self.is(Separator, &["\t"]) {
            self.is(Frame, &["@"])
                && self.is(Indent, &[""])
                && !self.has_row_labels()
                && !self.is(BetweenRows, &[" / "])
        } else if self.is_framed() {
            self.is(Frame, &["| @ |"]) || (self.is(Frame, &["|@|"]) && self.is_tight())
        } else if self.has_header() {
            self.is(Frame, &["@"]) && !self.is(LabelStyle, &["plain"]) && self.width() < 10
        } else {
            let has_one_gap = !self.has_row_labels() || self.is(AfterRowLabel, &[" "]);
            self.is_tight()
                && self.is(Indent, &[""])
                && has_one_gap
                && !self.is(BetweenRows, &[" / "])
        }
    }

    pub fn width(&self) -> usize {
        self.0.rows[0].len()
    }

    fn is_tight(&self) -> bool {
        self.is(Separator, &[""]) && self.is(Cell, &["@"])
    }

    pub fn is(&self, choice: Choice, options: &[&str]) -> bool {
        options.contains(&&self.1[choice])
    }

    fn is_a_run(&self) -> bool {
        self.is(Rows, &["one run"])
    }

    pub fn has_header(&self) -> bool {
        !self.is(FirstColumn, &[""]) && !self.is_a_run()
    }

    pub fn has_row_labels(&self) -> bool {
        !self.is(FirstRow, &[""]) && !self.is_a_run()
    }

    pub fn has_blanks(&self) -> bool {
        self.is(Empty, &["", " "]) && !self.0.places_with(EMPTY).is_empty()
    }

    fn has_separators(&self) -> bool {
        !self.1[Separator].trim().is_empty()
    }

    fn has_bars(&self) -> bool {
        self.1[Separator].contains(['|', '│'])
    }

    fn has_borders(&self) -> bool {
        self.1[Frame].contains('|')
    }

    fn is_framed(&self) -> bool {
        self.has_borders() && !self.has_separators()
    }

    fn has_wrapped_rows(&self) -> bool {
        self.is(Frame, &["[@]", "\"@\""])
    }

    fn has_wrapped_cells(&self) -> bool {
        !self.1[Cell].trim().starts_with('@')
    }

    /// Whether only its place tells the column of a mark.
    fn is_placed(&self) -> bool {
        !self.has_separators() && !self.has_wrapped_cells()
    }
}
