//! Where blanks are cells, a layout is refused only for the boards that leave doubt.

use tictactoe_core::layout::LayoutError;
use tictactoe_core::mnk::{Board, ParseBoardError};

use super::import;
use crate::support::mnk::board_of;
use crate::support::model::EMPTY;
use crate::support::print::{LINES, classic_positions, layout, seeded_positions};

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

#[test]
fn a_separator_after_each_cell_is_refused_only_if_the_first_column_is_blank() {
    let layouts = [layout(";", "@;", "@\n"), layout(" | ", "# @ | ", "$\n@\n")];
    for at in classic_positions() {
        for layout in layouts {
            let read = import(&layout.empty(" ").print(&at), &at);
            if at.rows.iter().all(|row| row[0] == EMPTY) {
                assert!(matches!(
                    layout_error(read),
                    LayoutError::UnclearBlanks { .. }
                ));
            } else {
                assert_eq!(read.ok(), board_of(&at).ok());
            }
        }
    }
}

#[test]
fn a_frame_with_two_spaces_of_padding_is_not_read_as_a_spaced_one() {
    for at in seeded_positions(3, 2000)
        .iter()
        .filter(|at| at.rows[0].len() <= 5)
    {
        for gap in ["", " "] {
            let text = layout(gap, "|  @  |", "@\n").empty(" ").print(at);
            if let Ok(board) = import(&text, at) {
                assert_eq!(Ok(board), board_of(at), "{text:?}");
            }
        }
    }
}
