//! Boards drawn in many layouts are read as those very boards, or refused.

use fastrand::Rng;
use tictactoe_core::mnk::{Board, ParseBoardError};

use crate::support::mnk::*;
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::refusals::{assert_refused, at};

/// A way to draw a board. In `row`, `#` is the row's number and `@` its cells.
#[derive(Clone, Copy, Debug)]
struct Layout {
    empty: char,
    between_cells: &'static str,
    row: &'static str,
    /// A line above the rows, between each two, and below them.
    lines: [Line; 3],
}

#[derive(Clone, Copy, Debug)]
enum Line {
    Absent,
    Letters,
    /// This character, as many times as a row is wide.
    Rule(char),
}

use Line::*;

const BARE: [Line; 3] = [Absent; 3];
const HEADER: [Line; 3] = [Letters, Absent, Absent];
const BORDER: [Line; 3] = [Rule('-'), Absent, Rule('-')];

fn layout(empty: char, between_cells: &'static str, row: &'static str, lines: [Line; 3]) -> Layout {
    Layout {
        empty,
        between_cells,
        row,
        lines,
    }
}

impl Layout {
    fn draw(self, at: &Position) -> String {
        let join = |cells: Vec<char>| {
            Vec::from_iter(cells.iter().map(char::to_string)).join(self.between_cells)
        };
        let letters = join(('a'..).take(at.rows[0].len()).collect());
        let [above, between, below] = self.lines.map(|line| match line {
            Absent => String::new(),
            Letters => format!("   {letters}\n"),
            Rule(stroke) => stroke.to_string().repeat(letters.len()) + "\n",
        });
        let rows = at.rows.iter().zip(1..).map(|(cells, number)| {
            let cells = join(cells.clone()).replace(EMPTY, &self.empty.to_string());
            self.row
                .replace('#', &format!("{number:2}"))
                .replace('@', &cells)
                + "\n"
        });
        let rows = Vec::from_iter(rows).join(&between);
        format!("{above}{rows}{below}k={} first={}", at.k, at.first)
    }
}

/// Empty, half-played, finished and full boards, of the sizes from `smallest` up.
fn positions(smallest: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let position = |n: usize| {
        let largest = [4, 4, 7, 7, 7, 19][n % 6];
        let [width, height] = [(); 2].map(|()| rng.usize(smallest..=largest));
        let longer = width.max(height);
        let k = if rng.bool() {
            longer
        } else {
            rng.usize(1..=longer)
        };
        let moves = if rng.bool() {
            width * height
        } else {
            rng.usize(..width * height)
        };
        seeded_position((width, height, k), moves, &mut rng)
    };
    (0..900).map(position).collect()
}

fn is_full(at: &Position) -> bool {
    at.places_with(EMPTY).is_empty()
}

#[track_caller]
fn assert_read<'a>(layouts: &[Layout], positions: impl IntoIterator<Item = &'a Position>) {
    for (at, n) in positions.into_iter().zip(0..) {
        for layout in layouts {
            let text = match n % 3 {
                0 => layout.draw(at),
                1 => layout.draw(at).to_lowercase(),
                _ => format!("\u{feff}\n{}\n", layout.draw(at)).replace('\n', "\r\n"),
            };
            assert_eq!(text.parse(), Ok(board_of(at).unwrap()), "{text:?}");
        }
    }
}

#[test]
fn layouts_that_leave_no_doubt_are_read_at_every_size() {
    let layouts = [
        layout('.', "", "@", BARE),
        layout('.', " ", "@", HEADER),
        layout('.', " ", "# @", HEADER),
        layout('-', " ", "# @", HEADER),
        layout('_', "   ", "#  @  ", HEADER),
        layout('.', "", "#@", HEADER),
        layout('.', "\t", "#\t@", HEADER),
        layout('.', " ", "#. @", HEADER),
        layout('.', " ", "#: @", HEADER),
        layout('.', " ", "# @", [Absent, Absent, Letters]),
        layout('.', " ", "# @ #", [Letters, Absent, Letters]),
    ];
    assert_read(&layouts, &positions(1));
}

#[test]
fn single_spaces_and_bare_row_numbers_are_read_from_3x3_up() {
    let layouts = [
        layout('.', " ", "@", BARE),
        layout('.', " ", " @ ", BARE),
        layout('.', "\t", "@", BARE),
        layout('.', " ", "# @", BARE),
        layout('.', "", "#) @", BARE),
        layout('.', "", "#.@", HEADER),
        layout('.', " ", "#. @", BARE),
        layout('.', " ", "# @ #", BARE),
    ];
    assert_read(&layouts, &positions(3));
}

