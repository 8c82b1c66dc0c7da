use std::collections::HashSet;

use crate::support::cli::*;
use crate::support::example::quiet;

const TWO_PLAYERS: &str = "--players 2 --first x";
const X_WINS: &str = "1\n4\n2\n5\n3\n";
/// Finishes any game against the computer, since taken squares are only refused.
const EVERY_SQUARE: &str = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

/// The cells of each board drawn, as in `X234O6789`.
fn boards(output: &str) -> Vec<String> {
    let rows = output.lines().filter(|line| line.contains('|'));
    let rows: Vec<_> = rows.map(|row| row.replace([' ', '|'], "")).collect();
    rows.chunks(3).map(<[String]>::concat).collect()
}

#[test]
fn two_players_reach_each_ending_and_play_again() {
    let input =
        format!("{X_WINS}y\n1\n4\n2\n5\n9\n6\nmaybe\nYes\n1\n2\n3\n5\n4\n6\n8\n7\n9\nn\n5\n");
    let output = play(TWO_PLAYERS, input);
    assert_eq!(endings(&output), ["X wins!", "O wins!", "It's a draw."]);
    assert_eq!(boards(&output).len(), 6 + 7 + 10);
    assert_eq!(boards(&output).last().unwrap(), "XOXXOOOXX");
    assert!(output.starts_with("Welcome") && output.contains("Please answer y or n."));
    assert!(!output.contains('\x1b'), "piped output has no escape codes");
}

#[test]
fn a_move_is_a_number_or_a_row_and_a_column() {
    for line in [
        "6\n",
        "2 3\n",
        "2,3\n",
        "  2 , 3 \r\n",
        "2\t3\n",
        " 6 \r\n",
        "\u{feff}6\n",
        "6",
        "c2\n",
        "C2\n",
    ] {
        assert_eq!(
            boards(&play(TWO_PLAYERS, line)),
            ["123456789", "12345X789"],
            "{line:?}"
        );
    }
}

#[test]
fn bad_input_gets_one_line_and_the_same_player_is_asked_again() {
    let long = "1".repeat(1_000_000);
    let cases: [(&[u8], &str); 14] = [
        (b"d1", "a to c"),
        (b"abc", "not a move"),
        (b"1 2 3", "not a move"),
        (b"1,,2", "not a move"),
        (b"-1", "not a move"),
        (b"", "Nothing typed"),
        (b"0", "1 to 9"),
        (b"12", "1 to 9"),
        (b"99999999999999999999999", "1 to 9"),
        (b"4 4", "1 to 3"),
        (b"0,1", "1 to 3"),
        (b"5", "square 5 is already taken by X"),
        (b"\xff\xfe", "not a move"),
        (long.as_bytes(), "too long"),
    ];
    for (line, reason) in cases {
        let output = play(TWO_PLAYERS, [b"5\n", line, b"\n1\n"].concat());
        let reply = output.split("O to move:").nth(1).unwrap().trim();
        assert!(reply.contains(reason) && !reply.contains('\n'), "{reply}");
        assert_eq!(boards(&output), ["123456789", "1234X6789", "O234X6789"]);
    }
}

#[test]
fn no_length_of_line_swallows_the_next() {
    for length in 1020..1030 {
        let output = play(TWO_PLAYERS, "z".repeat(length) + "\n5\n");
        assert_eq!(output.matches("X to move:").count(), 2);
        assert_eq!(boards(&output), ["123456789", "1234X6789"]);
    }
}

#[test]
fn questions_are_asked_until_answered_and_flags_answer_ahead() {
    let output = play("", "3\n2\nz\nO\n5\n");
    assert!(
        output.contains("Please answer 1 or 2.") && output.contains("Please answer X, O or coin.")
    );
    assert_eq!(boards(&output), ["123456789", "1234O6789"]);

    let asked = |flags| {
        let output = play(flags, "\n\n\n");
        ["How many players", "Who opens", "Level"].map(|question| output.contains(question))
    };
    assert_eq!(asked(""), [true, true, true]);
    assert_eq!(asked("--players 2"), [false, true, false]);
    assert_eq!(asked("--first coin --level easy"), [true, false, false]);
}

#[test]
fn enter_takes_the_defaults() {
    let output = play("", "\n\n\n5\n");
    assert!(output.contains("You are X, and the computer is O (medium)."));
    assert_eq!(boards(&output)[1], "1234X6789");
}

