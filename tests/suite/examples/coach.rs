use std::sync::LazyLock;

use fastrand::Rng;
use tictactoe_core::{Level, ultimate};

use crate::support::cli::{CLI, endings, play};
use crate::support::example::{Example, quiet};
use crate::support::games::play_out;

static COACH: LazyLock<Example> = LazyLock::new(|| Example::build("coach"));

fn coach(game: &str) -> String {
    quiet(COACH.run(&[game], b""))
}

#[test]
fn it_prints_the_mistakes_in_the_order_of_play() {
    assert_eq!(
        coach("classic a1 b1 b2 b3 c2"),
        "Game: classic\n\
         Move 2 (O): After b1, X can force a win. O could have avoided losing with b2.\n\
         Move 4 (O): After b3, X can win at once. \
         c3 would have held out longer, but not saved the game against best play.\n\
         Move 5 (X): X could have won at once with c3. After c2, X can still force a win.\n"
    );
}

#[test]
fn the_readmes_game_has_an_open_three_that_was_not_blocked() {
    let output = coach("gomoku g8 g9 h8 h9 i8 a1");
    let expected = ["f8", "j8"].map(|block| {
        format!(
            "Game: 15x15 k=5\nMove 6 (O): After a1, X can force a win. {block} was worth a try.\n"
        )
    });
    assert!(expected.contains(&output), "{output}");
}

#[test]
fn it_says_when_it_found_none_and_which_game_it_read() {
    for (game, kind) in [
        ("classic b2 a1", "classic"),
        ("5 1 first=O", "classic"),
        ("ultimate e5 d4", "ultimate"),
        ("classic 5 1", "classic"),
        ("\u{feff}b2 a1\r\n", "classic"),
        ("9x9 k=5 e5", "9x9 k=5"),
    ] {
        let expected = format!("Game: {kind}\nNo mistake was found.\n");
        assert_eq!(coach(game), expected);
    }
}

