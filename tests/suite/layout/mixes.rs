//! Boards printed in mixes of styles. Every claim here holds with any seed.

use fastrand::Rng;
use tictactoe_core::mnk::Board;

use super::{import, position_of};
use crate::support::classic::player;
use crate::support::documented::Print;
use crate::support::mix::{Choice, Mix};
use crate::support::mnk::{board_of, shape};
use crate::support::mnk_model::Position;
use crate::support::model::EMPTY;
use crate::support::print::Pools;
use crate::support::surroundings::Surroundings;

const PRINTS: usize = 60_000;

fn seeded_prints() -> impl Iterator<Item = (Position, Mix)> {
    let (pools, mut rng) = (Pools::new(), Rng::with_seed(1));
    (0..PRINTS).map(move |_| (pools.draw(&mut rng), Mix::drawn(&mut rng)))
}

#[test]
fn a_documented_layout_is_read_right_or_refused_for_a_documented_doubt() {
    let (mut right, mut doubts) = (0, 0);
    for (at, mix) in seeded_prints() {
        let (print, text) = (Print(&at, mix), mix.print(&at));
        if !print.is_documented() || text.len() > 8192 {
            continue;
        }
        match import(&text, &at).map_err(|error| error.to_string()) {
            Ok(board) => {
                assert_eq!(Ok(board), board_of(&at), "{text:?}");
                right += 1;
            }
            Err(error) => {
                let names_it = error.ends_with("write . for an empty cell")
                    || (&mix[Choice::Rows] == "one run" && error.contains("where the board has"));
                assert!(print.leaves_a_doubt() && names_it, "{text:?}: {error}");
                doubts += 1;
            }
        }
    }
    assert!(right > PRINTS / 5 && doubts > 0, "{right}, {doubts}");
}

/// On a board 1 wide, `Puzzle 1` is no title but the label of the column.
#[test]
fn a_text_with_surroundings_reads_as_it_does_without_them_or_is_refused() {
    let (mut rng, mut alike) = (Rng::with_seed(2), 0);
    for (at, mix) in seeded_prints().filter(|(at, _)| at.rows[0].len() > 1) {
        let (around, bare) = (Surroundings::drawn(&mut rng), mix.print(&at));
        let text = around.put_around(&bare, &at, &mix[Choice::LineEnd]);
        match import(&text, &at) {
            Ok(board) if Ok(board) == import(&bare, &at) => alike += 1,
            Ok(board) if at.places_with(at.first).is_empty() => {
                assert!(
                    around.could_print_an_empty_board() && Ok(board) == board_of(&at),
                    "{text:?}"
                );
            }
            Ok(_) => assert!(around.makes_numbers_a_header(&at, &bare), "{text:?}"),
            Err(_) => {}
        }
    }
    assert!(alike > PRINTS / 4, "{alike}");
}

#[test]
fn a_documented_layout_is_read_in_any_surroundings_unless_they_leave_a_doubt() {
    let (mut rng, mut right) = (Rng::with_seed(2), 0);
    for (at, mix) in seeded_prints() {
        let (print, around) = (Print(&at, mix), Surroundings::drawn(&mut rng));
        let bare = mix.print(&at);
        let text = around.put_around(&bare, &at, &mix[Choice::LineEnd]);
        let is_thin = at.rows.len().min(at.rows[0].len()) < 3;
        if !print.is_documented() || print.leaves_a_doubt() || is_thin || text.len() > 8192 {
            continue;
        }
        match import(&text, &at).map_err(|error| error.to_string()) {
            Ok(board) if Ok(board) == board_of(&at) => right += 1,
            Err(error) if error.contains("is on move") => {
                assert!(around.names_only_the_waiting_side(&at), "{text:?}: {error}");
            }
            Err(error) if error.contains("this empty row could be part") => {
                assert!(
                    print.has_empty_rows() && around.could_move_the_marks(&at),
                    "{text:?}"
                );
            }
            Err(error) if error.contains("since a spreadsheet drops") => {
                assert!(around.could_hide_a_lost_row(&at), "{text:?}");
            }
            Err(_) if print.is_a_run_with_blanks() => {}
            other => assert!(
                around.makes_numbers_a_header(&at, &bare),
                "{text:?}: {other:?}"
            ),
        }
    }
    assert!(right > PRINTS / 10, "{right}");
}