#[test]
fn the_coin_falls_both_ways_and_its_winner_opens() {
    let tosses = (0..12).map(|seed| {
        let output = play(&format!("--players 2 --first coin --seed {seed}"), "1\n");
        let opener = boards(&output)[1].remove(0);
        assert!(output.contains(&format!("The coin says {opener} opens.")));
        opener
    });
    assert_eq!(tosses.collect::<HashSet<_>>(), HashSet::from(['X', 'O']));
}

#[test]
fn the_computer_says_what_it_played_and_follows_the_seed() {
    let mut games = HashSet::new();
    for seed in 0..8 {
        let flags = format!("--players 1 --first x --mark o --level random --seed {seed}");
        let output = play(&flags, EVERY_SQUARE);
        let said = &output.split("The computer (X) plays ").nth(1).unwrap()[..1];
        assert_eq!(boards(&output)[1], "123456789".replace(said, "X"));
        assert_eq!(endings(&output).len(), 1);
        assert_eq!(play(&flags, EVERY_SQUARE), output);
        games.insert(output);
    }
    assert!(games.len() > 1);
}

#[test]
fn the_level_decides_the_computers_move() {
    // After 1 5 9, a corner loses to a fork: hard sees that, and medium does not.
    let replies = |flags: &str, input: &str| -> String {
        let reply = |seed| {
            let output = play(
                &format!("--players 1 --moves 1,5,9 --seed {seed} {flags}"),
                input,
            );
            boards(&output)[1]
                .replace('O', "")
                .chars()
                .fold("234678".to_owned(), |rest, c| rest.replace(c, ""))
        };
        (0..40)
            .map(reply)
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    };
    assert_eq!(replies("--level medium", ""), "234678");
    assert_eq!(replies("--level hard", ""), "2468");
    assert_eq!(replies("", "expert\nPERFECT\n"), "2468");
}

#[test]
fn a_hint_shows_the_best_moves_and_costs_no_turn() {
    for (moves, hint) in [
        (
            "1,4,2,5",
            "Best: 3 (wins). With perfect play X wins at once.",
        ),
        ("1", "Best: 5. With perfect play the game is drawn."),
        ("1,2", "Best: 4, 5, 7. With perfect play X wins in 3 moves."),
        (
            "1,2,5,3,4",
            "Best: 6 (blocks), 7 (blocks), 9 (blocks). With perfect play X wins in 1 move.",
        ),
        (
            "1,2,5,9",
            "Best: 4 (forks), 7 (forks). With perfect play X wins in 2 moves.",
        ),
    ] {
        let output = play(&format!("--players 2 --moves {moves}"), "hint\n");
        assert!(output.contains(hint), "{output}");
        assert_eq!(boards(&output).len(), 1);
    }
}

#[test]
fn undo_takes_back_one_move_between_two_people() {
    let output = play(TWO_PLAYERS, "undo\n5\n1\nUNDO\n9\n");
    assert_eq!(output.matches("There is nothing to undo.").count(), 1);
    assert_eq!(
        boards(&output)[2..],
        ["O234X6789", "1234X6789", "1234X678O"]
    );
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_last_turn() {
    // The computer opened at 5, and that move is not the person's to take back.
    let output = play(
        "--players 1 --mark o --level easy --moves 5",
        "1\nundo\nundo\n",
    );
    let boards = boards(&output);
    assert_eq!((boards.len(), boards[3].as_str()), (4, "1234X6789"));
    assert_eq!(output.matches("There is nothing to undo.").count(), 1);
}

#[test]
fn help_and_quit_work_at_every_question() {
    for before in [String::new(), "2\nx\n".into(), format!("2\nx\n{X_WINS}")] {
        let output = play("", format!("{before}help\n?\nquit\nhelp\n"));
        assert_eq!(
            output.matches("To move, type").count(),
            3,
            "the greeting, help and ?"
        );
    }
}

#[test]
fn the_end_of_input_or_a_closed_output_ends_it_quietly() {
    assert_eq!(boards(&play("", "")).len(), 0);
    assert_eq!(boards(&play(TWO_PLAYERS, "5\n")).len(), 2);
    assert_eq!(
        quiet(CLI.run_unheard(&["--players=2", "--first=x"], X_WINS.as_bytes())),
        ""
    );
}

#[test]
fn moves_resume_a_game_with_its_opener_and_history() {
    let output = quiet(CLI.run(&["--players", "2", "--moves", "5 1 first=O"], b"undo\n"));
    assert_eq!(boards(&output), ["X234O6789", "1234O6789"]);

    let output = play("--players 2 --first x --moves 1,4,2,5,3", "y\n");
    assert_eq!(endings(&output), ["X wins!"]);
    assert_eq!(boards(&output), ["XXXOO6789", "123456789"]);
}

#[test]
fn a_saved_file_of_answers_may_start_with_a_byte_order_mark() {
    for (flags, input) in [
        ("", "2\r\nx\r\n6\r\n"),
        ("--players 2", "x\r\n6\r\n"),
        (TWO_PLAYERS, "c2\r\n"),
        (TWO_PLAYERS, "2 3\r\n"),
        (TWO_PLAYERS, "hint\r\n5\r\n"),
        (TWO_PLAYERS, "quit\r\n5\r\n"),
        ("--players 2 --seed 1", "coin\r\n5\r\n"),
        ("--seed 1", "\r\no\r\neasy\r\n"),
    ] {
        assert_eq!(play(flags, format!("\u{feff}{input}")), play(flags, input));
    }
}

#[test]
fn bad_flags_get_a_reason_and_a_failing_status() {
    for (flags, reason) in [
        (
            ["--moves", "5 5"],
            "move 2 at line 1, column 3: b2 is already taken by X",
        ),
        (["--moves=5", "--first=o"], "--first disagrees with --moves"),
        (
            ["--k", "4"],
            "--k 4 has no effect on classic; it needs a size",
        ),
        (
            ["--moves=XO./.../... first=X", "--first=o"],
            "--first disagrees with --moves",
        ),
        (
            ["--moves=O../.X./..O 5", "--first=o"],
            "b2 is already taken by X",
        ),
        (["--players", "3"], "1, 2"),
        (["--mark", "z"], "X or O"),
        (
            ["--level", "expert"],
            "random, easy, medium, hard or perfect",
        ),
    ] {
        let output = CLI.run(&flags, b"");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(reason),
            "{output:?}"
        );
    }
}