#[test]
fn any_spacing_is_read_once_an_empty_cell_is_spelt_out() {
    let layouts = [
        layout('.', "   ", "    @  ", BARE),
        layout('.', "", "\t@\n", BARE),
    ];
    assert_read(&layouts, positions(1).iter().filter(|at| !is_full(at)));
}

#[test]
fn rows_that_are_padded_and_spaced_alike_are_read_from_3x3_up_full_or_not() {
    let layouts = ["", " ", "  ", "\t"].map(|gap| {
        ["@", "@ ", "  @", " @   ", "\t@", "#  @"].map(|row| layout('.', gap, row, BARE))
    });
    assert_read(layouts.as_flattened(), &positions(3));
}

#[test]
fn the_one_line_form_is_read_with_any_padding_and_any_empty_cell() {
    for at in positions(1) {
        let board = board_of(&at).unwrap();
        let (stored, width) = (board.to_string(), board.to_string().len() + 7);
        for text in [
            format!(" {board}"),
            format!("{board:>width$}"),
            format!("{board:^width$}"),
            stored.replace('/', " / "),
            stored.replace('/', "/ "),
            stored.replace('.', "-"),
            stored.replace('.', "_").replace('/', " / "),
            stored.replacen('.', "-", 2),
        ] {
            assert_eq!(text.parse(), Ok(board), "{text:?}");
        }
    }
}

#[test]
fn numbers_for_marks_are_refused_with_that_cause() {
    let layouts = [
        layout('0', " ", "@", BARE),
        layout('0', "", "@", BARE),
        layout('0', " ", "# @", HEADER),
    ];
    for (at, nought) in positions(1).iter().zip(["2", "-1"].iter().cycle()) {
        for layout in layouts {
            let nought = if layout.between_cells.is_empty() {
                "2"
            } else {
                nought
            };
            let drawn = layout.draw(at);
            let (rows, _) = drawn.split_once("k=").unwrap();
            let text = format!("{}k=1", rows.replace('X', "1").replace('O', nought));
            assert_refused!(Board, text, ParseBoardError::NumbersForMarks { .. });
        }
    }
}

#[test]
fn dashes_are_read_where_they_cannot_be_lines() {
    let layouts =
        ['-', '_'].map(|empty| [layout(empty, "", "@", BARE), layout(empty, " ", "@", BARE)]);
    let ends_unlike_a_line = |row: &Vec<char>| row[0] == EMPTY && row.iter().any(|&c| c != EMPTY);
    let positions = positions(1);
    let clear = positions
        .iter()
        .filter(|at| at.rows.iter().any(ends_unlike_a_line));
    assert_read(layouts.as_flattened(), clear);
}

#[test]
fn borders_rules_and_joining_dashes_are_refused_with_that_cause() {
    let layouts = [
        layout('.', "", "@", BORDER),
        layout('.', " ", "@", BORDER),
        layout('_', "", "@", BORDER),
        layout('-', " ", "@", BORDER),
        layout('.', "", "@", [Rule('_'), Absent, Absent]),
        layout('.', "", "@", [Rule('='), Absent, Rule('=')]),
        layout('.', "", "@", [Absent, Rule('-'), Absent]),
        layout('.', " ", "@", [Rule('-'); 3]),
        layout('.', "-", "@", BARE),
        layout('.', "---", "@", BARE),
        layout('.', " - ", "# @", BARE),
        layout('.', "-", "@", [Rule('-'); 3]),
        layout('.', "|", "@", BARE),
        layout('.', " ", "│ @ │", BARE),
    ];
    let has_marks = |at: &&Position| !at.places_with(at.first).is_empty();
    for at in positions(2).iter().filter(has_marks) {
        for layout in layouts {
            let text = layout.draw(at);
            let error = text.parse::<Board>().expect_err(&text).to_string();
            assert!(error.contains("border"), "{text:?}: {error}");
        }
    }
}

#[test]
fn spaces_for_empty_cells_are_refused_with_that_cause() {
    let layouts = [
        layout(' ', "", "@", BARE),
        layout(' ', " ", "@", BARE),
        layout(' ', "  ", "@", BARE),
        layout(' ', "\t", "@", BARE),
        layout(' ', " ", "# @", HEADER),
    ];
    for at in positions(1).iter().filter(|at| !is_full(at)) {
        for layout in layouts {
            let text = layout.draw(at);
            assert_refused!(Board, text, ParseBoardError::Spaces { .. });
        }
    }
}

