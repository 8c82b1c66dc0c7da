//! The ways in which a text shows an empty cell.

use super::characters::{is_mark, null_word_at_start};
use crate::text::{Size, read_number};

/// How a text spells its empty cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Empty {
    Blank,
    /// `.`, `-` or `_`, which can also draw a line.
    Stroke(char),
    LetterB,
    /// `null`, `none` or `nan`.
    Word(&'static str),
    OwnNumber,
}

impl Empty {
    pub(super) const DOT: Self = Self::Stroke('.');

    /// The spelling that `text` is, in the cell with this `number`.
    pub(super) fn of(text: &str, number: usize) -> Option<Self> {
        match text.as_bytes() {
            [] => Some(Self::Blank),
            &[stroke @ (b'.' | b'-' | b'_')] => Some(Self::Stroke(stroke.into())),
            [b'b' | b'B'] => Some(Self::LetterB),
            _ if read_number(text) == Some(number) => Some(Self::OwnNumber),
            _ => null_word_at_start(text)
                .filter(|word| word.len() == text.len())
                .map(Self::Word),
        }
    }
}

/// What the white space does in rows that have no separator.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WhiteSpace {
    /// It means nothing, since every cell is spelt out.
    Padding,
    SpacesAreCells,
    TabsSeparate,
}

impl WhiteSpace {
    pub(super) fn of<'a>(rows: impl Iterator<Item = &'a str>, size: Size) -> Self {
        let is_bare = |c: char| is_mark(c) || matches!(c, ' ' | '\t' | '"');
        let mut marks = 0;
        let (mut has_quotes, mut has_only_tabs, mut tabs_separate) = (false, true, false);
        for row in rows {
            if !row.chars().all(is_bare) {
                return Self::Padding;
            }
            marks += row.matches(is_mark).count();
            has_quotes |= row.contains('"');
            // Tabs only indent if they all lead their lines, and a whole row follows them.
            let rest = row.trim_start_matches('\t');
            has_only_tabs &= rest.is_empty();
            tabs_separate |=
                rest.contains('\t') || (rest != row && (1..size.width).contains(&rest.len()));
        }
        if marks >= size.width * size.height {
            Self::Padding
        } else if tabs_separate || has_only_tabs {
            Self::TabsSeparate
        } else if has_quotes {
            Self::Padding
        } else {
            Self::SpacesAreCells
        }
    }

    /// Whether a `line` of nothing but white space is a row.
    pub(super) fn makes_a_row_of(self, line: &str) -> bool {
        match self {
            Self::Padding => false,
            Self::SpacesAreCells => line.contains(' '),
            Self::TabsSeparate => line.contains('\t'),
        }
    }
}
