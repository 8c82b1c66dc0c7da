//! A proof is never wrong, and a million nodes prove what the manual says.

use fastrand::Rng;
use tictactoe_core::{Analysis, Outcome, Playable, mnk};

use crate::support::analysis::assert_consistent;
use crate::support::classic::{BOARDS, player};
use crate::support::distances::{Distances, Model};
use crate::support::games::random_game;
use crate::support::minimax::search;
use crate::support::mnk::*;
use crate::support::mnk_model::{Place, Position};
use crate::support::model::EMPTY;
use crate::support::ultimate::endings;

const BUDGETS: [u32; 9] = [0, 1, 3, 10, 30, 100, 1000, 10_000, 1_000_000];

/// Checks `position`, which the model calls `at`, with each budget and with none.
fn check<P: Playable, M: Model>(
    position: P,
    at: &M,
    truth: &Distances<M>,
    budgets: &[u32],
    place_of: impl Fn(P::Move) -> Place,
) {
    let check_one = |analysis: Analysis<P::Moves>, is_exact: bool| {
        assert_consistent(position, analysis);
        let Some(proven) = analysis.proven() else {
            return assert!(!is_exact, "{position}");
        };
        let mut after_best = analysis
            .best_moves()
            .into_iter()
            .map(|place| truth.of(&at.after(place_of(place))));
        let Some((winner, quickest)) = truth.of(at) else {
            return assert!(
                proven == Outcome::Draw && after_best.all(|win| win.is_none()),
                "{position}"
            );
        };
        let plies = analysis.plies().unwrap();
        assert_eq!(proven, Outcome::Win(player(winner)), "{position}");
        assert!(quickest <= plies, "{position}");
        assert!(
            after_best.all(|win| win.is_some_and(|(mark, left)| mark == winner && left < plies)),
            "{position}"
        );
        if is_exact {
            // Every move of the line is the quickest win or the longest defence.
            assert_eq!([plies, analysis.line().len()], [quickest; 2], "{position}");
            let mut at = at.clone();
            for (place, left) in analysis.line().zip((0..plies).rev()) {
                at = at.after(place_of(place));
                assert_eq!(
                    truth.of(&at),
                    Some((winner, left)),
                    "{place} in the line of {position}"
                );
            }
        }
    };
    for &nodes in budgets {
        check_one(position.analyze(nodes), nodes == 1_000_000);
    }
    if budgets == BUDGETS {
        check_one(position.analyze_until(|| false), true);
    }
}

fn check_mnk(at: &Position, truth: &Distances<Position>, budgets: &[u32]) {
    check(board_of(at).unwrap(), at, truth, budgets, |cell| {
        (cell.row(), cell.col())
    });
}

#[test]
fn every_3x3_position_is_proved_exactly_with_any_budget() {
    for (&at, &board) in BOARDS.iter() {
        let ((winner, plies), moves) = search(at, 9);
        let analysis = board.analyze(0);
        assert_consistent(board, analysis);
        assert_eq!(
            analysis.proven(),
            Some(winner.map(player).map_or(Outcome::Draw, Outcome::Win))
        );
        assert_eq!(
            (analysis.plies(), analysis.line().len()),
            (winner.and(Some(plies)), plies)
        );
        assert!(
            analysis
                .best_moves()
                .iter()
                .map(|square| square.index())
                .eq(moves)
        );
        // The rest of the line is that of the next board, which has its own turn here.
        if let Some(first) = analysis.line().next() {
            assert!(
                analysis
                    .line()
                    .skip(1)
                    .eq(board.play(first).unwrap().analyze(0).line())
            );
        }
        assert_eq!(board.analyze_until(|| true), analysis);
    }
}

#[test]
fn proofs_agree_with_a_plain_minimax_on_every_position_of_4x3() {
    let truth = Distances::from(&Position::start((4, 3, 3), 'X'));
    truth
        .positions()
        .for_each(|at| check_mnk(at, &truth, &[10, 1_000_000]));
}

#[test]
fn proofs_agree_with_a_plain_minimax_on_whole_small_shapes() {
    for size in [(3, 3, 3), (3, 3, 2), (9, 1, 3), (2, 2, 1), (2, 4, 3)] {
        let truth = Distances::from(&Position::start(size, 'O'));
        truth
            .positions()
            .for_each(|at| check_mnk(at, &truth, &BUDGETS));
    }
}

#[test]
fn proofs_agree_with_a_plain_minimax_on_endings() {
    let mut rng = Rng::with_seed(1);
    for size in [
        (4, 4, 3),
        (4, 4, 4),
        (5, 4, 4),
        (8, 2, 3),
        (6, 6, 5),
        (7, 7, 6),
        (19, 3, 7),
    ] {
        for _ in 0..5 {
            let truth = Distances::from(&seeded_position(size, size.0 * size.1 - 9, &mut rng));
            let early = truth
                .positions()
                .filter(|at| at.places_with(EMPTY).len() >= 7);
            early.for_each(|at| check_mnk(at, &truth, &BUDGETS));
        }
    }
}

#[test]
fn proofs_agree_with_a_plain_minimax_on_ultimate_endings() {
    let mut checked = 0;
    for (at, game) in endings() {
        check(game, &at, &Distances::from(&at), &BUDGETS, |place| {
            (place.grid.index(), place.square.index())
        });
        checked += 1;
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn a_million_nodes_prove_every_shape_of_up_to_16_cells() {
    let mut rng = Rng::with_seed(1);
    for (width, height) in
        (1..=16).flat_map(|width| (1..=16 / width).map(move |height| (width, height)))
    {
        for k in 1..=width.max(height).min(6) {
            for board in random_game(mnk::Board::new(shape((width, height, k))), &mut rng) {
                assert!(board.analyze(1_000_000).proven().is_some(), "{board}");
            }
        }
    }
}