fn scores(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter_map(|line| Some(line.split_once("Score: ")?.1))
        .collect()
}

#[test]
fn the_score_lasts_across_rounds_and_forgets_an_undone_ending() {
    let output = play(TWO_PLAYERS, format!("{X_WINS}y\n{X_WINS}undo\n9\n6\nn\n"));
    assert_eq!(endings(&output), ["X wins!", "X wins!", "O wins!"]);
    assert_eq!(
        scores(&output),
        [
            "X 1, O 0, drawn 0.",
            "X 2, O 0, drawn 0.",
            "X 1, O 1, drawn 0."
        ]
    );
    assert!(output.contains("Three in a row: 4, 5, 6."));
}

#[test]
fn the_computer_says_that_it_won_and_the_losing_move_can_be_undone() {
    let output = play("--players 1 --level easy --moves 1,4,2,5", "9\nundo\n3\n");
    assert!(output.contains("O wins!\nThe computer has won."));
    assert_eq!(output.matches("The computer has won").count(), 1);
    assert_eq!(
        scores(&output),
        ["you 0, computer 1, drawn 0.", "you 1, computer 0, drawn 0."]
    );
}

#[test]
fn a_rematch_can_change_the_players_the_opener_and_the_level() {
    let output = play(
        TWO_PLAYERS,
        format!("{X_WINS}change\n\n\n{X_WINS}change\n1\no\nhard\n"),
    );
    assert_eq!(scores(&output)[1], "X 2, O 0, drawn 0.");
    let (_, rematch) = output.split_once("the computer is O (hard).").unwrap();
    assert_eq!(boards(rematch)[1].replace(char::is_numeric, ""), "O");
}

#[test]
fn quitting_prints_the_flags_that_resume_the_game() {
    for ending in ["quit\n", ""] {
        let output = play(
            "--players 1 --first o --mark o --level hard",
            format!("5\n{ending}"),
        );
        let resumed = quiet(CLI.run(&resume_flags(&output), b""));
        assert_eq!(boards(&resumed), boards(&output)[2..]);
        assert!(resumed.contains("You are O, and the computer is X (hard)."));
    }
    assert!(!play(TWO_PLAYERS, "quit\n").contains("To resume"));
    assert!(!play(TWO_PLAYERS, X_WINS).contains("To resume"));
}

