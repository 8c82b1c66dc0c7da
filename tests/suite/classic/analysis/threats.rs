use tictactoe_core::{Board, Player};

use crate::support::classic::*;
use crate::support::model::{EMPTY, Position};

#[test]
fn winning_moves_and_forks_are_the_models() {
    for (&at, &board) in BOARDS.iter() {
        for side in PLAYERS {
            let wins = at.winning_cells(mark(side));
            let is_fork = |cell: &usize| {
                let after = at.with(*cell, mark(side)).winning_cells(mark(side));
                !wins.contains(cell) && after.iter().filter(|new| !wins.contains(new)).count() >= 2
            };
            let forks: Vec<_> = at.moves().into_iter().filter(is_fork).collect();
            assert_eq!(
                indices(board.winning_moves(side)),
                wins,
                "{side} on {board}"
            );
            assert_eq!(indices(board.forks(side)), forks, "{side} on {board}");
        }
    }
}

#[test]
fn a_player_can_win_if_a_won_position_lies_ahead() {
    // Worked backwards, from the fullest positions.
    let mut positions: Vec<Position> = BOARDS.keys().copied().collect();
    positions.sort_by_key(|at| at.count(EMPTY));
    for side in PLAYERS {
        let mut hopeful = std::collections::HashSet::new();
        for &at in &positions {
            let has_hope = at.winner() == Some(mark(side))
                || at
                    .moves()
                    .iter()
                    .any(|&cell| hopeful.contains(&at.after(cell)));
            hopeful.extend(has_hope.then_some(at));
            assert_eq!(BOARDS[&at].can_win(side), has_hope, "{side} on {at:?}");
        }
    }
    let is_dead =
        |board: &Board| board.turn().is_some() && !PLAYERS.iter().any(|&side| board.can_win(side));
    let by_x = Board::all().filter(|board| board.first_player() == Player::X);
    assert_eq!(by_x.filter(is_dead).count(), 120);
    assert!(is_dead(&".OX/X.O/OX.".parse().unwrap()));
}
