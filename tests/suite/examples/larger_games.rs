//! The terminal game with `--game`.

use crate::support::cli::*;
use crate::support::example::quiet;

#[test]
fn a_larger_board_shows_its_labels_the_last_move_and_the_winning_line() {
    let output = play(
        "--game 4x3 --players 2 --first x",
        "b2\n1 1\ne1\n3 4\nundo\nC2\n2,1\nd2\n",
    );
    assert!(output.contains("3 or more in a row wins"));
    assert!(
        output.contains("    a  b  c  d \n 1 [O] .  .  . \n 2  .  X  .  . \n 3  .  .  .  . \n")
    );
    assert!(output.contains("rows run from 1 to 3, and columns from a to d"));
    assert!(
        output.contains(" 2  O *X**X**X*\n 3  .  .  .  . \n\nX wins!"),
        "{output}"
    );
}

#[test]
fn k_is_the_shorter_side_up_to_five_unless_given() {
    for (flags, k) in [("7x4", 4), ("9X12", 5), ("gomoku", 5), ("7x6 --k 4", 4)] {
        assert!(play(&format!("--game {flags}"), "").contains(&format!("! {k} or more in a row")));
    }
}

#[test]
fn ultimate_shows_won_grids_and_where_to_play() {
    let output = play(
        "--game ultimate --players 2 --moves b1,d1,c1,g1",
        "e5\na1\n",
    );
    assert!(output.contains("The next move is in grid 1 (a1 to c3)."));
    assert!(output.contains("You can't play there: the move must be in grid 1 (a1 to c3)."));
    assert!(
        output.contains("1 [X] X  X | O  +  + | O  +  +       X  +  + \n"),
        "{output}"
    );
    assert!(output.contains("any open grid."));
}

#[test]
fn every_game_resumes_undoes_and_fits_the_terminal() {
    for game in ["ultimate", "gomoku", "19x19 --k 6", "5x5"] {
        let output = play(
            &format!("--game {game} --players 1 --first o --mark o --level perfect"),
            "e5\n\nnonsense\n99 99\nhint\n",
        );
        assert!(output.contains("only the strongest level") && output.contains("Try "));
        assert!(
            output
                .lines()
                .all(|line| line.len() < 80 || line.starts_with("To resume"))
        );
        let flags = resume_flags(&output);
        assert!(
            flags.last().unwrap().starts_with("e5 ") && flags.last().unwrap().ends_with(" first=O")
        );
        let resumed = quiet(CLI.run(&flags, b""));
        assert_eq!(resume_flags(&resumed), flags);
        assert!(!quiet(CLI.run(&flags, b"undo\n")).contains("To resume"));
    }
}

#[test]
fn a_hint_claims_only_what_is_proven() {
    for (flags, hint) in [
        ("4x4 --k 3 --moves a1,a4,b1,b4", "Try c1: it wins at once."),
        (
            "4x4 --moves a1,a4,b1,b4,c1",
            "Try d1: it blocks. With perfect play after that, the game is drawn.",
        ),
        ("4x3 --first x", "With perfect play after that, X wins."),
        ("gomoku --first x", "Try h8. That is a guess, not a proof."),
        ("ultimate --first x", "That is a guess, not a proof."),
    ] {
        let output = play(&format!("--players 2 --game {flags}"), "hint\n");
        assert!(output.contains(hint), "{output}");
    }
}

#[test]
fn bad_flags_get_a_reason_and_a_failing_status() {
    for (flags, reason) in [
        (["--game=chess", "--k=3"], "classic, ultimate, gomoku"),
        (["--game=20x3", "--k=3"], "each side is from 1 to 19"),
        (["--game=4x3", "--k=5"], "k is 5"),
        (
            ["--game=4x3", "--moves=a1 e1"],
            "move 2: e1 is off the board",
        ),
        (
            ["--game=4x3", "--moves=5 1"],
            "move 1 is not a column and a row",
        ),
        (
            ["--game=4x3", "--moves=4x4 k=3 a1"],
            "they are for 4x4 k=3, not 4x3 k=3",
        ),
        (
            ["--game=ultimate", "--moves=e5 a1"],
            "the move must be in grid 5",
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
