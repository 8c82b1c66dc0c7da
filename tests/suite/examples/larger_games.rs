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
    for (flags, k) in [
        ("7x4", 4),
        ("9X12", 5),
        ("gomoku", 5),
        ("7x6 --k 4", 4),
        ("7x6k=3", 3),
        ("Gomoku --k 4", 4),
    ] {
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
            flags.last().unwrap().contains(" e5 ") && flags.last().unwrap().ends_with(" first=O")
        );
        let resumed = quiet(CLI.run(&flags, b""));
        assert_eq!(resume_flags(&resumed), flags);
        assert!(!quiet(CLI.run(&flags, b"undo\n")).contains("To resume"));
    }
}

#[test]
fn moves_take_a_whole_saved_game_or_cells_in_the_3x3_game() {
    for (flags, resumed) in [
        (
            &["--moves=ultimate e5 d4"][..],
            "--players 2 --moves ultimate e5 d4",
        ),
        (
            &["--moves=15x15 k=5 h8 i9"],
            "--players 2 --moves 15x15 k=5 h8 i9",
        ),
        (
            &["--moves=7x6 k=4 a1", "--k=4"],
            "--players 2 --moves 7x6 k=4 a1",
        ),
        (
            &["--moves=gomoku h8", "--game=15x15"],
            "--players 2 --moves 15x15 k=5 h8",
        ),
        (
            &["--moves=classic b2 first=O"],
            "--players 2 --moves classic b2 first=O",
        ),
        (&["--moves=B2, a1"], "--players 2 --moves classic b2 a1"),
        (
            &["--moves=classic 5 1"],
            "--players 2 --moves classic b2 a1",
        ),
        (
            &["--moves=7x6 k=4 c3", "--game=7x6"],
            "--players 2 --moves 7x6 k=4 c3",
        ),
        (
            &["--moves=c3", "--game=7×6"],
            "--players 2 --moves 7x6 k=5 c3",
        ),
        (
            &["--moves=h8", "--game=Gomoku", "--k=6"],
            "--players 2 --moves 15x15 k=6 h8",
        ),
    ] {
        let output = quiet(CLI.run(&[flags, &["--players=2"]].concat(), b""));
        assert_eq!(resume_flags(&output).join(" "), resumed);
        assert!(!output.contains("no effect"), "{output}");
    }
}

#[test]
fn the_examples_in_the_help_work_as_they_stand() {
    let help = play("--help", "");
    let (_, line) = help.split_once("A saved game to resume").unwrap();
    let examples = Vec::from_iter(line.split('"').skip(1).step_by(2));
    assert_eq!(examples.len(), 3);
    for moves in examples {
        assert!(quiet(CLI.run(&["--players=2", "--moves", moves], b"")).contains("To resume"));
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
        ("4x3 --first x", "X wins in at most 4 moves: "),
        (
            "gomoku --moves h8,g8,i8,a15,j8,o1,k8",
            "Try l8: it blocks. Any other move loses at once.",
        ),
        (
            "gomoku --moves g8,a1,h8,a3,i8,a15",
            "it forks. X wins in at most 2 moves: f8 e8 j8.",
        ),
        (
            "gomoku --moves g8,a1,h8,a3,i8,a15,f8",
            "it blocks. X wins in 1 move: e8 j8.",
        ),
        (
            "gomoku --moves j6,e2,f8,k4,h8,f7,h9,k7,m9,o9,d10,e11,l10,j11,h12,e12,i13,e13",
            " ...\n",
        ),
        ("gomoku --moves g8,g9,h8,h9,i8", "it stops a fork."),
        (
            "ultimate --moves d4,b2,f6,h8",
            "Try e5: it takes that grid.",
        ),
        ("gomoku --first x", "Try h8. That is a guess, not a proof."),
        ("ultimate --first x", "That is a guess, not a proof."),
    ] {
        let output = play(&format!("--players 2 --game {flags}"), "hint\n");
        assert!(output.contains(hint), "{output}");
        assert!(
            output
                .lines()
                .all(|line| line.len() < 80 || line.starts_with("To resume"))
        );
    }
}

