//! A game chosen at run time, played in step with the game that it stands for.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use tictactoe_core::dynamic::{Board, Game, Kind, MoveError};
use tictactoe_core::mnk::{Cell, CellSet};
use tictactoe_core::{Level, Playable, Player, Record, mnk, ultimate};

use crate::support::mnk::{cell, shape};

/// Tries random cells by random players on both games, to past the end. `translate` gives
/// the refusal that is expected for the game's own. Tells how many kinds of refusal it met.
fn play_in_step<G>(start: G, kind: Kind, translate: impl Fn(G::Error) -> MoveError) -> usize
where
    G: Record<Board: Into<Board>> + Into<Game>,
{
    let (mut rng, mut refusals) = (Rng::with_seed(1), HashSet::new());
    assert_eq!(Board::new(kind), start.restarted(Player::X).board().into());
    for first in Player::ALL.repeat(8) {
        let (mut own, mut any) = (start.restarted(first), Game::starting_with(kind, first));
        assert_eq!(Board::starting_with(kind, first), own.board().into());
        let mut tries_after_the_end = 0..20;
        while own.turn().is_some() || tries_after_the_end.next().is_some() {
            let player = rng.choice(Player::ALL).unwrap();
            let (row, col) = (rng.usize(..=own.height()), rng.usize(..=own.width()));
            let cell = cell((row, col));
            let expected = match (own.move_at(row, col), own.outcome(), own.turn()) {
                (Some(place), _, _) => own.play_as(player, place).map_err(&translate),
                (None, Some(outcome), _) => Err(MoveError::GameOver { outcome }),
                (None, _, Some(expected)) if expected != player => {
                    Err(MoveError::WrongTurn { expected })
                }
                (None, _, _) => Err(MoveError::OffBoard { cell }),
            };
            match (any.play_as(player, cell), expected) {
                (Ok(next), Ok(expected)) => {
                    (any, own) = (next, expected);
                    assert_eq!((any.kind(), any.board().kind()), (kind, kind));
                    assert_alike(any, own);
                }
                (found, expected) => {
                    assert_eq!(found.err(), expected.err(), "{cell} on {any}");
                    refusals.extend(found.err().as_ref().map(discriminant));
                }
            }
        }
    }
    refusals.len()
}

fn assert_alike<G: Record<Board: Into<Board>> + Into<Game>>(any: Game, own: G) {
    let as_cell = |place: G::Move| cell(own.row_col(place));
    let as_cells = |moves: G::Moves| CellSet::from_iter(moves.into_iter().map(as_cell));
    assert_eq!((any, any.board()), (own.into(), own.board().into()));
    assert_eq!(
        format!("{0} {0:#}", any.board()),
        format!("{0} {0:#}", own.board())
    );
    assert_eq!((any.turn(), any.outcome()), (own.turn(), own.outcome()));
    assert_eq!(any.legal_moves(), as_cells(own.legal_moves()));
    assert_eq!(any.winning_marks(), as_cells(own.winning_marks()));
    assert_eq!(
        any.candidates(Level::Medium),
        as_cells(own.candidates(Level::Medium))
    );
    for player in Player::ALL {
        assert_eq!(any.marks(player), as_cells(own.marks(player)));
        assert_eq!(
            any.winning_moves(player),
            as_cells(own.winning_moves(player))
        );
    }
    assert_eq!(
        any.playout(|count| count / 2),
        own.playout(|count| count / 2)
    );
    for (ours, theirs) in [
        (any.analyze(200), own.analyze(200)),
        (any.analyze_until(|| true), own.analyze_until(|| true)),
    ] {
        assert_eq!(ours.best_moves(), as_cells(theirs.best_moves()));
        assert_eq!(
            (ours.plies(), ours.score_for(Player::X)),
            (theirs.plies(), theirs.score_for(Player::X))
        );
        assert!(ours.line().eq(theirs.line().map(as_cell)));
    }
}

#[test]
fn the_classic_game_is_played_alike() {
    use tictactoe_core::MoveError as Own;
    let translate = |error| match error {
        Own::GameOver { outcome } => MoveError::GameOver { outcome },
        Own::WrongTurn { expected } => MoveError::WrongTurn { expected },
        Own::Occupied { square, by } => MoveError::Occupied {
            cell: cell((square.row(), square.col())),
            by,
        },
        other => panic!("{other}"),
    };
    assert_eq!(
        play_in_step(tictactoe_core::Game::new(), Kind::Classic, translate),
        4
    );
}

#[test]
fn larger_boards_are_played_alike() {
    use mnk::MoveError as Own;
    let translate = |error: Own| {
        let same = match error {
            Own::GameOver { outcome } => MoveError::GameOver { outcome },
            Own::WrongTurn { expected } => MoveError::WrongTurn { expected },
            Own::Occupied { cell, by } => MoveError::Occupied { cell, by },
            other => panic!("{other}"),
        };
        assert_eq!(same.to_string(), error.to_string());
        same
    };
    for shape in [(3, 3, 3), (7, 6, 4), (2, 11, 3), (15, 15, 5)].map(shape) {
        assert_eq!(
            play_in_step(mnk::Game::new(shape), Kind::Mnk(shape), translate),
            4
        );
    }
}

#[test]
fn ultimate_is_played_alike() {
    use ultimate::MoveError as Own;
    let translate = |error: Own| {
        let same = match error {
            Own::GameOver { outcome } => MoveError::GameOver { outcome },
            Own::WrongTurn { expected } => MoveError::WrongTurn { expected },
            Own::WrongGrid { grid, expected } => MoveError::WrongGrid { grid, expected },
            Own::ClosedGrid { grid, outcome } => MoveError::ClosedGrid { grid, outcome },
            Own::Occupied { place, by } => {
                let cell: Cell = place.to_string().parse().unwrap();
                MoveError::Occupied { cell, by }
            }
            other => panic!("{other}"),
        };
        assert_eq!(same.to_string(), error.to_string());
        same
    };
    assert_eq!(
        play_in_step(ultimate::Game::new(), Kind::Ultimate, translate),
        6
    );
}