#[test]
fn a_wild_mix_gives_another_board_only_in_a_known_way() {
    let mut right = 0;
    for (at, mix) in seeded_prints() {
        let text = mix.print(&at);
        match import(&text, &at).map(|board| position_of(board, &at)) {
            Ok(read) if read.rows == at.rows => right += 1,
            Ok(read) => assert!(Print(&at, mix).misread_as(&read).is_some(), "{text:?}"),
            Err(_) => {}
        }
    }
    assert!(right > PRINTS / 2, "{right}");
}

/// About 17 are expected, mostly where a rule is drawn like a row of dots.
#[test]
fn a_wild_mix_without_its_size_rarely_gives_another_board() {
    let (mut right, mut other_boards) = (0, 0);
    for (at, mix) in seeded_prints() {
        let text = mix.print(&at);
        let gap = if text.ends_with(['\n', '\r']) {
            ""
        } else {
            " "
        };
        let text = format!("{text}{gap}k={} first={}", at.k, at.first);
        match text.parse::<Board>() {
            Ok(board) if Ok(board) == board_of(&at) => right += 1,
            Ok(_) => other_boards += 1,
            Err(_) => {}
        }
    }
    assert!(
        right > PRINTS / 30 && other_boards < 60,
        "{right}, {other_boards}"
    );
}

/// A run fits every shape of its area, and a rule may be drawn like a row, so neither counts.
#[test]
fn rows_with_dots_are_read_with_another_shape_only_in_a_known_way() {
    let (mut refused, mut rng) = (0, Rng::with_seed(1));
    for (at, mix) in seeded_prints() {
        let has_dots = &mix[Choice::Empty] == "." && !at.places_with(EMPTY).is_empty();
        let is_a_run = &mix[Choice::Rows] == "one run" || at.rows.len() == 1;
        if !has_dots || is_a_run || &mix[Choice::Stroke] == "." {
            continue;
        }
        let (text, own) = (mix.print(&at), (at.rows[0].len(), at.rows.len()));
        let [any_width, any_height] = [own.0, own.1].map(|side| rng.usize(1..=(side + 2).min(19)));
        for (width, height) in [
            (3, 3),
            (own.1, own.0),
            (any_width, own.1),
            (own.0, any_height),
        ] {
            if (width, height) != own {
                let shape = shape((width, height, at.k.min(width.max(height))));
                let Ok(board) = Board::from_text(shape, &text, player(at.first)) else {
                    refused += 1;
                    continue;
                };
                let kind = Print(&at, mix).misread_with_another_shape(&position_of(board, &at));
                assert!(kind.is_some(), "{text:?} as {shape}");
            }
        }
    }
    assert!(refused > PRINTS / 5, "{refused}");
}

#[test]
fn a_suffix_on_a_line_of_its_own_changes_nothing_above_it() {
    for (at, mix) in seeded_prints().take(PRINTS / 4) {
        let mut text = mix.print(&at);
        if !text.ends_with(['\n', '\r']) {
            text.push('\n');
        }
        let shape = shape((at.rows[0].len(), at.rows.len(), at.k));
        let read = |text: &str| Board::from_text(shape, text, player(at.first)).ok();
        let (k, first) = (format!("k={}", at.k), format!("first={}", at.first));
        let size = format!("{}x{}", shape.width(), shape.height());
        for suffix in [
            &k,
            &first,
            &format!("{size} {k}\n"),
            &format!("{size}\n{k}\n{first}"),
        ] {
            let whole = format!("{text}{suffix}");
            if whole.len() <= 8192 {
                assert_eq!(read(&whole), read(&text), "{whole:?}");
            }
        }
    }
}
