//! `analyze` in every game: a proof is never wrong, and a million nodes prove what the manual says.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe_core::{Level, Outcome, Playable, Player, mnk, ultimate};

use crate::support::classic::{BOARDS, player};
use crate::support::games::{game_at, random_game};
use crate::support::minimax::search;
use crate::support::mnk::*;
use crate::support::mnk_model::{Position, minimax};
use crate::support::model::EMPTY;
use crate::support::promises::on_a_small_stack;
use crate::support::ultimate::{move_at, outcome_of, seeded_game};
use crate::support::ultimate_model::{self, DRAWN};

const BUDGETS: [u32; 8] = [0, 1, 3, 10, 30, 100, 1000, 1_000_000];

fn outcome(winner: Option<char>) -> Outcome {
    winner.map(player).map_or(Outcome::Draw, Outcome::Win)
}

/// `truth` is the outcome of perfect play, and `truth_after` that after a move.
fn check<P: Playable>(
    position: P,
    budgets: &[u32],
    truth: Outcome,
    truth_after: impl Fn(P::Move) -> Outcome,
) {
    for &nodes in budgets {
        let analysis = position.analyze(nodes);
        let (best, score) = (analysis.best_moves(), analysis.score_for(Player::X));
        assert_eq!(best & position.legal_moves(), best);
        assert_eq!(best == P::Moves::default(), position.turn().is_none());
        assert_eq!(analysis.score_for(Player::O), -score);
        let Some(proven) = analysis.proven() else {
            assert!(
                nodes < 1_000_000 && score.abs() < 100,
                "{position} with {nodes}"
            );
            continue;
        };
        assert_eq!(proven, truth, "{position} with {nodes}");
        assert_eq!(
            score,
            truth
                .winner()
                .map_or(0, |winner| if winner == Player::X { 100 } else { -100 })
        );
        assert!(
            best.into_iter().all(|place| truth_after(place) == truth),
            "{position} with {nodes}"
        );
    }
}

fn check_mnk(at: &Position, values: &HashMap<Position, Option<char>>, budgets: &[u32]) {
    let after = |cell: mnk::Cell| outcome(values[&at.after((cell.row(), cell.col()))]);
    check(board_of(at).unwrap(), budgets, outcome(values[at]), after);
}

#[test]
fn every_3x3_position_is_proved_with_any_budget() {
    for (&at, &board) in BOARDS.iter() {
        let ((winner, _), moves) = search(at, 9);
        let analysis = board.analyze(0);
        assert_eq!(analysis.proven(), Some(outcome(winner)));
        assert!(
            analysis
                .best_moves()
                .iter()
                .map(|square| square.index())
                .eq(moves)
        );
    }
}

#[test]
fn proofs_agree_with_a_plain_minimax_on_whole_small_shapes() {
    for at in FOUR_BY_THREE.keys() {
        check_mnk(at, &FOUR_BY_THREE, &[10, 1_000_000]);
    }
    for size in [(3, 3, 3), (3, 3, 2), (9, 1, 3), (2, 2, 1), (2, 4, 3)] {
        let values = minimax(Position::start(size, 'O'));
        values
            .keys()
            .for_each(|at| check_mnk(at, &values, &BUDGETS));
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
            let values = minimax(seeded_position(size, size.0 * size.1 - 9, &mut rng));
            let early = values.keys().filter(|at| at.places_with(EMPTY).len() >= 7);
            early.for_each(|at| check_mnk(at, &values, &BUDGETS));
        }
    }
}

fn ultimate_minimax(at: ultimate_model::Position) -> char {
    let mut best = None;
    for place in at.moves() {
        match ultimate_minimax(at.after(place)) {
            winner if winner == at.mover => return winner,
            ending if best != Some(DRAWN) => best = Some(ending),
            _ => {}
        }
    }
    best.unwrap_or_else(|| at.ending())
}

#[test]
fn proofs_agree_with_a_plain_minimax_on_ultimate_endings() {
    let mut checked = 0;
    for (at, game) in (0..60).flat_map(seeded_game) {
        let free_choice = ultimate_model::Position {
            sent_to: None,
            ..at
        };
        if free_choice.moves().len() <= 10 {
            let truth = |at| outcome_of(ultimate_minimax(at)).unwrap();
            let after = HashMap::<_, _>::from_iter(
                at.moves()
                    .into_iter()
                    .map(|place| (move_at(place), truth(at.after(place)))),
            );
            check(game, &BUDGETS, truth(at), |place| after[&place]);
            checked += 1;
        }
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

/// Follows `best_moves` from each proven win, against the analysis itself and against random moves.
fn finish_wins<P: Playable>(positions: &[P], nodes: u32, rng: &mut Rng) -> usize {
    let mut wins = 0;
    for &start in positions {
        let Some(winner) = start
            .turn()
            .filter(|&mover| start.analyze(nodes).score_for(mover) == 100)
        else {
            continue;
        };
        wins += 1;
        let mut position = start;
        while let Some(mover) = position.turn() {
            let moves = match (mover == winner, wins % 3) {
                (true, _) => position.analyze(nodes).best_moves(),
                (false, 0) => position.candidates(Level::Medium),
                (false, _) => position.analyze(5 * nodes).best_moves(),
            };
            position = position.play(rng.choice(moves).unwrap()).unwrap();
        }
        assert_eq!(
            position.outcome(),
            Some(Outcome::Win(winner)),
            "{start} with {nodes}"
        );
    }
    wins
}

#[test]
fn following_the_best_moves_finishes_a_proven_win() {
    let mut rng = Rng::with_seed(1);
    for nodes in [30, 300, 3000] {
        let (mut gomoku, mut small, mut grids) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..10 {
            gomoku.extend(game_at(Level::Medium, random_opening(&mut rng), &mut rng));
            small.extend(random_game(mnk::Board::new(shape((6, 5, 4))), &mut rng));
            grids.extend(random_game(ultimate::Board::new(), &mut rng));
        }
        let wins = [
            finish_wins(&gomoku, nodes, &mut rng),
            finish_wins(&small, nodes, &mut rng),
            finish_wins(&grids, nodes, &mut rng),
        ];
        assert!(wins.iter().all(|&count| count >= 15), "{wins:?}");
    }
}

#[test]
fn a_guess_favours_the_player_who_is_ahead() {
    fn assert_favours_x(position: impl Playable) {
        for nodes in [0, 100, 10_000] {
            let score = position.analyze(nodes).score_for(Player::X);
            assert!(
                (10..100).contains(&score),
                "{position} with {nodes}: {score}"
            );
        }
    }
    // X has marks together in the middle, or a grid.
    assert_favours_x(game_of("15x15 k=5 h8 a1 i9"));
    assert_favours_x("e4 e2 e6 e8 e5".parse::<ultimate::Game>().unwrap());
    assert_eq!(
        places(mnk::Board::new(mnk::Shape::GOMOKU).analyze(0).best_moves()),
        [(7, 7)]
    );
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
