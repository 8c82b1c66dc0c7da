//! The strategies catch planted faults at proptest's default settings, and shrink them fully.

use proptest::strategy::Strategy;
use tictactoe_core::{Board, Outcome, Player, Square, strategies};

use crate::support::classic::*;
use crate::support::faulty::{Fault, FaultyGame, accepts};
use crate::support::model::{EMPTY, Position};
use crate::support::sampling::default_run;

/// Checks that 99 of 100 runs fail, each with a case whose size is `minimum`.
fn assert_caught<S: Strategy>(
    fault: Fault,
    strategy: S,
    fails: impl Fn(Fault, S::Value) -> bool,
    size: impl Fn(&S::Value) -> usize,
    minimum: usize,
) {
    assert!(default_run(&strategy, 0, |case| fails(Fault::None, case)).is_none());
    let runs = (0..100).filter_map(|seed| default_run(&strategy, seed, |case| fails(fault, case)));
    let cases: Vec<_> = runs.collect();
    println!("{fault:?}: caught in {} of 100 runs", cases.len());
    assert!(cases.len() >= 99);
    for case in cases {
        assert_eq!(size(&case), minimum, "{fault:?}: {case:?}");
    }
}

fn ending(board: Board) -> Option<char> {
    board
        .outcome()
        .map(|outcome| Outcome::winner(outcome).map_or('=', mark))
}

fn game_at(fault: Fault, board: Board) -> FaultyGame {
    let at = position(board);
    FaultyGame {
        fault,
        at,
        mover: at.next_mark(),
    }
}

#[test]
fn attempts_catch_every_fault_in_play() {
    let differs = |fault, attempts: Vec<(Player, Square)>| {
        let (mut game, mut board) = (game_at(fault, Board::new()), Board::new());
        attempts.into_iter().any(|(side, square)| {
            let next = board.play_as(side, square);
            board = next.unwrap_or(board);
            game.try_move(mark(side), square.index()) != next.is_ok()
                || game.ending() != ending(board)
        })
    };
    for (fault, minimum) in [
        (Fault::PlaysOnAfterTheEnd, 6),
        (Fault::RefusalUsesUpTheTurn, 3),
        (Fault::MissesDoubleLines, 9),
        (Fault::MissesDraws, 9),
        (Fault::CallsANinthMoveWinADraw, 9),
        (Fault::MissesADiagonal, 5),
        (Fault::AcceptsAWrongTurn, 1),
    ] {
        assert_caught(
            fault,
            strategies::attempts(Player::X),
            differs,
            Vec::len,
            minimum,
        );
    }
}

#[test]
fn boards_catch_faults_in_rare_endings() {
    let differs = |fault, board| game_at(fault, board).ending() != ending(board);
    for (fault, minimum) in [
        (Fault::MissesDoubleLines, 9),
        (Fault::MissesDraws, 9),
        (Fault::CallsANinthMoveWinADraw, 9),
        (Fault::MissesADiagonal, 5),
    ] {
        assert_caught(
            fault,
            strategies::board(),
            differs,
            |&board| mark_count(board),
            minimum,
        );
    }
}

#[test]
fn illegal_moves_catch_faults_in_refusing() {
    let differs = |fault, (board, square): (Board, Square)| {
        let mut game = game_at(fault, board);
        let mover = game.mover;
        game.try_move(mover, square.index()) || game.mover != mover
    };
    for (fault, minimum) in [
        (Fault::PlaysOnAfterTheEnd, 5),
        (Fault::RefusalUsesUpTheTurn, 1),
    ] {
        assert_caught(
            fault,
            strategies::board_and_illegal_move(),
            differs,
            |&(board, _)| mark_count(board),
            minimum,
        );
    }
}

#[test]
fn impossible_cells_catch_each_missing_check() {
    let is_accepted = |fault, (cells, first): ([Option<Player>; 9], Player)| {
        accepts(
            fault,
            Position {
                cells: cells.map(|cell| cell.map_or(EMPTY, mark)),
                first: mark(first),
            },
        )
    };
    for (fault, minimum) in [
        (Fault::AcceptsOpenerBehind, 1),
        (Fault::AcceptsOpenerFarAhead, 2),
        (Fault::AcceptsTwoWinners, 6),
        (Fault::AcceptsPlayAfterAWin, 6),
    ] {
        assert_caught(
            fault,
            strategies::impossible_cells(),
            is_accepted,
            |(cells, _)| cells.iter().flatten().count(),
            minimum,
        );
    }
}
