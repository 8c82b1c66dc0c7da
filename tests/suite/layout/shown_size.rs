//! Without a size, `parse` reads only what shows its size beyond doubt.

use tictactoe_core::Player;
use tictactoe_core::mnk::{Board, ParseBoardError};

use crate::support::mnk::{board_of, shape};
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::print::{LINES, Layout, classic_positions, layout, seeded_positions};
use crate::support::refusals::assert_refused;

fn parse(layout: Layout, at: &Position) -> Result<Board, ParseBoardError> {
    let text = layout.print(at);
    let gap = if text.ends_with('\n') { "" } else { " " };
    format!("{text}{gap}k={} first={}", at.k, at.first).parse()
}

#[track_caller]
fn assert_read(layouts: &[Layout], at: &Position) {
    for &layout in layouts {
        assert_eq!(
            parse(layout, at),
            Ok(board_of(at).unwrap()),
            "{:?}",
            layout.print(at)
        );
    }
}

#[track_caller]
fn assert_asks_for_the_size(layouts: &[Layout], at: &Position) {
    for &layout in layouts {
        let text = layout.print(at);
        let error = parse(layout, at).expect_err(&text).to_string();
        assert!(error.contains("give the size"), "{text:?}: {error}");
    }
}

fn positions(shortest: usize) -> Vec<Position> {
    [classic_positions(), seeded_positions(shortest, 1000)].concat()
}

fn is_full(at: &Position) -> bool {
    at.places_with(EMPTY).is_empty()
}

#[test]
fn both_written_forms_read_back_for_every_shape() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (width, height) in (1..=19).flat_map(|width| (1..=19).map(move |height| (width, height))) {
        let mut board = Board::starting_with(
            shape((width, height, width.max(height))),
            Player::ALL[width % 2],
        );
        let mut boards = vec![board];
        while let Some(cell) = rng.choice(board.legal_moves()) {
            board = board.play(cell).unwrap();
            boards.push(board);
        }
        for board in [boards[0], boards[1], boards[boards.len() / 2], board] {
            assert_eq!(
                [format!("{board}").parse(), format!("{board:#}").parse()],
                [Ok(board); 2]
            );
        }
    }
}

#[test]
fn letters_show_the_size_above_labelled_rows_or_rows_with_dots() {
    for at in positions(2) {
        let labelled = [
            layout("", "#@", "$\n@\n"),
            layout(" ", "#. @", "$\n@\n").empty("-"),
            layout(" ", "# @ #", "$\n@\n$\n").empty("_"),
            layout(",", "#,@", "Round 2\n$\n@\n").empty(""),
            layout(" | ", "| # | @ |", "~\n$\n~\n@\n~\n")
                .joined("\n~\n")
                .empty(" "),
        ];
        assert_read(&labelled, &at);
        let others = [
            layout(" ", "# @", "@\n$\n"),
            layout(",", "@", "$\n@\n").empty(""),
            layout(" ", "@", "$\n@\n").empty("-"),
            layout(" | ", "| @ |", "$\n~\n@\n").empty(" "),
        ];
        assert_asks_for_the_size(&others, &at);
        let plain = [layout(" ", "@", "$\n@\n")];
        if is_full(&at) {
            assert_asks_for_the_size(&plain, &at);
        } else {
            assert_read(&plain, &at);
        }
    }
}

#[test]
fn rows_of_marks_and_dots_are_read_with_any_padding() {
    let layouts = [
        LINES,
        layout("\t", "\t@", "@\n"),
        layout("", " @ ", "@").joined("/"),
        layout("", "@", "@").joined("/").empty("-"),
        layout(" ", "@", "@").joined(" / ").empty("_"),
    ];
    let numbered = [
        layout(" ", "# @", "@\n"),
        layout("", "#. @", "@\n"),
        layout(" ", "#) @ #", "@\n").from('a', 0),
    ];
    for at in positions(2).iter().filter(|at| !is_full(at)) {
        assert_read(&layouts, at);
        // Without a dot beside a mark, the dots could be rules, and the blank lines rows.
        let spread_out = [layout("   ", "    @  ", "\n@\n\n").joined("\n\n")];
        let has_both =
            |row: &Vec<char>| row.contains(&EMPTY) && row.iter().any(|&cell| cell != EMPTY);
        if at.rows.iter().any(has_both) {
            assert_read(&spread_out, at);
        } else {
            assert_asks_for_the_size(&spread_out, at);
        }
        if at.rows.len() > 2 || !at.places_with(at.first).is_empty() {
            assert_read(&numbered, at);
        } else {
            assert_asks_for_the_size(&numbered, at);
        }
    }
}