#[test]
fn the_dot_of_a_label_never_stands_in_for_a_space() {
    for at in positions(2).iter().filter(|at| !is_full(at)) {
        let text = layout(' ', " ", "#. @", HEADER).draw(at);
        // If just the first column is blank, both readings of the dot give the same board.
        if text.parse() != Ok(board_of(at).unwrap()) {
            assert_refused!(Board, text, ParseBoardError::Spaces { .. });
        }
    }
}

#[test]
#[rustfmt::skip]
fn doubtful_drawings_are_refused_at_the_right_place() {
    use ParseBoardError::*;
    assert_refused!(Board, "---\nXO.\n...\n...\n---\nk=3", MixedEmpties { first: '-', found: '.', at: at!(2, 3), .. });
    assert_refused!(Board, "X-O\n.-.\nk=2", MixedEmpties { at: at!(2, 1), .. });
    assert_refused!(Board, "X-O-X\nk=3", Lines { found: '-', at: at!(1, 2), .. });
    assert_refused!(Board, "O   X\nX   O\nO   X\nk=3", Spaces { at: at!(1, 1), .. });
    assert_refused!(Board, "X O\nO X\nX O\nk=3", Spaces { at: at!(1, 1), .. });
    assert_refused!(Board, "XOX\n\nOXO\nk=3", Spaces { at: at!(2, 1), .. });
    assert_refused!(Board, " XO\n OX\n XO\nk=3", Spaces { at: at!(1, 1), .. });
    assert_refused!(Board, "XOX\n XOO\nOXX\nk=3", Spaces { at: at!(2, 1), .. });
    assert_refused!(Board, "X O X/X OO/O X X k=3", Spaces { at: at!(1, 7), .. });
    assert_refused!(Board, "X  / O /  X k=3", Spaces { at: at!(1, 5), .. });
    assert_refused!(Board, "   a b c\n1. X O  \n2.   X O\n3. O X  \nk=3", Spaces { .. });
    assert_refused!(Board, "   a b c\n1. X O\n2.   X O\n3. O X\nk=3", Spaces { .. });
    assert_refused!(Board, "  abc\n1.XO \nk=2", Spaces { .. });
    assert_refused!(Board, "2 X .\n1 . .\nk=2", Label { at: at!(1, 1), .. });
    assert_refused!(Board, "a b\n0 X .\n1 . .\nk=2", Label { at: at!(2, 1), .. });
    assert_refused!(Board, "1 X . 1\n2 . . 3\nk=2", Label { at: at!(2, 7), .. });
    assert_refused!(Board, "a b\n1 X -\n- -\nk=2", Label { at: at!(3, 1), .. });
    assert_refused!(Board, "a b\nX .\na b c\nk=2", Label { at: at!(3, 1), .. });
    assert_refused!(Board, "1 2\nX .\nk=2", Label { at: at!(1, 1), .. });
    for (text, cause) in [
        ("a b\nX .\n0 .\nk=2", "line 3, column 1: 0 means O"),
        ("a b\n1 X 0\n2 . .\nk=2", "line 2, column 5: 0 means O"),
        ("a b\r1 X .\r2 . .\rk=2", "line 1, column 4: unexpected '\\r'; end each line"),
        ("1 . .\n2 . .\nk=2", "put column letters above"),
        ("1 2 0 0\n0 0 0 0\n0 0 0 0\nk=3", "digits are not marks"),
        ("1 X O k=2", "put column letters above"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn small_drawings_that_leave_no_doubt_are_read() {
    for (text, stored) in [
        ("1 X .\n2 . .\nk=2", "X./.. k=2"),
        ("1 X . O k=2", "X.O k=2"),
        ("X-O k=3", "X.O k=3"),
        ("---/XOX/--- k=3", ".../XOX/... k=3"),
        ("  a b\n1. X\n2. O\nk=2", ".X/.O k=2"),
        ("XOX \nXOO \nOXX k=3", "XOX/XOO/OXX k=3"),
        ("XOX\n---\n---\nk=3", "XOX/.../... k=3"),
        ("\n    XO\n    OX\n    XO\n    k=3\n", "XO/OX/XO k=3"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), stored);
    }
}