#[test]
fn bad_flags_get_a_reason_and_a_failing_status() {
    for (flags, reason) in [
        (["--game=chess", "--k=3"], "classic, ultimate, gomoku"),
        (["--game=20x3", "--k=3"], "each side is from 1 to 19"),
        (["--game=4x3", "--k=5"], "k is 5"),
        (["--moves=e5 d4", "--players=2"], "add --game"),
        (["--moves=gomoku k=6 h8", "--players=2"], "take no shape"),
        (
            ["--moves=7x6 a1", "--players=2"],
            "7x6 lacks its line length",
        ),
        (
            ["--moves=7x6 c3", "--game=7x6 k=4"],
            "7x6 lacks its line length",
        ),
        (
            ["--moves=8x8 k=4 c3", "--game=7x6"],
            "--game 7x6 disagrees with the moves, which are for 8x8 k=4",
        ),
        (
            ["--moves=15x15 k=6 c3", "--game=gomoku"],
            "--game gomoku disagrees",
        ),
        (
            ["--moves=ultimate e5", "--game=classic"],
            "--game classic disagrees with the moves, which are for ultimate",
        ),
        (
            ["--moves=7x6 k=4 a1", "--k=5"],
            "--k 5 disagrees with the moves",
        ),
        (
            ["--moves=b2 b2", "--players=2"],
            "move 2 at line 1, column 4: b2 is already taken",
        ),
        (
            ["--game=7x6 k=4", "--k=5"],
            "--k 5 disagrees with --game 7x6 k=4",
        ),
        (
            ["--game=7x6 k=4", "--moves=1. a1 3. b2"],
            "a move may be lost",
        ),
        (
            ["--game=4x3", "--moves=a1 e1"],
            "move 2 at line 1, column 4: e1 is off the board",
        ),
        (
            ["--game=4x3", "--moves=5 1"],
            "move 1 at line 1, column 1: a cell is a column",
        ),
        (
            ["--game=4x3", "--moves=4x4 k=3 a1"],
            "which are for 4x4 k=3",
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

#[test]
fn ultimate_shows_its_grids_numbers_and_takes_a_squares_number() {
    let output = play(
        "--game ultimate --players 2 --first x",
        "5\ne5\n3\n0\nhelp\n",
    );
    assert!(output.contains("---(4)---+---(5)---+---(6)---"));
    assert!(output.contains("You may choose the grid") && output.contains("numbered 1 to 9"));
    assert_eq!(
        output
            .matches("Your move chooses your opponent's grid")
            .count(),
        2
    );
    assert_eq!(resume_flags(&output).last(), Some(&"ultimate e5 f4"));
}

#[test]
fn against_the_computer_the_board_is_drawn_once_a_turn_with_its_move() {
    for (game, header) in [("gomoku", "    a  b  c"), ("ultimate", "   a  b  c ")] {
        let output = play(
            &format!("--game {game} --players 1 --first x --level easy"),
            "e5\n",
        );
        assert_eq!(output.matches(header).count(), 2, "{output}");
        let (_, last) = output.rsplit_once(header).unwrap();
        let (board, news) = last.split_once("The computer (O) plays ").unwrap();
        let (_, played) = resume_flags(&output)
            .last()
            .unwrap()
            .rsplit_once(' ')
            .unwrap();
        assert!(
            board.contains("[O]") && news.starts_with(played),
            "{output}"
        );
    }
}

#[test]
fn q_quits_and_new_starts_again() {
    let output = play("--game 7x6 --players 2 --first x", "a1\nnew\nb2\nq\nc3\n");
    let resumed = output
        .lines()
        .filter_map(|line| line.split_once("--moves "));
    assert!(
        resumed
            .map(|(_, moves)| moves)
            .eq([r#""7x6 k=5 a1""#, r#""7x6 k=5 b2""#]),
        "{output}"
    );
}

#[test]
fn the_help_fits_the_terminal() {
    let help = play("--help", "");
    assert!(
        help.contains("--game") && help.lines().all(|line| line.len() <= 80),
        "{help}"
    );
}
