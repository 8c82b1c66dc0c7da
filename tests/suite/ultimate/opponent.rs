use tictactoe_core::Level;
use tictactoe_core::ultimate::Board;

use crate::support::promises::{check_batches, perfect_on_a_small_stack};
use crate::support::ultimate::seeded_game;

fn last_boards(games: u64, batch: u64) -> Vec<Board> {
    (batch * games..(batch + 1) * games)
        .flat_map(|seed| seeded_game(seed).into_iter().rev().take(12))
        .map(|(_, game)| game.board())
        .collect()
}

#[test]
fn the_levels_keep_their_promises_late_in_seeded_games() {
    check_batches(|batch| last_boards(300, batch), &Level::ALL[..4], 100);
    check_batches(|batch| last_boards(25, batch), &[Level::Perfect], 5);
}

#[test]
fn perfect_runs_on_a_stack_of_256_kilobytes() {
    for (_, game) in seeded_game(1).into_iter().step_by(10) {
        assert_eq!(
            perfect_on_a_small_stack(game.board()).is_empty(),
            game.turn().is_none()
        );
    }
}
