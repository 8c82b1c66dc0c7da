//! A way to print a board in which every choice is drawn on its own.

use std::ops::Index;

use fastrand::Rng;

use super::mnk_model::Position;
use super::print::{LabelLine, Layout, Rule};

#[derive(Clone, Copy)]
pub enum Choice {
    Rows,
    Empty,
    Cell,
    Separator,
    Frame,
    FirstRow,
    RowLabelEnd,
    AfterRowLabel,
    RowLabelSides,
    BetweenRows,
    Indent,
    FirstColumn,
    LabelStyle,
    LabelPlace,
    RuleStyle,
    Stroke,
    RulePlace,
    Title,
    LastLineEnd,
    LineEnd,
    Trimming,
}

use Choice::*;

/// The options of each `Choice`, the plainest first. One that stands twice is drawn twice as often.
/// `@` is what an option wraps, `#` the cell's own number, and `&` the separator.
#[rustfmt::skip]
const OPTIONS: [&[&str]; 21] = [
    &["apart", "apart", "apart", "apart", "apart", "apart", "apart", "apart", "apart", "one run"],
    &["", " ", " ", " ", " ", " ", ".", ".", ".", "-", "_", "b", "None", "NaN", "#"],
    &["@", "@", "@", "@", "@", "@", " @ ", " @ ", "@ ", " @", "@  ", "  @", "  @  ", "\"@\"", "'@'", "[@]"],
    &["", "", " ", " ", "  ", "   ", "\t", ",", ", ", ";", ":", " : ", "|", "|", " | ", " | ", "│", " │ "],
    &["@", "@", "@", "@", "@", "@", "|@|", "| @ |", "|  @  |", "|@ |", "@&", "@&", "[@]", "\"@\""],
    &["", "", "", "1", "1", "0"],
    &["", "", "", "", "", "", ".", ":", ")"],
    &["", " ", " ", " ", " ", "  ", "   ", "\t", "&", "&", " &", "  &", "|", " |", " | "],
    &["left", "left", "left", "both"],
    &["\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "\n", "/", " / "],
    &["", "", "", "", "", " ", "  ", "    ", "\t"],
    &["", "", "", "", "a", "a", "1", "0"],
    &["like a row", "bare", "bare", "plain"],
    &["above", "above", "above", "below", "both"],
    &["none", "none", "none", "none", "none", "solid", "crossed", "barred", "like a row", "empty line"],
    &["-", "-", "-", "_", ".", "=", "─", " "],
    &["between", "between", "around", "everywhere", "on top"],
    &["", "", "", "", "", "Board\n", "Round 2\n\n", "Board\n-----\n"],
    &["", "\n"],
    &["\n", "\n", "\r\n", "\r"],
    &["none", "none", "none", "line ends", "line ends", "whole text"],
];

/// An option for each `Choice`.
#[derive(Clone, Copy, Debug)]
pub struct Mix([&'static str; OPTIONS.len()]);

impl Index<Choice> for Mix {
    type Output = str;

    fn index(&self, choice: Choice) -> &str {
        self.0[choice as usize]
    }
}

impl Mix {
    pub fn drawn(rng: &mut Rng) -> Self {
        Self(OPTIONS.map(|options| *rng.choice(options).unwrap()))
    }

    pub fn print(&self, at: &Position) -> String {
        if &self[Rows] == "one run" {
            // A run has no rows or columns to label.
            let one_row = self
                .with(Rows, "apart")
                .with(FirstRow, "")
                .with(FirstColumn, "");
            let rows = vec![at.rows.concat()];
            return one_row.print(&Position { rows, ..*at });
        }
        let (row, (between_rows, whole)) = (self.row(), self.lines());
        let layout = Layout {
            empty: self.empty(),
            cell: &self[Cell],
            between_cells: &self[Separator],
            row: &row,
            between_rows: &between_rows,
            whole: &whole,
            first_labels: (
                self[FirstColumn].parse().unwrap_or('a'),
                self[FirstRow].parse().unwrap_or(1),
            ),
            label_line: match &self[LabelStyle] {
                "like a row" => LabelLine::LikeARow,
                "bare" => LabelLine::Bare,
                _ => LabelLine::Plain,
            },
            rule: self.rule(),
        };
        let indented = |line: &str| format!("{}{line}", &self[Indent]);
        let lines = Vec::from_iter(layout.print(at).split('\n').map(indented));
        let text = format!("{}{}{}", &self[Title], lines.join("\n"), &self[LastLineEnd]);
        let text = match &self[Trimming] {
            "line ends" => Vec::from_iter(text.split('\n').map(str::trim_end)).join("\n"),
            "whole text" => text.trim().into(),
            _ => text,
        };
        text.replace('\n', &self[LineEnd])
    }

    fn with(mut self, choice: Choice, option: &'static str) -> Self {
        self.0[choice as usize] = option;
        self
    }

    /// Nothing at all can stand for a cell only where other signs keep its place.
    fn empty(&self) -> &str {
        let has_only_spaces = |choice: Choice| self[choice].chars().all(|c| " @".contains(c));
        match &self[Empty] {
            "" if has_only_spaces(Separator) && has_only_spaces(Cell) => " ",
            empty => empty,
        }
    }

    fn row(&self) -> String {
        let (frame, end, gap) = (&self[Frame], &self[RowLabelEnd], &self[AfterRowLabel]);
        let mirrored = String::from_iter(gap.chars().rev());
        let row = match (&self[FirstRow], &self[RowLabelSides]) {
            ("", _) => frame.into(),
            (_, "left") => format!("#{end}{gap}{frame}"),
            _ => format!("#{end}{gap}{frame}{mirrored}#"),
        };
        row.replace('&', &self[Separator])
    }

    fn rule(&self) -> Rule {
        let stroke = self[Stroke].parse().unwrap();
        match &self[RuleStyle] {
            "solid" => Rule::Unbroken(stroke, stroke),
            "crossed" => Rule::Unbroken('+', stroke),
            "barred" => Rule::Unbroken('|', stroke),
            "like a row" => Rule::LikeARow(stroke),
            _ => Rule::EmptyLine,
        }
    }

    /// What stands between the rows, and around them all.
    fn lines(&self) -> (String, String) {
        let (is_ruled_between, whole) = match (&self[RuleStyle], &self[RulePlace]) {
            ("none", _) => (false, "@"),
            (_, "between") => (true, "@"),
            (_, "around") => (false, "~\n@\n~"),
            (_, "everywhere") => (true, "~\n@\n~"),
            _ => (false, "~\n@"),
        };
        let between_rows = match &self[BetweenRows] {
            "\n" if is_ruled_between => "\n~\n".into(),
            gap => gap.into(),
        };
        let whole = match (&self[FirstColumn], &self[LabelPlace]) {
            ("", _) => whole.into(),
            (_, "above") => format!("$\n{whole}"),
            (_, "below") => format!("{whole}\n$"),
            _ => format!("$\n{whole}\n$"),
        };
        (between_rows, whole)
    }
}
