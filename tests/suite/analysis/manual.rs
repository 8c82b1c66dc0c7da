//! The two recipes in the manual of `Analysis`, over whole games.

use fastrand::Rng;
use tictactoe_core::{Level, Outcome, Playable, mnk, ultimate};

use crate::support::classic::BOARDS;
use crate::support::games::{game_at, random_game};
use crate::support::minimax::search;
use crate::support::mnk::*;
use crate::support::model::other;

const NODES: u32 = 20_000;

/// As in the manual.
fn is_blunder<P: Playable>(position: P, played: P::Move) -> bool {
    let Some(mover) = position.turn() else {
        return false;
    };
    let loses = |place: P::Move| {
        position
            .play(place)
            .is_ok_and(|next| next.analyze(NODES).score_for(mover) == -100)
    };
    loses(played) && !position.analyze(NODES).best_moves().into_iter().any(loses)
}

#[test]
fn a_3x3_blunder_is_a_move_that_loses_a_game_that_was_not_lost() {
    for (&at, &board) in BOARDS.iter() {
        let is_lost = |next| search(next, 9).0.0 == Some(other(at.next_mark()));
        let was_lost = is_lost(at);
        for square in board.legal_moves() {
            assert_eq!(
                is_blunder(board, square),
                !was_lost && is_lost(at.after(square.index()))
            );
        }
    }
}

#[test]
fn over_whole_games_the_blunders_are_never_the_moves_of_the_search() {
    /// The search plays a beginner. Tells how many blunders the beginner made.
    fn review<P: Playable>(mut position: P, rng: &mut Rng) -> usize {
        let (searcher, mut blunders) = (position.turn(), 0);
        while position.turn().is_some() {
            let best = rng.choice(position.analyze(NODES).best_moves()).unwrap();
            assert!(!is_blunder(position, best), "{best} on {position}");
            let played = if position.turn() == searcher {
                best
            } else {
                rng.choice(position.candidates(Level::Easy)).unwrap()
            };
            blunders += usize::from(is_blunder(position, played));
            position = position.play(played).unwrap();
        }
        blunders
    }
    let mut rng = Rng::with_seed(1);
    let gomoku: usize = (0..8)
        .map(|_| review(random_opening(&mut rng), &mut rng))
        .sum();
    let grids: usize = (0..4)
        .map(|_| review(ultimate::Board::new(), &mut rng))
        .sum();
    assert!(gomoku > 0 && grids > 0, "{gomoku} and {grids}");
}

#[test]
fn no_move_is_a_blunder_in_a_game_that_is_already_lost() {
    let game = game_of("15x15 k=5 h8 i7 h9 h7 g7 i9 g8 i8 i10 j11 g6");
    assert!(
        game.legal_moves()
            .iter()
            .all(|cell| !is_blunder(game, cell))
    );
}

/// A budget that proves the mover's win where one node fewer does not, if `NODES` prove it.
fn smallest_proving_budget<P: Playable>(position: P) -> Option<u32> {
    let mover = position.turn()?;
    let proves = |nodes| position.analyze(nodes).score_for(mover) == 100;
    let budgets = Vec::from_iter(0..NODES);
    proves(NODES).then(|| budgets.partition_point(|&nodes| !proves(nodes)) as u32)
}

/// From the smallest proof, checks that every reply is proved lost again, and plays on
/// against the one that lasts longest. Tells whether there was a win to finish.
fn finish<P: Playable>(start: P) -> bool {
    let Some(nodes) = smallest_proving_budget(start) else {
        return false;
    };
    let win = start.turn().map(Outcome::Win);
    let (mut position, mut analysis) = (start, start.analyze(nodes));
    loop {
        position = position.play(analysis.line().next().unwrap()).unwrap();
        let after_each_reply = position.legal_moves().into_iter().map(|reply| {
            let next = position.play(reply).unwrap();
            // It should need no stopping. This is so that a fault fails and does not hang.
            let mut questions = 0..40_000;
            let analysis = next.analyze_until(|| questions.next().is_none());
            assert_eq!(analysis.proven(), win, "{next}, from {start} with {nodes}");
            (next, analysis)
        });
        match after_each_reply.max_by_key(|(_, analysis)| analysis.plies()) {
            Some(longest) => (position, analysis) = longest,
            None => break,
        }
    }
    assert_eq!(position.outcome(), win);
    true
}

#[test]
fn analyze_until_finishes_wins_whose_next_position_needs_more_nodes() {
    assert!(finish(game_of("15x15 k=5 h2 g3 i2 i1 j1 k3 j3 k1")));
    assert!(finish(game_of("7x6 k=4 g4 f2 f3 g3 g1")));
}

#[test]
fn analyze_until_finishes_the_first_proven_win_of_seeded_games() {
    let mut rng = Rng::with_seed(1);
    let mut finished = [0; 3];
    for round in 0..12 {
        if round < 4 {
            let gomoku = game_at(Level::Medium, random_opening(&mut rng), &mut rng);
            finished[0] += usize::from(gomoku.into_iter().take(40).any(finish));
        }
        let small = random_game(mnk::Board::new(shape((7, 6, 4))), &mut rng);
        finished[1] += usize::from(small.into_iter().any(finish));
        let grids = random_game(ultimate::Board::new(), &mut rng);
        finished[2] += usize::from(grids.into_iter().skip(35).any(finish));
    }
    assert!(
        finished[0] >= 3 && finished[1] >= 10 && finished[2] >= 6,
        "{finished:?}"
    );
}
