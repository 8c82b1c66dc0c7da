//! What stands around a printed board, with every choice drawn on its own.

use fastrand::Rng;

use super::mnk_model::Position;
use super::model::EMPTY;

/// `@` stands for a player.
#[rustfmt::skip]
const TITLES: &[&str] = &[
    "", "", "", "", "Puzzle 1", "Case #1:", "Board A", "Here it is:", "@ to move", "@'s turn",
    "Report,,", "=========\nTic-tac-toe\n\nRound 2", "Ход @", "@の番です", "Xs and Os",
];
#[rustfmt::skip]
const CAPTIONS: &[&str] = &[
    "", "", "", "", "Move 1", "Who is ahead?", "Player @, enter your move: ", "@ wins",
    "You go first", "Total,,", "Score\n-----\nno wins yet\n> ", "b2 looks good", "輪到@", "X versus O",
];
#[rustfmt::skip]
const FENCES: &[[&str; 2]] = &[
    ["", ""], ["", ""], ["", ""], ["", ""], ["```", "```"], ["```text", "```"], ["~~~ c", "~~~"],
    ["\"\"\"", "    \"\"\""], ["```", ""], ["", "```"],
];

#[derive(Debug)]
pub struct Surroundings {
    /// Above the board, and below it.
    words: [String; 2],
    blank_lines: [usize; 2],
    fences: [&'static str; 2],
    empty_rows: [usize; 2],
    separator: &'static str,
    last_line_end: &'static str,
}

impl Surroundings {
    pub fn drawn(rng: &mut Rng) -> Self {
        let mut words = |options: &[&str]| {
            let player = rng.choice(["X", "O"]).unwrap();
            rng.choice(options).unwrap().replace('@', player)
        };
        Self {
            words: [words(TITLES), words(CAPTIONS)],
            blank_lines: [(); 2].map(|()| rng.usize(..2)),
            fences: *rng.choice(FENCES).unwrap(),
            empty_rows: [(); 2].map(|()| rng.choice([0, 0, 0, 0, 0, 0, 1, 1, 2, 5]).unwrap()),
            separator: rng.choice([",", ";"]).unwrap(),
            last_line_end: rng.choice(["", "\n"]).unwrap(),
        }
    }

    /// Puts them around `text`, a print of `at` whose lines have this `line_end`.
    pub fn put_around(&self, text: &str, at: &Position, line_end: &str) -> String {
        // An empty row is as wide as the sheet, and has its separator.
        let separator = text.matches([',', ';']).next().unwrap_or(self.separator);
        let widest = text
            .split(line_end)
            .map(|line| line.matches(separator).count())
            .max();
        let empty_row = separator.repeat(widest.unwrap().max(at.rows[0].len() - 1).max(1));
        let [above, mut below] = [0, 1].map(|side| {
            let mut lines = Vec::new();
            if !self.words[side].is_empty() {
                lines.push(self.words[side].as_str());
                lines.extend(vec![""; self.blank_lines[side]]);
            }
            lines.extend(Some(self.fences[side]).filter(|fence| !fence.is_empty()));
            lines.extend(vec![empty_row.as_str(); self.empty_rows[side]]);
            lines
        });
        below.reverse();
        let above = String::from_iter(above.iter().map(|line| format!("{line}\n")));
        let below = match (below.join("\n"), text.ends_with(line_end)) {
            (lines, _) if lines.is_empty() => lines,
            (lines, true) => lines + self.last_line_end,
            (lines, false) => format!("\n{lines}{}", self.last_line_end),
        };
        let [above, below] = [above, below].map(|lines| lines.replace('\n', line_end));
        format!("{above}{text}{below}")
    }

    /// Empty rows can be the print of an empty board, and so can the dashes of an underline.
    pub fn could_print_an_empty_board(&self) -> bool {
        self.empty_rows != [0, 0] || self.words[1].contains("-----")
    }

    /// Whether an empty row below makes own numbers a header: `1,2,3` over two full rows.
    pub fn makes_numbers_a_header(&self, at: &Position, text: &str) -> bool {
        let (top, others) = at.rows.split_first().unwrap();
        let has_numbers = text.contains('1') && text.contains([',', ';']);
        let only_top_is_empty =
            top.iter().all(|&cell| cell == EMPTY) && !others.concat().contains(&EMPTY);
        self.empty_rows[1] > 0 && has_numbers && only_top_is_empty
    }

    /// Whether the marks are level in a game that goes on, and only the other side is named.
    pub fn names_only_the_waiting_side(&self, at: &Position) -> bool {
        let names = |player: char| self.words.iter().any(|words| words.contains(player));
        let other = if at.first == 'X' { 'O' } else { 'X' };
        at.next_mark() == at.first && !at.moves().is_empty() && names(other) && !names(at.first)
    }

    /// Whether they show a spreadsheet above an empty top row, and no caption settles that.
    pub fn could_hide_a_lost_row(&self, at: &Position) -> bool {
        let shows_a_spreadsheet = self.empty_rows[0] > 0 || self.words[0].ends_with(',');
        let has_a_caption = !self.words[1].is_empty() && self.fences[1].is_empty();
        shows_a_spreadsheet && at.rows[0].iter().all(|&cell| cell == EMPTY) && !has_a_caption
    }

    /// Whether an empty row on one side could take the place of the board's own on the other.
    pub fn could_move_the_marks(&self, at: &Position) -> bool {
        let is_empty = |row: &Vec<char>| row.iter().all(|&cell| cell == EMPTY);
        let [above, below] = self.empty_rows;
        (above > 0 && is_empty(&at.rows[at.rows.len() - 1])) || (below > 0 && is_empty(&at.rows[0]))
    }
}
