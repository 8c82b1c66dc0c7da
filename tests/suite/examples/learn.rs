use tictactoe_core::Level;

use crate::support::example::{Example, quiet};

#[test]
fn it_learns_to_lose_to_no_level_and_to_beat_random_moves() {
    let output = quiet(Example::build("learn").run(&[], b""));
    let rows: Vec<Vec<&str>> = output
        .lines()
        .skip(1)
        .map(|line| line.split_whitespace().collect())
        .collect();
    assert!(rows.iter().map(|row| row[0].parse()).eq(Level::ALL.map(Ok)));
    assert!(rows.iter().all(|row| row[5..] == ["0", "lost"]), "{output}");
    assert!(rows[0][1].parse::<u32>().unwrap() > 800, "{output}");
}

#[test]
fn it_ends_quietly_when_nobody_reads_its_output() {
    assert_eq!(quiet(Example::build("learn").run_unheard(&[], b"")), "");
}
