//! Telling the lines that draw a grid from rows of empty cells.

use super::characters::{EMPTY_STROKES, is_bar, is_drawing, is_made_of, is_separator, is_stroke};

/// What a line is, from surely a row to surely a rule. Between them the height decides.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Line {
    Row,
    /// As many dashes or underscores as a row has cells.
    Dashes,
    /// Any other number of dashes, underscores or dots: a rule, or a row with a slip in it.
    Strokes,
    Rule,
}

impl Line {
    pub(super) fn of(line: &str, width: usize) -> Self {
        if !line.chars().all(is_drawing) || !line.contains(is_stroke) {
            return Self::Row;
        }
        // `-+-+-` and `|:-:|:-:|`
        let spells_no_cell = |c: char| is_stroke(c) && !EMPTY_STROKES.contains(&c);
        if line.contains(spells_no_cell) || (line.contains(':') && line.contains(is_bar)) {
            return Self::Rule;
        }
        let strokes = |part: &str| part.matches(EMPTY_STROKES).count();
        let parts = line.split(is_separator).map(strokes).filter(|&n| n > 0);
        match (line.contains(is_separator), strokes(line) == width) {
            // `-|-|-` and `|---|`
            (true, _) if parts.clone().any(|n| n == 1) => Self::Row,
            (true, true) if parts.count() == 1 => Self::Row,
            (true, _) => Self::Rule,
            (false, true) if line.contains('.') => Self::Row,
            (false, true) => Self::Dashes,
            (false, false) => Self::Strokes,
        }
    }
}

/// Whether `line` is drawn across a grid, and no well-formed row of this `width`.
pub(super) fn is_rule(line: &str, width: usize) -> bool {
    Line::of(line, width) >= Line::Strokes
}

/// Whether `line` has only bars: it is a blank row, or makes the cells of a grid taller.
pub(super) fn is_filler(line: &str) -> bool {
    is_made_of(line, is_bar) && line.contains(is_bar)
}

/// Whether `line` could underline a title, or the head of a Markdown table.
pub(super) fn is_underline(line: &str) -> bool {
    let is_unbroken = line.contains("--") || line.contains('|');
    is_unbroken && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}
