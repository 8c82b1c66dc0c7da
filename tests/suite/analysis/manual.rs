//! The two recipes in the manual of `Analysis`, over whole games.

use fastrand::Rng;
use tictactoe_core::{Analysis, Level, Outcome, PlaceSet, Playable, mnk, ultimate};

use crate::support::classic::BOARDS;
use crate::support::distances::{Distances, Model};
use crate::support::games::{game_at, random_game};
use crate::support::mnk::*;
use crate::support::mnk_model::{Place, Position};
use crate::support::ultimate::{endings, move_at};

// From here to the first test, as in the manual.
const NODES: u32 = 100_000;

#[derive(Debug, PartialEq)]
enum Blunder {
    Surely,
    Probably,
}

fn blunder<P: Playable>(position: P, played: P::Move) -> Option<Blunder> {
    let mover = position.turn()?;
    // 1 for a proven win, -1 for a proven loss, and 0 for a draw or a guess.
    let result = |analysis: Analysis<P::Moves>| analysis.score_for(mover) / 100;
    let before = position.analyze(NODES);
    if before.best_moves().contains(played) {
        return None;
    }
    let after = position.play(played).ok()?.analyze(NODES);
    if before.proven().is_some() && after.proven().is_some() {
        return (result(after) < result(before)).then_some(Blunder::Surely);
    }
    let after_best = position.play(before.line().next()?).ok()?.analyze(NODES);
    (result(after) < result(after_best)).then_some(Blunder::Probably)
}

#[test]
fn a_3x3_move_is_a_sure_blunder_unless_it_is_safe() {
    for &board in BOARDS.values() {
        for square in board.legal_moves() {
            let expected = (!board.safe_moves().contains(square)).then_some(Blunder::Surely);
            assert_eq!(blunder(board, square), expected, "{square} on {board}");
        }
    }
}

/// Checks every move of `position`, which the model calls `at`. Tells how many were blunders.
fn check_blunders<P: Playable, M: Model>(
    position: P,
    at: &M,
    truth: &Distances<M>,
    move_of: impl Fn(Place) -> P::Move,
) -> usize {
    let winner = |at: &M| truth.of(at).map(|(winner, _)| winner);
    let mut blunders = 0;
    for place in at.moves() {
        // No move can improve on perfect play, so any change is for the worse.
        let expected = (winner(&at.after(place)) != winner(at)).then_some(Blunder::Surely);
        let played = move_of(place);
        assert_eq!(
            blunder(position, played),
            expected,
            "{played} on {position}"
        );
        blunders += usize::from(expected.is_some());
    }
    blunders
}

#[test]
fn the_blunders_are_those_of_a_plain_minimax_on_small_shapes_and_endings() {
    let mut rng = Rng::with_seed(1);
    let mut starts =
        Vec::from([(3, 3, 3), (2, 4, 3), (7, 1, 3)].map(|size| Position::start(size, 'O')));
    for size in [(4, 4, 3), (4, 4, 4), (5, 4, 4), (6, 6, 5)].repeat(3) {
        starts.push(seeded_position(size, size.0 * size.1 - 7, &mut rng));
    }
    let mut blunders = 0;
    for start in starts {
        let truth = Distances::from(&start);
        for at in truth.positions() {
            blunders += check_blunders(board_of(at).unwrap(), at, &truth, cell);
        }
    }
    assert!(blunders > 5000, "{blunders}");
}

#[test]
fn the_blunders_are_those_of_a_plain_minimax_in_ultimate_endings() {
    let mut blunders = 0;
    for (at, game) in endings() {
        blunders += check_blunders(game, &at, &Distances::from(&at), move_at);
    }
    assert!(blunders > 100, "{blunders}");
}

#[test]
fn a_draw_that_is_thrown_away_far_from_the_end_is_a_sure_blunder() {
    let game: ultimate::Game = "e5 d4 b2 f4 g1 a3 c7 h2 e4 f3 h8 e6 f9 h7 d3 b8 d5 c4 g3 a8 b5 f5 \
        i6 g7 c2 h5 f6 i7 g2 c5 h6 e8 d6 c8 g4 a2 b4 d1 a1 b3 f8 h4 f2 g5"
        .parse()
        .unwrap();
    assert_eq!(blunder(game, "b6".parse().unwrap()), Some(Blunder::Surely));
    assert_eq!(blunder(game, "a5".parse().unwrap()), None);
}

#[test]
fn passing_over_an_open_three_is_a_probable_blunder_for_either_player() {
    let corner = "a1".parse().unwrap();
    for text in ["15x15 k=5 g8 g9 h8 h9 i8", "15x15 k=5 g8 a15 h8 o15 i8 o1"] {
        let game = game_of(text);
        assert_eq!(blunder(game, corner), Some(Blunder::Probably), "{text}");
        assert_eq!(blunder(game, "j8".parse().unwrap()), None, "{text}");
    }
}

#[test]
fn over_whole_games_the_blunders_are_never_the_moves_of_the_search() {
    /// The search plays a beginner. Tells how many blunders the beginner made.
    fn review<P: Playable>(mut position: P, rng: &mut Rng) -> usize {
        let (searcher, mut blunders) = (position.turn(), 0);
        while position.turn().is_some() {
            let best = rng.choice(position.analyze(NODES).best_moves()).unwrap();
            assert_eq!(blunder(position, best), None, "{best} on {position}");
            let played = if position.turn() == searcher {
                best
            } else {
                rng.choice(position.candidates(Level::Easy)).unwrap()
            };
            blunders += usize::from(blunder(position, played).is_some());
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
    for cell in game.legal_moves() {
        assert_eq!(blunder(game, cell), None, "{cell}");
    }
}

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
