//! Cutting a board's text into rows and cells, whatever the cells hold.

use crate::text::offset_in;

/// What can stand between cells, besides spaces or nothing.
pub(super) const SEPARATORS: [char; 6] = ['\t', ',', ';', ':', '|', '│'];
const BARS: [char; 2] = ['|', '│'];
const MARKS: [char; 4] = ['X', 'O', 'x', 'o'];

/// How a text is laid out. It is decided once, so that every row is read alike.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    /// The text without the blank lines around it.
    pub(super) body: &'a str,
    pub(super) separator: Option<char>,
    /// Whether the cells are in rows rather than in one run.
    pub(super) is_grid: bool,
    pub(super) spaces_are_cells: bool,
    has_borders: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let separator = text.chars().find(|c| SEPARATORS.contains(c));
        // With too few marks and nothing else in sight, only spaces can be the empty squares.
        let spaces_are_cells = text
            .chars()
            .all(|c| MARKS.contains(&c) || " /\r\n".contains(c))
            && text.matches(MARKS).count() < 9;
        let mut layout = Self {
            body: text,
            separator,
            is_grid: false,
            spaces_are_cells,
            has_borders: false,
        };
        layout.body = layout.without_blank_lines_around();
        layout.is_grid = layout.body.contains(['\n', '/']);
        if separator.is_none() && !spaces_are_cells && layout.rows().any(|row| row.contains(' ')) {
            layout.separator = Some(' ');
        }
        // Two bars alone are no borders: they set off an empty first and last cell.
        let first_row = layout
            .rows()
            .next()
            .and_then(|row| layout.inside_borders(row));
        layout.has_borders = layout.is_grid && first_row.is_some_and(|row| row.contains(BARS));
        layout
    }

    /// The rows, or the one run, without padding or rule lines.
    pub(super) fn rows(self) -> impl Iterator<Item = &'a str> {
        let lines = self.body.lines().filter(move |line| !self.is_rule(line));
        lines
            .flat_map(|line| line.split('/'))
            .map(move |row| self.unpadded(row))
    }

    /// A row's cells without their spaces, so that a blank cell is `""`.
    pub(super) fn cells(self, row: &'a str) -> impl Iterator<Item = &'a str> {
        let inside = self.inside_borders(row).filter(|_| self.has_borders);
        self.split(inside.unwrap_or(row))
    }

    pub(super) fn lacks_borders(self, row: &'a str) -> bool {
        self.has_borders && self.inside_borders(row).is_none()
    }

    fn split(self, row: &'a str) -> impl Iterator<Item = &'a str> {
        let fields = self.separator.map(|separator| row.split(separator));
        let characters = self.separator.is_none().then(|| row.matches(|_| true));
        let cells = fields
            .into_iter()
            .flatten()
            .chain(characters.into_iter().flatten());
        // A run of spaces is one separator, not a run of blank cells.
        cells
            .filter(move |cell| self.separator != Some(' ') || !cell.is_empty())
            .map(|cell| cell.trim_matches(' '))
    }

    /// Whether `line` is drawn across a grid. It needs two strokes between any
    /// separators, and over three in all, so that `-|-|-` and `- - -` stay rows.
    fn is_rule(self, line: &'a str) -> bool {
        let strokes = |part: &str| part.matches(is_stroke).count();
        let is_drawn =
            |part: &str| strokes(part) > 1 && part.chars().all(|c| c == ' ' || is_stroke(c));
        let line = self.unpadded(line);
        self.is_grid
            && self.separator.is_some()
            && self
                .split(self.inside_borders(line).unwrap_or(line))
                .all(is_drawn)
            && strokes(line) > 3
    }

    fn inside_borders(self, row: &'a str) -> Option<&'a str> {
        let bar = self
            .separator
            .filter(|separator| BARS.contains(separator))?;
        row.strip_prefix(bar)?.strip_suffix(bar)
    }

    fn unpadded(self, row: &'a str) -> &'a str {
        if self.spaces_are_cells {
            row
        } else {
            row.trim_matches(' ')
        }
    }

    fn without_blank_lines_around(self) -> &'a str {
        let mut filled = self
            .body
            .lines()
            .filter(|line| !self.unpadded(line).is_empty());
        let Some(first) = filled.next() else {
            return "";
        };
        let last = filled.next_back().unwrap_or(first);
        &self.body[offset_in(self.body, first)..offset_in(self.body, last) + last.len()]
    }
}

/// Whether rule lines are drawn with `c`. The range is Unicode's box-drawing block.
fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '+' | '=' | '_' | '.' | '─'..='╿') && !BARS.contains(&c)
}