#[test]
fn flags_without_effect_are_pointed_out() {
    let idle = |flags| {
        let output = play(flags, "");
        ["--level", "--mark", "--seed"]
            .map(|flag| output.contains(&format!("{flag} has no effect")))
    };
    assert_eq!(
        idle("--players 2 --first x --level hard --mark o --seed 1"),
        [true; 3]
    );
    assert_eq!(
        idle("--players 1 --first x --level hard --mark o --seed 1"),
        [false; 3]
    );
    assert_eq!(idle("--players 2 --first coin --seed 1"), [false; 3]);
    assert_eq!(
        play("--version", ""),
        concat!("tictactoe ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn whoever_brings_a_position_has_its_first_move() {
    let flags = "--players 1 --level perfect --moves XO./.X./...";
    let output = play(flags, "undo\nhint\n9\nundo\nundo\nquit\n");
    assert!(output.contains("You are O") && output.contains("Best: 9 (blocks)."));
    assert_eq!(output.matches("There is nothing to undo.").count(), 2);
    let boards = boards(&output);
    assert_eq!(
        [&boards[0], &boards[1], &boards[3]],
        ["XO34X6789", "XO34X678O", "XO34X6789"]
    );

    let resumed = resume_flags(&output);
    assert_eq!(resumed.last(), Some(&"classic XO./.X./..."));
    assert_eq!(quiet(CLI.run(&resumed, b"")), play(flags, ""));

    let output = play(&format!("{flags} --mark x"), "undo\n");
    assert!(output.contains("The computer (O) plays 9.") && output.contains("nothing to undo"));
}

#[test]
fn a_puzzle_is_given_again_with_the_same_sides() {
    let output = play("--players 2 --moves XO./.X./...", "9\nnew\n");
    assert_eq!(boards(&output), ["XO34X6789", "XO34X678O", "XO34X6789"]);
    assert!(output.contains("--moves \"classic XO./.X./... c3\""));

    let output = play(
        "--players 1 --level perfect --moves XX./OO./X..",
        "6\ny\n6\nnew\n",
    );
    assert_eq!(
        boards(&output)
            .iter()
            .filter(|board| *board == "XX3OO6X89")
            .count(),
        3
    );
    assert_eq!(output.matches("Play this position again?").count(), 2);
    assert!(output.contains("Score: you 2, computer 0") && !output.contains("plays"));
}

#[test]
fn change_leads_from_a_puzzle_to_ordinary_games() {
    let output = play(
        "--players 2 --moves XX./OO./...",
        "3\nchange\n\n\n1\n4\n2\n5\n3\ny\n",
    );
    let boards = boards(&output);
    assert_eq!([&boards[2], boards.last().unwrap()], ["123456789"; 2]);
    assert!(output.contains("Play again?") && output.contains("Score: X 2, O 0"));
}

#[test]
fn a_finished_position_scores_for_nobody() {
    let output = play("--players 2 --moves XXX/OO./...", "y\n1\n4\n2\n5\n3\n");
    assert_eq!(boards(&output)[..2], ["XXXOO6789", "123456789"]);
    assert!(output.contains("Score: X 0, O 0") && output.contains("Score: X 1, O 0"));
    assert_eq!(output.matches("To review").count(), 1);

    let output = play("--players 1 --level easy --mark o --moves XXX/OO./...", "");
    assert!(output.contains("Score: you 0, computer 0") && !output.contains("has won"));
}

#[test]
fn first_names_the_opener_of_a_position() {
    for (position, mover) in [("O../.X./..O", "X"), ("XO./.../...", "O")] {
        let output = play(
            &format!("--players 2 --moves {position} --first o"),
            "quit\n",
        );
        assert!(output.contains(&format!("{mover} to move:")));
        assert!(output.contains(&format!("\"classic {position} first=O\"")));
    }
}

#[test]
fn the_reader_can_win_the_readmes_position() {
    let (_, rest) = include_str!("../../../README.md")
        .split_once("-- --moves \"")
        .unwrap();
    let (position, _) = rest.split_once('"').unwrap();
    let flags = format!("--players 1 --level perfect --moves {position}");
    let output = play(&flags, "hint\n");
    assert!(output.contains("You are X") && output.contains("With perfect play X wins"));
}

#[test]
fn change_works_in_the_middle_of_a_game() {
    let output = play(TWO_PLAYERS, "5\nchange\n1\n\nhard\n");
    assert!(output.contains("--moves \"classic b2\"") && output.contains("is O (hard)"));
    assert_eq!(boards(&output).last().unwrap(), "123456789");
}

#[test]
fn the_computers_last_move_comes_before_the_line_that_it_made() {
    let output = play("--players 1 --level easy --moves 1,4,2,5", "9\n");
    assert!(
        output.contains("plays 6.\nThree in a row: 4, 5, 6.\nO wins!"),
        "{output}"
    );
}

#[test]
fn a_space_may_stand_between_a_column_and_its_row() {
    let output = play(
        "--players 2 --first x --game gomoku",
        "h 10\nH,9\nh 16\nh1 1\n",
    );
    assert_eq!(resume_flags(&output).last(), Some(&"15x15 k=5 h10 h9"));
    assert!(output.contains("No such square") && output.contains("That is not a move"));
}