#[test]
fn bare_moves_are_of_the_game_that_the_flag_names() {
    for (flag, kind) in [
        ("ultimate", "ultimate"),
        ("gomoku", "15x15 k=5"),
        ("9x9", "9x9 k=5"),
    ] {
        let output = quiet(COACH.run(&["--game", flag, "e5", "d4"], b""));
        assert!(output.starts_with(&format!("Game: {kind}\n")), "{output}");
    }
    let version = format!("coach {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(quiet(COACH.run(&["--version"], b"")), version);
}

#[test]
fn it_says_who_had_a_forced_win_from_the_start() {
    for (suffix, winner) in [("", "X"), (" first=O", "O")] {
        assert_eq!(
            coach(&format!("4x4 k=3 b2 a1 b3 b1 b4{suffix}")),
            format!(
                "Game: 4x4 k=3\n{winner} had a forced win from the start.\nNo mistake was found.\n"
            )
        );
    }
    // This opening throws the win away, and loses.
    let output = coach("4x3 k=3 a2 b2");
    assert!(
        !output.contains("from the start") && output.contains("Move 1 (X)"),
        "{output}"
    );
}

#[test]
fn the_game_needs_no_quotes_and_o_may_open() {
    let output = quiet(COACH.run(&["classic", "a1", "c3", "first=O"], b""));
    assert!(output.contains("Move 2 (X): After c3, O can"), "{output}");
}

/// The games in the commands that `tictactoe` printed for reviewing.
fn games_to_review(output: &str) -> Vec<&str> {
    let command = "To review: cargo run --example coach -- \"";
    let games = output.lines().filter_map(|line| line.strip_prefix(command));
    games.map(|game| game.strip_suffix('"').unwrap()).collect()
}

#[test]
fn it_reviews_what_the_terminal_game_prints_for_every_kind_and_opener() {
    let ultimate = play_out(
        ultimate::Game::new(),
        [Level::Hard, Level::Random],
        &mut Rng::with_seed(1),
    );
    for (flag, kind, moves) in [
        ("classic", "classic", "a1 a2 b1 b2 c1"),
        ("classic", "classic", "a1 b1 c1 b2 a2 c2 b3 a3 c3"),
        ("3x3", "3x3 k=3", "a1 a2 b1 b2 c1"),
        ("7x6 --k 3", "7x6 k=3", "a1 a2 b1 b2 c1"),
        ("gomoku", "15x15 k=5", "h8 a1 i8 a15 j8 o1 k8 o15 l8"),
        ("ultimate", "ultimate", &ultimate.to_string()),
    ] {
        for (first, suffix) in [("x", ""), ("o", " first=O")] {
            let flags = format!("--game {flag} --players 2 --first {first}");
            let output = play(&flags, moves.replace(' ', "\n"));
            assert_eq!(endings(&output).len(), 1, "{output}");
            let games = games_to_review(&output);
            assert_eq!(games, [format!("{kind} {moves}{suffix}")]);
            assert!(coach(games[0]).starts_with(&format!("Game: {kind}\n")));
        }
    }
}

#[test]
fn the_terminal_game_offers_each_finished_game_and_no_other() {
    let input = "1 4 2 5 3 undo 9 6 y 5 quit".replace(' ', "\n");
    assert_eq!(
        games_to_review(&play("--players 2 --first x", input)),
        ["classic a1 a2 b1 b2 c1", "classic a1 a2 b1 b2 c3 c2"]
    );
}

#[test]
fn a_bad_game_gets_its_error_and_a_failing_status() {
    for (game, cause) in [
        ("gomoku h8 h8", "h8 is already taken"),
        ("classic b2 d1", "d1 is off the board"),
        ("5 1 5", "move 3"),
        ("e5 d4", "add --game"),
        ("gomuku h8", "a game starts with its kind"),
        ("ultimate 1. e5 d4 2. a1 b2 0-1", "the result of the game"),
        ("XX./.../... 5", "in the start position: X has 2 marks"),
        ("XO../..../.... b2", "put k= after the rows"),
        ("", "no moves"),
        ("\u{feff}\r\n", "no moves"),
        ("\u{feff}first=O", "no moves"),
    ] {
        let output = COACH.run(&[game], b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "{game}: {message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

#[test]
fn it_ends_quietly_when_nobody_reads_its_output() {
    assert_eq!(quiet(COACH.run_unheard(&["classic a1 c3"], b"")), "");
}

#[test]
fn it_reviews_only_the_moves_played_from_a_position() {
    let flags = ["--players=2", "--moves=XO../..../.... k=3"];
    let output = quiet(CLI.run(&flags, b"b2\nd1\nc3\n"));
    let games = games_to_review(&output);
    assert_eq!(games, ["XO../..../.... k=3 b2 d1 c3"]);
    let report = coach(games[0]);
    assert!(
        report.contains("\nMove 2 (O): After d1, X can win at once."),
        "{report}"
    );
    assert_eq!(report.matches("Move ").count(), 1);
}

#[test]
fn for_a_position_alone_it_gives_a_hint_or_the_outcome() {
    let start = "Game: classic\nThis position has no moves to review.\n";
    assert_eq!(
        coach("XX./OO./..."),
        format!("{start}X is to move. Try c1: it wins at once.\n")
    );
    assert_eq!(
        coach("XXX/OO./..."),
        format!("{start}The game is over: X wins.\n")
    );
}

#[test]
fn a_line_length_without_a_size_is_refused() {
    for game in ["5 1 9", "ultimate e5"] {
        let output = COACH.run(&["--k", "4", game], b"");
        assert!(String::from_utf8_lossy(&output.stderr).contains("it needs a size"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
    assert!(quiet(COACH.run(&["--k", "4", "7x6 k=4 c3"], b"")).starts_with("Game: 7x6 k=4"));
}

#[test]
fn a_closed_pipe_causes_no_panic() {
    quiet(COACH.run_unheard(&["gomoku g8 g9 h8 h9 i8 a1"], b""));
    assert_eq!(COACH.status_with_errors_unheard(&["5 5"]), Some(1));
}
