//! Runs the terminal game.

use std::sync::LazyLock;

use super::example::{Example, quiet};

pub static CLI: LazyLock<Example> = LazyLock::new(|| Example::build("tictactoe"));

pub fn play(flags: &str, input: impl AsRef<[u8]>) -> String {
    quiet(CLI.run(
        &flags.split_whitespace().collect::<Vec<_>>(),
        input.as_ref(),
    ))
}

pub fn endings(output: &str) -> Vec<&str> {
    output
        .lines()
        .filter(|line| ["X wins!", "O wins!", "It's a draw."].contains(line))
        .collect()
}

/// The flags that the game printed for resuming, as a shell would split them.
pub fn resume_flags(output: &str) -> Vec<&str> {
    let (_, line) = output
        .split_once("To resume: cargo run --example tictactoe -- ")
        .unwrap();
    let (flags, moves) = line.split_once('"').unwrap();
    flags
        .split_whitespace()
        .chain([moves.trim_end().strip_suffix('"').unwrap()])
        .collect()
}
