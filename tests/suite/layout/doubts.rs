//! However a print is indented or trimmed, it is read as its own board or refused.

use fastrand::Rng;
use tictactoe_core::layout::LayoutError;
use tictactoe_core::mnk::{Board, ParseBoardError};

use super::families::{doubtful_layouts, whole_layouts};
use super::import;
use crate::support::mnk::board_of;
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::print::{LINES, Layout, classic_positions, layout, seeded_positions};

const INDENTS: [&str; 5] = ["", " ", "  ", "    ", "        "];

fn mangled(text: &str, indent: &str, is_trimmed: bool) -> String {
    let mangle = |line: &str| match (line, is_trimmed) {
        ("", _) => String::new(),
        (_, true) => format!("{indent}{line}").trim_end().into(),
        (_, false) => format!("{indent}{line}"),
    };
    Vec::from_iter(text.split('\n').map(mangle)).join("\n")
}

/// The forms that `parse` takes without a size, as far as a print of another board can match one.
fn plain_prints(board: Board) -> [String; 4] {
    let stored = board.to_string();
    let (rows, _) = stored.split_once(' ').unwrap();
    let spaced = rows
        .split('/')
        .map(|row| Vec::from_iter(row.chars().map(String::from)).join(" "));
    let (tight, spaced) = (rows.replace('/', "\n"), Vec::from_iter(spaced).join("\n"));
    [rows.into(), tight + "\n", spaced.clone() + "\n", spaced]
}

/// Tells whether the text was read.
fn assert_not_misread(at: &Position, layout: Layout, indent: &str, is_trimmed: bool) -> bool {
    let (text, board) = (
        mangled(&layout.print(at), indent, is_trimmed),
        board_of(at).unwrap(),
    );
    let gap = if text.ends_with('\n') { "" } else { " " };
    if let Ok(read) = format!("{text}{gap}k={} first={}", at.k, at.first).parse::<Board>() {
        assert!(
            read == board || plain_prints(read).contains(&text),
            "{text:?} gave {read}"
        );
    }
    // Shifting a run of blanks, or fields between tabs, gives to the letter another board's print.
    let is_a_run = !layout.between_rows.contains(['\n', '\r', '/']);
    let is_shifted = (is_a_run && !indent.is_empty()) || layout.row.starts_with('\t');
    let is_one_for_one =
        layout.empty == " " && layout.cell == "@" && layout.between_cells.trim().is_empty();
    let read = import(&text, at);
    let is_excused =
        is_one_for_one && is_trimmed && (is_shifted || is_a_run && !layout.between_rows.is_empty());
    assert!(
        is_excused || read.is_err() || read == Ok(board),
        "{text:?} gave {read:?} for {board}"
    );
    read.is_ok()
}

#[test]
fn no_seeded_print_is_read_as_another_board() {
    let mut rng = Rng::with_seed(1);
    let families = [whole_layouts(), doubtful_layouts()];
    let mut outcomes = [0; 2];
    for at in seeded_positions(3, 2000).iter().chain(&classic_positions()) {
        for layouts in &families {
            for _ in 0..8 {
                let (layout, indent) =
                    (*rng.choice(layouts).unwrap(), rng.choice(INDENTS).unwrap());
                outcomes[usize::from(assert_not_misread(at, layout, indent, rng.bool()))] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20_000), "{outcomes:?}");
}

#[test]
fn no_3x3_board_is_misread_from_the_layouts_that_look_most_alike() {
    let layouts = [
        LINES,
        layout(" ", "@", "@\n"),
        layout("", "|@|", "@\n"),
        layout("|", "@", "@\n").cell("@  "),
    ];
    for at in classic_positions() {
        for (layout, indent) in layouts
            .iter()
            .flat_map(|layout| INDENTS.map(|indent| (layout, indent)))
        {
            assert_not_misread(&at, layout.empty(" "), indent, true);
        }
    }
}

fn layout_error(read: Result<Board, ParseBoardError>) -> LayoutError {
    match read {
        Err(ParseBoardError::Layout { cause, .. }) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn tight_rows_with_blanks_are_refused_only_if_trimming_could_have_made_them() {
    for at in classic_positions() {
        let marks_in = |col: usize| at.rows.iter().filter(|row| row[col] != EMPTY).count();
        let could_be_spaced = marks_in(2) == 3 && marks_in(1) == 0;
        let could_be_indented = marks_in(2) == 3 && marks_in(0) == 0;
        let read = import(&LINES.empty(" ").print(&at), &at);
        if could_be_spaced || could_be_indented {
            assert!(matches!(
                layout_error(read),
                LayoutError::UnclearBlanks { .. }
            ));
        } else {
            assert_eq!(read.ok(), board_of(&at).ok());
        }
        let quoted = layout("", "\"@\"", "@\n").empty(" ").print(&at);
        assert_eq!(import(&quoted, &at).ok(), board_of(&at).ok());
    }
}

#[test]
fn an_indented_frame_is_refused_only_if_its_marks_are_all_in_one_outer_column() {
    for at in classic_positions() {
        let has_marks = [0, 1, 2].map(|col| at.rows.iter().any(|row| row[col] != EMPTY));
        let read = import(&layout("", "    |@|", "@\n").empty(" ").print(&at), &at);
        if matches!(has_marks, [true, false, false] | [false, false, true]) {
            assert!(matches!(
                layout_error(read),
                LayoutError::UnclearFrame { .. }
            ));
        } else {
            assert_eq!(read.ok(), board_of(&at).ok());
        }
    }
}
