//! A model of a spreadsheet that holds a board, with every choice drawn on its own.

use fastrand::Rng;

use super::mnk_model::Position;
use super::model::EMPTY;

/// `@` stands for the player on move.
#[rustfmt::skip]
const TITLES: &[&str] = &[
    "", "", "", "", "Puzzle 1", "Report", "@ to move", "1. @ to move", "_@_ plays", "Ann, round 2",
    "Ход @",
];
const CAPTIONS: &[&str] = &["", "", "", "", "", "Total", "@ to move", "Who is ahead?"];
const REMARKS: &[&str] = &[
    "note",
    "my move",
    "@ wins",
    "good, I think",
    "!",
    "a1",
    "好棋",
];
/// `#` stands for the cell's own number, which the manual allows from 3×3 up.
const EMPTIES: &[&str] = &["", "", "", "", "", "", "", " ", ".", "-", "_", "b", "#"];

/// How far separators fill up a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Padding {
    /// To the last column that any line uses, so an empty last column is lost.
    ToLastUsedColumn,
    /// To the board's last column. Only a line with a remark goes further.
    ToTheBoard,
    /// To one column past the board, as if that had been used once.
    OneColumnMore,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub empty: &'static str,
    /// Above the board and below it, each with its column.
    words: [(&'static str, usize); 2],
    /// Above the title, above the header, below the board, and below the caption.
    spacers: [usize; 4],
    /// The label of the first column.
    header: Option<char>,
    numbers_rows: bool,
    /// For each row of the board.
    pub remarks: Vec<&'static str>,
    pub padding: Padding,
    drops_empty_last_rows: bool,
    /// Tabs, which go to the clipboard, never have quotes.
    pub quotes_every_field: bool,
    line_end: &'static str,
    ends_last_line: bool,
}

fn one_of<T: Copy>(options: &[T], rng: &mut Rng) -> T {
    *rng.choice(options).unwrap()
}

impl Sheet {
    pub fn drawn(at: &Position, rng: &mut Rng) -> Self {
        use Padding::*;
        let (width, height) = (at.rows[0].len(), at.rows.len());
        let remark = |rng: &mut Rng| match rng.usize(..4 * height) {
            0 => one_of(REMARKS, rng),
            _ => "",
        };
        Self {
            empty: match one_of(EMPTIES, rng) {
                "#" if width.min(height) < 3 => "",
                // A row ` , ` could not be told from an indented spacer.
                " " if width == 2 => "",
                empty => empty,
            },
            words: [TITLES, CAPTIONS]
                .map(|options| (one_of(options, rng), one_of(&[0, 0, 1, width - 1], rng))),
            spacers: [(); 4].map(|()| one_of(&[0, 0, 0, 0, 1, 1, 2, 5], rng)),
            header: one_of(
                &[None, None, None, None, Some('a'), Some('A'), Some('1')],
                rng,
            ),
            numbers_rows: rng.usize(..6) == 0,
            remarks: (0..height).map(|_| remark(rng)).collect(),
            padding: one_of(
                &[ToLastUsedColumn, ToTheBoard, ToTheBoard, OneColumnMore],
                rng,
            ),
            drops_empty_last_rows: rng.bool(),
            quotes_every_field: rng.usize(..8) == 0,
            line_end: one_of(&["\n", "\r\n"], rng),
            ends_last_line: rng.bool(),
        }
    }

    /// The same way of saving, of nothing but a board.
    pub fn plain(&self) -> Self {
        Self {
            words: [("", 0); 2],
            spacers: [0; 4],
            header: None,
            numbers_rows: false,
            remarks: vec![""; self.remarks.len()],
            drops_empty_last_rows: false,
            ..*self
        }
    }

    /// The numbers of the lines that hold the board, counted from 1.
    pub fn lines_of_the_board(&self) -> std::ops::Range<usize> {
        let others = usize::from(!self.words[0].0.is_empty()) + usize::from(self.header.is_some());
        let top = 1 + self.spacers[0] + self.spacers[1] + others;
        top..top + self.remarks.len()
    }

    pub fn save(&self, at: &Position, separator: char) -> String {
        let mut lines = self.fields(at);
        let is_unused = |line: &Vec<String>| line.concat().is_empty();
        while self.drops_empty_last_rows && lines.last().is_some_and(is_unused) {
            lines.pop();
        }
        let used = |line: &Vec<String>| {
            line.iter()
                .rposition(|field| !field.is_empty())
                .map_or(0, |last| last + 1)
        };
        let board_columns = at.rows[0].len() + usize::from(self.numbers_rows);
        let columns = match self.padding {
            Padding::ToLastUsedColumn => lines.iter().map(used).max().unwrap_or(0),
            Padding::ToTheBoard => board_columns,
            Padding::OneColumnMore => board_columns + 1,
        };
        let quoted = |field: &String| {
            if (self.quotes_every_field && separator != '\t') || field.contains(separator) {
                format!("\"{field}\"")
            } else {
                field.clone()
            }
        };
        let mut texts = Vec::new();
        for mut line in lines {
            line.resize(columns.max(used(&line)), String::new());
            texts.push(Vec::from_iter(line.iter().map(quoted)).join(&separator.to_string()));
        }
        texts.join(self.line_end)
            + if self.ends_last_line {
                self.line_end
            } else {
                ""
            }
    }

    fn fields(&self, at: &Position) -> Vec<Vec<String>> {
        let with_player = |words: &str| words.replace('@', &at.next_mark().to_string());
        let [title, caption] = self.words.map(|(words, column)| {
            let line = [vec![String::new(); column], vec![with_player(words)]].concat();
            Some(line).filter(|_| !words.is_empty())
        });
        let [top, above, below, bottom] = self.spacers.map(|count| vec![Vec::new(); count]);
        let width = at.rows[0].len();

        let mut lines = top;
        lines.extend(title);
        lines.extend(above);
        if let Some(first) = self.header {
            let mut header = vec![String::new(); usize::from(self.numbers_rows)];
            match first {
                '1' => header.extend((1..=width).map(|number| number.to_string())),
                _ => header.extend((first..).take(width).map(String::from)),
            }
            lines.push(header);
        }
        for (row, cells) in at.rows.iter().enumerate() {
            let mut line = vec![(row + 1).to_string(); usize::from(self.numbers_rows)];
            for (&cell, number) in cells.iter().zip(row * width + 1..) {
                line.push(match cell {
                    EMPTY => self.empty.replace('#', &number.to_string()),
                    mark => mark.to_string(),
                });
            }
            line.push(with_player(self.remarks[row]));
            lines.push(line);
        }
        lines.extend(below);
        lines.extend(caption);
        lines.extend(bottom);
        lines
    }
}
