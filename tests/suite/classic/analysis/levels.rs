use tictactoe_core::{Board, Level, Outcome, Player, SquareSet};

use crate::support::classic::*;
use crate::support::minimax::search;
use crate::support::model::other;

#[test]
fn each_level_equals_a_search_to_its_depth_that_blocks_when_lost() {
    for (&at, &board) in BOARDS.iter() {
        let opponent = other(at.next_mark());
        let is_lost = |&cell: &usize| !at.after(cell).winning_cells(opponent).is_empty();
        let loses_at_once = at.moves().iter().all(is_lost);
        for (level, depth) in Level::ALL.into_iter().zip([0, 1, 2, 4, 9]) {
            let expected = if depth >= 2 && loses_at_once {
                at.winning_cells(opponent)
            } else {
                search(at, depth).1
            };
            assert_eq!(indices(level.moves(board)), expected, "{level} on {board}");
            assert_eq!(indices(board.candidates(level)), expected);
            assert_eq!(expected.is_empty(), at.is_over());
        }
        assert_eq!(
            Level::Perfect.moves(board) - board.best_moves(),
            SquareSet::EMPTY
        );
    }
}

#[test]
fn every_level_from_easy_up_takes_a_win_in_one() {
    for (&at, &board) in BOARDS.iter() {
        let wins = at.winning_cells(at.next_mark());
        for level in Level::ALL
            .into_iter()
            .filter(|&level| level >= Level::Easy && !wins.is_empty())
        {
            assert_eq!(indices(level.moves(board)), wins, "{level} on {board}");
        }
    }
}

/// Every sequence of choices has a probability that is a whole number of these parts.
const CERTAIN: u128 = 2520u128.pow(9);

/// The exact chances that `level`, playing `side`, wins, draws and loses against random moves.
fn chances(board: Board, level: Level, side: Player) -> [u128; 3] {
    match board.outcome() {
        Some(Outcome::Win(winner)) if winner == side => return [CERTAIN, 0, 0],
        Some(Outcome::Draw) => return [0, CERTAIN, 0],
        Some(Outcome::Win(_)) => return [0, 0, CERTAIN],
        None => {}
    }
    let moves = if board.turn() == Some(side) {
        level.moves(board)
    } else {
        board.legal_moves()
    };
    moves.into_iter().fold([0; 3], |sum, square| {
        let after = chances(board.play(square).unwrap(), level, side);
        [0, 1, 2].map(|result| sum[result] + after[result] / moves.len() as u128)
    })
}

#[test]
fn perfect_cannot_lose_from_either_seat_against_any_line_of_play() {
    for first in PLAYERS {
        for side in PLAYERS {
            let [wins, draws, losses] = chances(Board::starting_with(first), Level::Perfect, side);
            assert_eq!((wins + draws, losses), (CERTAIN, 0));
        }
    }
}

#[test]
fn the_documented_strengths_are_the_exact_ones() {
    let row = |level| {
        let seats = PLAYERS.map(|side| chances(Board::new(), level, side));
        assert!(
            seats
                .iter()
                .all(|seat| seat.iter().sum::<u128>() == CERTAIN)
        );
        let cells = seats
            .as_flattened()
            .iter()
            .map(|&parts| format!("{:.2}", 100.0 * parts as f64 / CERTAIN as f64));
        format!(
            "/// | `{level:?}` | {} |\n",
            cells.collect::<Vec<_>>().join(" | ")
        )
    };
    let table = Level::ALL.map(row).concat();
    let docs = include_str!("../../../../src/level.rs").replace("\r\n", "\n");
    assert!(docs.contains(&table), "the table should be:\n{table}");
}
