//! Proofs on boards that are too large for a plain minimax.

use fastrand::Rng;
use tictactoe_core::mnk::{Board, Cell};
use tictactoe_core::{Level, Outcome, Playable, Player, ultimate};

use crate::support::analysis::assert_consistent;
use crate::support::games::{game_at, random_game, until_enough};
use crate::support::mask_solver::MaskSolver;
use crate::support::mnk::*;
use crate::support::stack::on_a_small_stack;
use crate::support::ultimate::seeded_game;

/// X wins by a run of about 30 fours.
const LONG_RUN: &str = "15x15 k=5 j6 e2 f8 k4 h8 f7 h9 k7 m9 o9 d10 e11 l10 j11 h12 e12 i13 e13";

fn wins(solver: &mut MaskSolver, board: Board, winner: Player, plies: usize) -> bool {
    let bit = |cell: Cell| 1_u64 << (cell.row() * board.width() + cell.col());
    let [attacker, defender] =
        [winner, !winner].map(|player| board.marks(player).iter().map(bit).sum());
    solver.wins(attacker, defender, plies)
}

#[test]
fn an_independent_solver_confirms_the_wins_on_middle_sized_boards() {
    let mut rng = Rng::with_seed(1);
    let mut long_wins = 0;
    for size in [(5, 5, 4), (6, 5, 4), (7, 6, 4), (8, 8, 5), (10, 3, 3)] {
        let mut solver = MaskSolver::new(size);
        for board in (0..8).flat_map(|_| random_game(Board::new(shape(size)), &mut rng)) {
            for nodes in [30, 1000, 30_000] {
                let analysis = board.analyze(nodes);
                assert_consistent(board, analysis);
                let (Some(Outcome::Win(winner)), Some(plies @ ..=9)) =
                    (analysis.proven(), analysis.plies())
                else {
                    continue;
                };
                assert!(
                    wins(&mut solver, board, winner, plies),
                    "{board} with {nodes}"
                );
                for cell in analysis.best_moves() {
                    let next = board.play(cell).unwrap();
                    assert!(
                        wins(&mut solver, next, winner, plies - 1),
                        "{cell} on {board}"
                    );
                }
                // The nodes that are left are enough to shorten a win that is nearly over.
                if nodes == 30_000 && (2..=7).contains(&plies) {
                    assert!(!wins(&mut solver, board, winner, plies - 2), "{board}");
                }
                long_wins += usize::from(plies >= 6);
            }
        }
    }
    assert!(long_wins > 100, "{long_wins}");
}

#[test]
fn an_independent_solver_confirms_the_draws_on_middle_sized_boards() {
    let mut rng = Rng::with_seed(1);
    let (sizes, mut draws) = ([(5, 5, 4), (6, 6, 5), (7, 4, 4)], 0);
    until_enough(300, |round| {
        let size = sizes[round as usize % sizes.len()];
        let mut solver = MaskSolver::new(size);
        for board in random_game(Board::new(shape(size)), &mut rng) {
            let (free, analysis) = (board.legal_moves().len(), board.analyze(30_000));
            if (8..=13).contains(&free) && analysis.proven() == Some(Outcome::Draw) {
                let mover = board.turn().unwrap();
                assert!(!wins(&mut solver, board, mover, free | 1), "{board}");
                for cell in analysis.best_moves() {
                    let next = board.play(cell).unwrap();
                    assert!(
                        !wins(&mut solver, next, !mover, free | 1),
                        "{cell} on {board}"
                    );
                }
                draws += 1;
            }
        }
        draws > 40
    });
}

#[test]
fn every_line_replays_through_the_rules_at_any_budget() {
    fn wins_among<P: Playable>(positions: Vec<P>) -> usize {
        let mut wins = 0;
        for position in positions {
            for nodes in [0, 7, 60, 500, 4000] {
                let analysis = position.analyze(nodes);
                assert_consistent(position, analysis);
                wins += usize::from(analysis.plies() > Some(3));
            }
        }
        wins
    }
    let mut rng = Rng::with_seed(1);
    let (mut gomoku, mut grids) = (0, 0);
    for _ in 0..12 {
        let mut game = game_at(Level::Medium, random_opening(&mut rng), &mut rng);
        game.truncate(50);
        gomoku += wins_among(game);
        grids += wins_among(random_game(ultimate::Board::new(), &mut rng));
    }
    assert!(gomoku > 100 && grids > 30, "{gomoku} and {grids}");
}

#[test]
fn a_quick_win_beats_a_slow_one_against_every_reply() {
    fn assert_wins(board: Board, moves: usize) {
        assert!(moves > 0, "{board}");
        for cell in board.analyze(20_000).best_moves() {
            let next = board.play(cell).unwrap();
            assert_eq!(
                next.turn().is_none(),
                next.outcome() == Some(Outcome::Win(Player::X))
            );
            for reply in next.legal_moves() {
                assert_wins(next.play(reply).unwrap(), moves - 1);
            }
        }
    }
    assert_wins(game_of("6x5 k=4 d3 d4").board(), 4);
}

#[test]
fn a_long_run_of_fours_and_a_quiet_move_are_proved() {
    for text in [LONG_RUN, "15x15 k=5 g6 f5 h7 g7 f8 j7 h8 g8 i8 h10 h9 j10"] {
        let game = game_of(text);
        let analysis = on_a_small_stack(move || game.analyze(1_000_000));
        assert_eq!(analysis.proven(), Some(Outcome::Win(Player::X)), "{text}");
        assert_consistent(game, analysis);
    }
}

#[test]
fn analysis_runs_on_a_stack_of_256_kilobytes() {
    for text in [
        "4x4 k=4",
        "6x6 k=4",
        "19x19 k=5 j10 k11 j11",
        "19x19 k=9 j10",
        "19x19 k=2",
        "19x19 k=1",
    ] {
        assert!(
            !on_a_small_stack(move || game_of(text).analyze(100_000))
                .best_moves()
                .is_empty()
        );
    }
    let (_, game) = seeded_game(1)[35];
    assert!(
        !on_a_small_stack(move || game.analyze(100_000))
            .best_moves()
            .is_empty()
    );
}