#[test]
fn a_full_board_is_read_only_from_3x3_up_and_without_padding() {
    let plain = [LINES, layout(" ", "@", "@\n")];
    let padded = [
        layout("", "@ ", "@\n"),
        layout("", " @", "@\n"),
        layout("  ", "@", "@\n"),
        layout("", "@", "@\n\n"),
        layout("", "@", "\n@\n"),
        layout("", "@", "@").joined(" / "),
        layout(" ", "# @", "@\n"),
    ];
    for at in positions(2).iter().filter(|at| is_full(at)) {
        assert_asks_for_the_size(&padded, at);
        if at.rows.len().min(at.rows[0].len()) >= 3 {
            assert_read(&plain, at);
        } else {
            assert_asks_for_the_size(&plain, at);
        }
    }
}

#[test]
fn other_layouts_are_asked_for_their_size() {
    let layouts = [
        LINES.empty("-"),
        layout(" ", "@", "@\n").empty("_"),
        layout("", "@", "@").joined(" "),
        layout("", "@", "~\n@\n~\n"),
        layout(",", "@", "@\n"),
        layout(" | ", "@", "@\n"),
        layout(" ", "@", "Round 2\n@\n"),
        layout(" ", "# @", "$\n@\n").from('1', 1),
        layout(", ", "[@]", "[@]").joined(", ").cell("\"@\""),
        layout("", "@", "@").joined("/").empty(" "),
    ];
    for at in positions(2).iter().filter(|at| !is_full(at)) {
        assert_asks_for_the_size(&layouts, at);
    }
    for text in [
        "xo..x k=3",
        "XO--X k=3",
        " XO..X k=3",
        "XO..X  k=3",
        "X O . . X k=3",
        "XO..X\nk=3",
        "k=3",
    ] {
        assert_refused!(Board, text, ParseBoardError::MissingSize { k: 3, .. });
    }
    // An empty row of blanks may have been trimmed away, and dashes may be an underline.
    // Underscores that no row with marks has may be rules, and bars may make a grid taller.
    for text in [
        "a b c\nX O X\n\nk=3",
        "a b c\n---\nX-O\nk=3",
        "...\n   / O /X X k=3",
        "a b c\nO|O|X\n_|_|_\nX|X|X\n_|_|_\nO|X|O\nk=3",
        "a b c\nX| | \n | | \n |O| \n | | \n | |X\nk=3",
    ] {
        assert_refused!(Board, text, ParseBoardError::MissingSize { .. });
    }
    let error = "XO...X..........".parse::<Board>().unwrap_err().to_string();
    assert_eq!(
        error,
        "after the cells, give the size and the line length, like 4x4 k=3"
    );
}

#[test]
fn a_lone_row_that_could_be_a_run_is_written_with_its_size() {
    let likelier = [
        (9, "3x3"),
        (12, "4x3"),
        (15, "5x3"),
        (16, "4x4"),
        (18, "6x3"),
    ];
    for width in 3..=19 {
        let row = format!("XO{}", ".".repeat(width - 2));
        let as_0_1_stored_it = format!("{row} k=3 first=O");
        let board = Board::from_text(shape((width, 1, 3)), &as_0_1_stored_it, Player::O).unwrap();
        assert_eq!(board.get("b1".parse().unwrap()), Some(Player::O));
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::from_value::<Board>(as_0_1_stored_it.clone().into()).unwrap(),
            board
        );

        let parsed = as_0_1_stored_it.parse::<Board>();
        match likelier.iter().find(|(cells, _)| *cells == width) {
            None => assert_eq!((parsed, board.to_string()), (Ok(board), as_0_1_stored_it)),
            Some((_, size)) => {
                assert_eq!(board.to_string(), format!("{row} {width}x1 k=3 first=O"));
                let advice = format!("give the size: {size}, or {width}x1 for one row");
                assert!(parsed.unwrap_err().to_string().ends_with(&advice));
            }
        }
    }
}
