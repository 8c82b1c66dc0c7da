//! Reviews beside a plain minimax, in games that are small enough for it.

use std::collections::HashMap;

use fastrand::Rng;
use tictactoe_core::{Board, Mistake, Playable, Record, Review, Square, dynamic, mnk};

use super::NODES;
use crate::support::classic::{cells, for_each_game, player};
use crate::support::distances::{Distances, Model};
use crate::support::games::until_enough;
use crate::support::mnk::{board_of, cell, seeded_position, shape};
use crate::support::mnk_model::{Place, Position};
use crate::support::review::Truth;
use crate::support::ultimate::{ending_of, endings, move_at};

/// How many moves there were with each mistake, or with none.
#[derive(Debug, Default)]
struct Tally(HashMap<Option<Mistake>, usize>);

impl Tally {
    /// Checks every move of `position`, which the model calls `at`.
    fn check<P: Playable, M: Model>(
        &mut self,
        (position, at): (P, &M),
        distances: &Distances<M>,
        move_of: impl Fn(Place) -> P::Move,
        nodes: u32,
    ) {
        for place in at.moves() {
            let truth = Truth::of(at, place, distances);
            let review = position.review(move_of(place), nodes).unwrap();
            truth.assert_is(review, &move_of, position);
            *self.0.entry(truth.mistake).or_default() += 1;
        }
    }

    fn assert_met_each_mistake(&self, times: usize) {
        let is_enough = self.0.len() == 5 && self.0.values().all(|&count| count >= times);
        assert!(is_enough, "{self:?}");
    }
}

fn square((row, col): Place) -> Square {
    Square::ALL[3 * row + col]
}

fn classic_board(at: &Position) -> Board {
    let grid = at.rows.concat().try_into().unwrap();
    Board::from_cells(cells(grid), player(at.first)).unwrap()
}

/// Small shapes from their start, and the last seven cells of larger ones.
fn small_starts(rng: &mut Rng) -> Vec<Position> {
    let whole = [(3, 3, 3), (2, 4, 3), (7, 1, 3), (3, 2, 2)];
    let mut starts = Vec::from(whole.map(|size| Position::start(size, 'O')));
    for size in [(4, 4, 3), (4, 4, 4), (5, 4, 4), (6, 6, 5)].repeat(3) {
        starts.push(seeded_position(size, size.0 * size.1 - 7, rng));
    }
    starts
}

#[test]
fn every_3x3_move_is_reviewed_exactly_with_no_nodes_at_all() {
    let mut tally = Tally::default();
    for first in ['X', 'O'] {
        let distances = Distances::from(&Position::start((3, 3, 3), first));
        for at in distances.positions() {
            let board = classic_board(at);
            tally.check((board, at), &distances, square, 0);
            tally.check((dynamic::Board::from(board), at), &distances, cell, 0);
        }
    }
    tally.assert_met_each_mistake(1000);
}

#[test]
fn every_3x3_game_is_reviewed_exactly_backwards() {
    for first in ['X', 'O'] {
        check_every_3x3_game(first);
    }
}

fn check_every_3x3_game(first: char) {
    let start = Position::start((3, 3, 3), first);
    let distances = Distances::from(&start);
    let mut truths = HashMap::new();
    for at in distances.positions() {
        for place in at.moves() {
            let truth = Truth::of(at, place, &distances);
            truths.insert((classic_board(at), square(place)), truth);
        }
    }
    for_each_game(player(first), |game, moves| {
        let reviews = game.review_backwards(0);
        assert_eq!(reviews.len(), moves.len());
        for (step, review) in game.boards().zip(game.moves()).rev().zip(reviews) {
            truths[&step].assert_is(review, square, game);
        }
    });
}

#[test]
fn every_move_on_small_shapes_is_reviewed_exactly() {
    let mut tally = Tally::default();
    for start in small_starts(&mut Rng::with_seed(1)) {
        let distances = Distances::from(&start);
        for at in distances.positions() {
            tally.check((board_of(at).unwrap(), at), &distances, cell, NODES);
        }
    }
    tally.assert_met_each_mistake(500);
}

#[test]
fn every_move_in_ultimate_endings_is_reviewed_exactly() {
    let mut tally = Tally::default();
    for (at, game) in endings() {
        tally.check((game, &at), &Distances::from(&at), move_at, NODES);
    }
    tally.assert_met_each_mistake(5);
}

/// Each step of a random game from `start`: the position, and the move made there.
fn random_steps<M: Model>(start: &M, rng: &mut Rng) -> Vec<(M, Place)> {
    let (mut at, mut steps) = (start.clone(), Vec::new());
    while let Some(place) = rng.choice(at.moves()) {
        steps.push((at.clone(), place));
        at = at.after(place);
    }
    steps
}

/// What a small budget left open, to show that a test met each case.
#[derive(Debug, Default)]
struct Gaps {
    open: usize,
    lost_by_now: usize,
    /// The player could avoid losing, and no more is proved. Only trying moves shows that.
    ways_out: usize,
}

impl Gaps {
    fn add<Move: Copy>(&mut self, review: Review<Move>) {
        let keeps = review.keeps_outcome();
        self.open += usize::from(keeps.is_none());
        self.lost_by_now += usize::from(review.mistake() == Some(Mistake::LostByNow));
        self.ways_out += usize::from(keeps == Some(false) && review.proven_before().is_none());
    }
}

#[test]
fn going_backwards_is_exact_with_enough_nodes_and_never_wrong_with_few() {
    let (mut rng, mut gaps) = (Rng::with_seed(1), Gaps::default());
    for size in [(4, 3, 3), (3, 3, 3), (2, 5, 3)] {
        let start = Position::start(size, 'X');
        let distances = Distances::from(&start);
        for _ in 0..300 {
            let steps = random_steps(&start, &mut rng);
            let mut moves = steps.iter().map(|&(_, place)| cell(place));
            let game = moves
                .try_fold(mnk::Game::new(shape(size)), mnk::Game::play)
                .unwrap();
            let truth_of = |(at, place): &(Position, Place)| Truth::of(at, *place, &distances);
            let truths = Vec::from_iter(steps.iter().rev().map(truth_of));
            for (truth, review) in truths.iter().zip(game.review_backwards(NODES)) {
                truth.assert_is(review, cell, game);
            }
            for nodes in [0, 1, 2, 5, 10, 30] {
                for (truth, review) in truths.iter().zip(game.review_backwards(nodes)) {
                    truth.assert_allows(review, cell, game);
                    gaps.add(review);
                }
            }
        }
    }
    assert!(
        gaps.open > 100 && gaps.ways_out > 20 && gaps.lost_by_now > 20,
        "{gaps:?}"
    );
}

#[test]
fn with_few_nodes_a_review_of_an_ultimate_ending_is_never_wrong() {
    let mut gaps = Gaps::default();
    until_enough(1000, |seed| {
        for (at, game) in ending_of(seed) {
            let distances = Distances::from(&at);
            for place in Model::moves(&at) {
                let truth = Truth::of(&at, place, &distances);
                for nodes in [0, 3, 20, 100] {
                    let review = game.review(move_at(place), nodes).unwrap();
                    truth.assert_allows(review, move_at, game);
                    gaps.add(review);
                }
            }
        }
        seed >= 60 && gaps.open > 100 && gaps.ways_out > 20
    });
    assert_eq!(gaps.lost_by_now, 0);
}
