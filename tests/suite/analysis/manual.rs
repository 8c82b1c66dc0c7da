//! The manual's way to finish a proven win, over whole games.

use fastrand::Rng;
use tictactoe_core::{Level, Outcome, Playable, mnk, ultimate};

use crate::support::games::{game_at, random_game};
use crate::support::mnk::{game_of, random_opening, shape};

/// The wins that are played to the end are those that these nodes prove.
const FINISHING_NODES: u32 = 20_000;

/// A budget that proves the mover's win where one node fewer does not, if `FINISHING_NODES` prove it.
fn smallest_proving_budget<P: Playable>(position: P) -> Option<u32> {
    let mover = position.turn()?;
    let proves = |nodes| position.analyze(nodes).score_for(mover) == 100;
    let budgets = Vec::from_iter(0..FINISHING_NODES);
    proves(FINISHING_NODES).then(|| budgets.partition_point(|&nodes| !proves(nodes)) as u32)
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
