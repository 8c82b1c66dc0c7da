//! Prints a position the ways that programs and people do, without the library.

use fastrand::Rng;

use super::classic::BOARDS;
use super::mnk::seeded_position;
use super::mnk_model::Position;
use super::model::EMPTY;

#[derive(Clone, Copy, Debug)]
pub struct Layout<'a> {
    /// `#` stands for the cell's own number.
    pub empty: &'a str,
    /// `@` stands for the mark or the empty cell.
    pub cell: &'a str,
    pub between_cells: &'a str,
    /// `@` stands for the cells, and `#` for the row's number.
    pub row: &'a str,
    pub between_rows: &'a str,
    /// `@` stands for the rows, `$` for the labels of the columns, and `~` for the rule.
    /// `between_rows` may have the rule too.
    pub whole: &'a str,
    /// The labels of the first column and of the first row: `a` or a digit, and a number.
    pub first_labels: (char, usize),
    pub label_line: LabelLine,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug)]
pub enum LabelLine {
    /// With the separators, quotes and frame of a row.
    LikeARow,
    /// Each label above its column, with only blanks around it.
    Bare,
    /// `a b c`, wherever the columns are.
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// As long as a row: what it has under each separator, and what it has elsewhere.
    Unbroken(char, char),
    /// A row with this stroke in every cell.
    LikeARow(char),
    EmptyLine,
}

pub const LINES: Layout = Layout {
    empty: ".",
    cell: "@",
    between_cells: "",
    row: "@",
    between_rows: "\n",
    whole: "@\n",
    first_labels: ('a', 1),
    label_line: LabelLine::LikeARow,
    rule: Rule::Unbroken('+', '-'),
};

/// `LINES` with these three parts in its place.
pub const fn layout<'a>(between_cells: &'a str, row: &'a str, whole: &'a str) -> Layout<'a> {
    Layout {
        between_cells,
        row,
        whole,
        ..LINES
    }
}

impl<'a> Layout<'a> {
    pub const fn empty(self, empty: &'a str) -> Self {
        Self { empty, ..self }
    }

    pub const fn cell(self, cell: &'a str) -> Self {
        Self { cell, ..self }
    }

    pub const fn joined(self, between_rows: &'a str) -> Self {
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
            rule: Rule::Unbroken(crossing, stroke),
            ..self
        }
    }

    pub fn print(self, at: &Position) -> String {
        let (width, height) = (at.rows[0].len(), at.rows.len());
        let (first_column, first_row) = self.first_labels;
        let digits = (height - 1 + first_row).to_string().len();
        let line = |cells: Vec<String>, number: Option<usize>| {
            let cells = Vec::from_iter(cells.iter().map(|cell| self.cell.replace('@', cell)));
            let row = match number {
                Some(number) => self.row.replace('#', &format!("{number:>digits$}")),
                None => ["#.", "#:", "#)"]
                    .iter()
                    .fold(self.row.to_string(), |row, label| row.replace(label, "# "))
                    .replace('#', &" ".repeat(digits)),
            };
            row.replace('@', &cells.join(self.between_cells))
        };
        let mut rows = Vec::new();
        for (row, cells) in at.rows.iter().enumerate() {
            let spell = |(&cell, number): (&char, usize)| match cell {
                EMPTY => self.empty.replace('#', &number.to_string()),
                mark => mark.to_string(),
            };
            let cells = cells.iter().zip(row * width + 1..).map(spell).collect();
            rows.push(line(cells, Some(row + first_row)));
        }
        let label = |col: usize| match first_column.to_digit(10) {
            Some(first) => (col + first as usize).to_string(),
            None => char::from(b'a' + (col % 26) as u8).to_string(),
        };
        let labels = Vec::from_iter((0..width).map(label));
        let is_drawn = |c: char| !c.is_alphanumeric() && c != '\t';
        let labels = match self.label_line {
            LabelLine::LikeARow => line(labels, None),
            LabelLine::Bare => line(labels, None).replace(is_drawn, " "),
            LabelLine::Plain => labels.join(" "),
        };
        let row_of = |cell: char| line(vec![cell.into(); width], None);
        let rule = match self.rule {
            Rule::Unbroken(crossing, stroke) => {
                let under = |c: char| {
                    if "|│:".contains(c) {
                        crossing
                    } else {
                        stroke
                    }
                };
                row_of(' ').chars().map(under).collect()
            }
            Rule::LikeARow(stroke) => row_of(stroke),
            Rule::EmptyLine => String::new(),
        };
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

/// Positions to print. Half are 3×3 boards, and those with few marks come more often, since they
/// are the easiest to shift.
pub struct Pools([Vec<Position>; 4]);

impl Pools {
    pub fn new() -> Self {
        let mut classic = classic_positions();
        classic.sort_by_key(|at| (at.rows.clone(), at.first));
        let mut sparse = classic.clone();
        sparse.retain(|at| at.places_with(EMPTY).len() >= 5);
        Self([
            classic,
            sparse,
            seeded_positions(3, 500),
            seeded_positions(1, 500),
        ])
    }

    pub fn draw(&self, rng: &mut Rng) -> Position {
        let pool = rng.choice(&self.0).unwrap();
        rng.choice(pool).unwrap().clone()
    }
}
