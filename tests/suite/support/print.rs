//! Prints a position the ways that programs and people do, without the library.

use fastrand::Rng;

use super::classic::BOARDS;
use super::mnk::seeded_position;
use super::mnk_model::Position;
use super::model::EMPTY;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// `#` stands for the cell's own number.
    pub empty: &'static str,
    /// `@` stands for the mark or the empty cell.
    pub cell: &'static str,
    pub between_cells: &'static str,
    /// `@` stands for the cells, and `#` for the row's number.
    pub row: &'static str,
    pub between_rows: &'static str,
    /// `@` stands for the rows, `$` for the labels of the columns, and `~` for the rule.
    /// `between_rows` may have the rule too.
    pub whole: &'static str,
    /// The labels of the first column and of the first row: `a` or a digit, and a number.
    pub first_labels: (char, usize),
    /// What a rule has under each separator, and what it has elsewhere.
    pub rule: (char, char),
}

pub const LINES: Layout = Layout {
    empty: ".",
    cell: "@",
    between_cells: "",
    row: "@",
    between_rows: "\n",
    whole: "@\n",
    first_labels: ('a', 1),
    rule: ('+', '-'),
};

/// `LINES` with these three parts in its place.
pub const fn layout(between_cells: &'static str, row: &'static str, whole: &'static str) -> Layout {
    Layout {
        between_cells,
        row,
        whole,
        ..LINES
    }
}

impl Layout {
    pub const fn empty(self, empty: &'static str) -> Self {
        Self { empty, ..self }
    }

    pub const fn cell(self, cell: &'static str) -> Self {
        Self { cell, ..self }
    }

    pub const fn joined(self, between_rows: &'static str) -> Self {
        Self {
            between_rows,
            ..self
        }
    }

    pub const fn from(self, column: char, row: usize) -> Self {
        Self {
            first_labels: (column, row),
            ..self
        }
    }

    pub const fn ruled(self, crossing: char, stroke: char) -> Self {
        Self {
            rule: (crossing, stroke),
            ..self
        }
    }

    pub fn print(self, at: &Position) -> String {
        let (width, height) = (at.rows[0].len(), at.rows.len());
        let (first_column, first_row) = self.first_labels;
        let digits = (height - 1 + first_row).to_string().len();
        let line = |cells: Vec<String>, number: &str| {
            let cells = Vec::from_iter(cells.iter().map(|cell| self.cell.replace('@', cell)));
            let row = self.row.replace('#', &format!("{number:>digits$}"));
            row.replace('@', &cells.join(self.between_cells))
        };
        let mut rows = Vec::new();
        for (row, cells) in at.rows.iter().enumerate() {
            let spell = |(&cell, number): (&char, usize)| match cell {
                EMPTY => self.empty.replace('#', &number.to_string()),
                mark => mark.to_string(),
            };
            let cells = cells.iter().zip(row * width + 1..).map(spell).collect();
            rows.push(line(cells, &(row + first_row).to_string()));
        }
        let label = |col: usize| match first_column.to_digit(10) {
            Some(first) => (col + first as usize).to_string(),
            None => char::from(b'a' + col as u8).to_string(),
        };
        let labels = line((0..width).map(label).collect(), "").replacen(
            [':', '.', ')'],
            " ",
            self.row.matches([':', '.', ')']).count(),
        );
        let stroke = |c: char| {
            if "|│:".contains(c) {
                self.rule.0
            } else {
                self.rule.1
            }
        };
        let rule = String::from_iter(line(vec![" ".into(); width], "").chars().map(stroke));
        let whole = self
            .whole
            .replace('$', &labels)
            .replace('@', &rows.join(self.between_rows));
        whole.replace('~', &rule)
    }
}

/// Every position of the 3×3 game.
pub fn classic_positions() -> Vec<Position> {
    let rows = |cells: [char; 9]| cells.chunks(3).map(<[char]>::to_vec).collect();
    let position = |at: &super::model::Position| Position {
        rows: rows(at.cells),
        k: 3,
        first: at.first,
    };
    BOARDS.keys().map(position).collect()
}

/// Empty, half-played, finished and full boards, with sides from `shortest` up.
pub fn seeded_positions(shortest: usize, count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let position = |n: usize| {
        let longest = [4, 4, 5, 7, 7, 7, 12, 19][n % 8];
        let [width, height] = [(); 2].map(|()| rng.usize(shortest..=longest));
        let (longer, area) = (width.max(height), width * height);
        let k = if n % 3 > 0 {
            longer
        } else {
            rng.usize(1..=longer)
        };
        let moves = [area, rng.usize(..4), rng.usize(..area), rng.usize(..area)][rng.usize(..4)];
        seeded_position((width, height, k), moves, &mut rng)
    };
    (0..count).map(position).collect()
}
