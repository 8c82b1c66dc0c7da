//! What the characters around a board's cells mean.

use crate::text::Span;

pub(super) const MARKS: [char; 4] = ['X', 'O', 'x', 'o'];

/// What sets the cells of a row apart. It is the same for all rows.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Style {
    /// `X,O,.`
    Separated(char),
    /// `X O .` or `[X][O][ ]`
    Spaced,
    /// `XO.`
    #[default]
    Tight,
    /// `XO `
    SpacesAreCells,
}

impl Style {
    pub(super) fn of(text: &str) -> Self {
        let is_bare = |line: &str| {
            line.chars()
                .all(|c| MARKS.contains(&c) || " \t/".contains(c))
        };
        let has_gaps = |row: &str| row.trim_ascii().contains([' ', '[', '(', '"', '\'']);
        if let Some(separator) = text.chars().find(|&c| is_separator(c)) {
            Self::Separated(separator)
        } else if tabs_separate(text) {
            Self::Separated('\t')
        } else if text.lines().all(is_bare) && text.matches(MARKS).count() < 9 {
            // With too few marks and nothing else in sight, only spaces can be the empty squares.
            Self::SpacesAreCells
        } else if text.split(['\n', '/']).any(has_gaps) {
            Self::Spaced
        } else {
            Self::Tight
        }
    }

    pub(super) fn separator(self) -> Option<char> {
        match self {
            Self::Separated(separator) => Some(separator),
            Self::Spaced => Some(' '),
            Self::Tight | Self::SpacesAreCells => None,
        }
    }

    pub(super) fn separates(self, c: char) -> bool {
        self.separator()
            .is_some_and(|own| c == own || (is_bar(c) && is_bar(own)))
    }

    /// `row` without the spaces and tabs around it that are only padding.
    pub(super) fn unpadded(self, row: Span<'_>) -> Span<'_> {
        let padding = match self {
            Self::SpacesAreCells => '\t',
            Self::Separated('\t') => ' ',
            _ => return row.trim(),
        };
        row.trim_matches(|c| c == padding)
    }

    /// Whether `line` is drawn across a grid. It needs two strokes between any
    /// separators, and over three in all, so that `-|-|-` and `- - -` stay rows.
    pub(super) fn is_rule(self, line: &str) -> bool {
        let strokes = |part: &str| part.matches(is_stroke).count();
        let is_drawn =
            |part: &str| strokes(part) > 1 && part.chars().all(|c| c == ' ' || is_stroke(c));
        let mut parts = line
            .trim_ascii()
            .trim_matches(is_bar)
            .split(|c| self.separates(c));
        self.separator().is_some()
            && parts.all(|part| is_drawn(part) || (self == Self::Spaced && part.is_empty()))
            && strokes(line) > 3
    }
}

/// Tabs only indent if all of them lead their lines, and what follows is as wide as a row.
fn tabs_separate(text: &str) -> bool {
    let tabbed = text.lines().filter(|line| line.contains('\t'));
    let mut rows = tabbed.map(|line| line.trim_start_matches('\t'));
    // The empty board is six tabs and nothing else.
    let only_tabs = rows.clone().all(str::is_empty) && text.matches('\t').count() >= 6;
    only_tabs || rows.any(|row| row.contains('\t') || matches!(row.len(), 1 | 2))
}

/// Whether `word` is how JSON or Python spells an empty cell.
pub(super) fn is_null(word: &str) -> bool {
    word.eq_ignore_ascii_case("null") || word.eq_ignore_ascii_case("none")
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(
        c,
        '|' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '╽' | '╿'
    )
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | ':') || is_bar(c)
}

/// Whether rule lines are drawn with `c`. The range is Unicode's box-drawing block.
pub(super) fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '+' | '=' | '_' | '.' | ':' | '─'..='╿') && !is_bar(c)
}

/// Whether `line` only carries the bars of a grid on.
pub(super) fn is_filler(line: &str) -> bool {
    line.contains(is_bar) && line.chars().all(|c| is_bar(c) || c.is_ascii_whitespace())
}

/// The brackets or quotes that `text` starts with, from end to end, and what follows them.
pub(super) fn split_wrapped(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let (open, close) = match text.text().chars().next()? {
        '[' => ('[', ']'),
        '(' => ('(', ')'),
        quote @ ('"' | '\'') => (quote, quote),
        _ => return None,
    };
    let mut depth = 1;
    for (offset, c) in text.text().char_indices().skip(1) {
        if c == close && depth == 1 {
            return Some(text.split_at(offset + 1));
        }
        depth += i32::from(c == open) - i32::from(c == close);
    }
    None
}

/// What is inside the brackets or quotes, if they wrap all of `text`.
pub(super) fn unwrapped(text: Span<'_>) -> Option<Span<'_>> {
    let (wrapped, _) = split_wrapped(text).filter(|(_, rest)| rest.text().is_empty())?;
    let (without_close, _) = wrapped.split_at(wrapped.text().len() - 1);
    Some(without_close.split_at(1).1)
}
