//! The forced wins of gomoku that `analyze` and `Perfect` promise to find.

use fastrand::Rng;
use tictactoe_core::mnk::Board;
use tictactoe_core::{Level, Outcome, Playable, Player};

use crate::support::classic::mark;
use crate::support::games::{game_at, until_enough};
use crate::support::gomoku_model::*;
use crate::support::mnk::*;
use crate::support::model::EMPTY;

fn grid_of(board: Board) -> Grid {
    std::array::from_fn(|n| board.get(cell((n / 15, n % 15))).map_or(EMPTY, mark))
}

/// Checks that the mover's win is proved within `moves`, and that `keeps_it` holds after
/// each of `Perfect`'s moves.
fn assert_found(board: Board, moves: usize, keeps_it: impl Fn(&Grid) -> bool) {
    let analysis = board.analyze(1_000_000);
    assert_eq!(analysis.proven(), board.turn().map(Outcome::Win), "{board}");
    assert!(analysis.plies() < Some(2 * moves), "{board}");
    let mut offered = board.candidates(Level::Perfect);
    // The analysis may have a quicker win of another kind.
    if moves == 3 {
        offered |= analysis.best_moves();
    }
    for cell in offered {
        let next = board.play(cell).unwrap();
        assert!(
            next.outcome().is_some() || keeps_it(&grid_of(next)),
            "{cell} on {board}"
        );
    }
}

/// Tells which kind of win the mover has, if any: 0 in three moves, or 1 by fours.
fn check(board: Board) -> Option<usize> {
    let (grid, mover) = (grid_of(board), mark(board.turn()?));
    if wins_in_three(&grid, mover) {
        assert_found(board, 3, |next| wins_in_two_after_any_reply(next, mover));
        Some(0)
    } else if wins_by_fours(&grid, mover, 8) {
        let fours = (1..8).find(|&fours| wins_by_fours(&grid, mover, fours));
        assert_found(board, fours.unwrap_or(8) + 1, |next| {
            goes_on_by_fours(next, mover, 7)
        });
        Some(1)
    } else {
        None
    }
}

#[test]
fn seeded_games_have_no_short_win_or_run_of_fours_that_is_missed() {
    let mut rng = Rng::with_seed(1);
    let mut found = [0; 2];
    until_enough(300, |_| {
        for board in game_at(Level::Medium, random_opening(&mut rng), &mut rng)
            .into_iter()
            .take(60)
        {
            if let Some(kind) = check(board) {
                found[kind] += 1;
            }
        }
        found[0] > 80 && found[1] > 15
    });
}

#[test]
fn a_run_of_fours_fails_if_a_block_makes_a_four() {
    // f8 makes a four and an open three. But O's block at e8 makes four in column e.
    let spoilt = game_of("15x15 k=5 g8 j8 h8 e5 i8 e6 f9 e7 f10 a1 e4 o1").board();
    let rescued = game_of("15x15 k=5 g8 j8 h8 e5 i8 e6 f9 a15 f10 a1 e4 o1").board();
    let f8 = "f8".parse().unwrap();
    assert!(!goes_on_by_fours(
        &grid_of(spoilt.play(f8).unwrap()),
        'X',
        1
    ));
    assert_eq!(check(rescued), Some(0));
    assert_ne!(check(spoilt), Some(0));
}

#[test]
fn a_loss_is_proved_once_every_defence_fails() {
    // X has two open threes, and O has no four to gain time with.
    let game = game_of("15x15 k=5 f8 a1 g8 a3 h6 a15 h7 o1 h8");
    assert_eq!(game.analyze(100_000).score_for(Player::O), -100);
    // One open three can be blocked.
    let saved = game_of("15x15 k=5 g8 g9 h8 h9 i8").analyze(100_000);
    assert_eq!(saved.proven(), None);
    assert!(
        places(saved.best_moves())
            .iter()
            .all(|place| [(7, 5), (7, 9)].contains(place))
    );
}
