use crate::support::example::{Example, quiet};

#[test]
fn it_asks_again_plays_to_the_end_and_stops_with_its_input() {
    let minimal = Example::build("minimal");
    let output = quiet(minimal.run(&[], b"\xef\xbb\xbf1\r\nten\n\xff\n1\n4\n2\n5\n3\n"));
    assert_eq!(output.matches("Try again").count(), 3);
    assert!(
        output.contains("square 1 is already taken by X")
            && output.ends_with("Game over: X wins.\n")
    );
    assert!(quiet(minimal.run(&[], b"5\n")).ends_with("O to move (1 to 9):\n"));
}

#[test]
fn it_stops_at_a_line_over_its_limit() {
    let output = Example::build("minimal").run(&[], &vec![b'5'; 10_000_000]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("1,024 bytes"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    quiet(Example::build("minimal").run_unheard(&[], &b"0\n".repeat(10_000)));
}
