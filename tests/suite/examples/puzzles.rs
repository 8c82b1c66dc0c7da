//! What the terminal game says of a puzzle.

use std::collections::HashMap;

use crate::support::classic::BOARDS;
use crate::support::cli::{CLI, play, resume_flags};
use crate::support::example::quiet;
use crate::support::minimax::search;
use crate::support::model::EMPTY;

const WARNING: &str = "Type undo to take that move back.";

#[test]
fn a_puzzle_is_defended_perfectly_unless_another_level_is_chosen() {
    assert!(play("--players 1 --moves XO./.../...", "\n").contains("the computer is O (perfect)"));
    assert!(play("--players 1 --moves 1,2", "\n").contains("the computer is O (medium)"));
    for seed in 0..20 {
        // The wrong answer 3, and then every square in turn.
        let flags = format!("--players 1 --moves XO./.../... --seed {seed}");
        let output = play(&flags, "\n3\n5\n8\n4\n6\n7\n9\n");
        assert!(
            !output.contains("X wins!") && output.contains(WARNING),
            "{output}"
        );
    }
}

#[test]
fn every_3x3_puzzle_has_its_true_aim_and_warns_of_just_the_moves_that_miss_it() {
    let winners: HashMap<_, _> = BOARDS.keys().map(|&at| (at, search(at, 9).0.0)).collect();
    for at in BOARDS
        .keys()
        .filter(|at| !at.is_over() && at.count(EMPTY) < 9)
    {
        let rows = Vec::from_iter(at.cells.chunks(3).map(String::from_iter)).join("/");
        let flags = format!("--players 2 --moves {rows} --first {}", at.first);
        let tries = at
            .moves()
            .into_iter()
            .map(|cell| format!("{}\nundo\n", cell + 1));
        let output = play(&flags, String::from_iter(tries));

        let solver = at.next_mark();
        let aim = match winners[at] {
            Some(winner) if winner == solver => format!("{solver} to move and win."),
            Some(winner) => format!("{winner} can force a win from here"),
            None => format!("{solver} to move and draw."),
        };
        assert!(output.contains(&aim), "{output}");
        let warning = |cell: usize| match winners[&at.after(cell)] {
            winner if winner == winners[at] => None,
            Some(winner) => Some(format!(
                "After {}, {winner} can force a win. {WARNING}",
                cell + 1
            )),
            None => Some(format!(
                "After {}, {solver} can no longer force a win. {WARNING}",
                cell + 1
            )),
        };
        let warnings = Vec::from_iter(output.lines().filter(|line| line.contains(WARNING)));
        assert_eq!(
            warnings,
            Vec::from_iter(at.moves().into_iter().filter_map(warning)),
            "{rows}"
        );
    }
}

#[test]
fn a_move_is_judged_against_the_position_in_which_it_was_played() {
    let forced_block = play(
        "--players 1 --level perfect --moves XO./.../...,c1,b2",
        "8\n",
    );
    assert!(!forced_block.contains(WARNING), "{forced_block}");

    let given_back = play("--players 2 --first o --moves .../..O/X..", "a2\nc3\nc1\n");
    assert!(
        given_back.contains("After 3, X can force a win."),
        "{given_back}"
    );
}

#[test]
fn a_drawn_board_is_loaded_as_its_position() {
    let run = |flags: &[&str]| CLI.run(&[&["--players", "2"], flags].concat(), b"");
    for (flags, position) in [
        (
            &["--moves", "X O .\n. . .\n. . ."][..],
            "classic XO./.../...",
        ),
        (
            &["--moves", "O to move\nX,O,\n,,\n,,\n", "--first", "o"],
            "classic XO./.../... first=O",
        ),
        (&["--moves", "X O . .\n. . . .\nk=3"], "XO../.... k=3"),
        (
            &["--moves", "O...\n....", "--game", "4x2 k=3", "--first", "o"],
            "O.../.... k=3 first=O",
        ),
    ] {
        assert_eq!(resume_flags(&quiet(run(flags))).last(), Some(&position));
    }
    for (moves, cause) in [
        (
            "X O .\n. . .",
            "in the start position: 2 rows, where the board has 3",
        ),
        ("O . .\n. . .\n. . .", "add first=O if O opened"),
        // Faulty moves are never taken for a board, or for its caption.
        ("1 2 3\n4 5 6\n7 8 9", "move 8"),
        ("XO./.../...\nc1 b2 resigns", "move 3"),
    ] {
        let error = String::from_utf8(run(&["--moves", moves]).stderr).unwrap();
        assert!(error.contains(cause), "{moves:?}: {error}");
    }
}

#[test]
fn the_warning_comes_again_after_an_undo() {
    let warnings = |input: &str| {
        let output = play(
            "--players 1 --level perfect --moves XO./.../...",
            input.replace(' ', "\n"),
        );
        output.matches(WARNING).count()
    };
    assert_eq!(warnings("3 8"), 1);
    assert_eq!(warnings("3 undo 3 new 9"), 3);
    assert_eq!(warnings("3 undo 5"), 1);
    // After `change` there is no puzzle.
    assert_eq!(warnings("change 2 x 1 2 3"), 0);
}

#[test]
fn nothing_is_claimed_of_a_position_without_a_proof() {
    let empty_rows = vec![".".repeat(15); 7].join("/");
    let position = format!("{empty_rows}/.......XO....../{empty_rows}");
    let output = play(
        &format!("--game gomoku --players 2 --moves {position}"),
        "a1\n",
    );
    assert!(output.contains("O to move:"), "{output}");
    assert!(
        !output.contains("to move and") && !output.contains("force"),
        "{output}"
    );
}

#[test]
fn a_larger_puzzle_has_its_aim_and_its_warning() {
    let flags = "--players 1 --level perfect --game 7x6 --k 4 --moves";
    let output = play(
        &format!("{flags} ......./......./..XX.../...OO../......./......."),
        "g6\n",
    );
    assert!(output.contains("X to move and win."), "{output}");
    assert!(output.contains("After g6, O can force a win."), "{output}");
}

#[test]
fn a_coin_beside_a_position_is_pointed_out() {
    let note = "--first coin has no effect";
    assert!(play("--players 2 --first coin --moves XO./.../...", "").contains(note));
    assert!(!play("--players 2 --first coin --moves 1,2", "").contains(note));
}
