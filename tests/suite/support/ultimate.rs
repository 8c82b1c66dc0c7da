//! Carries values between the `ultimate` module and its model.

use fastrand::Rng;
use tictactoe_core::ultimate::{Game, Move};
use tictactoe_core::{Outcome, Square};

use super::classic::player;
use super::model::EMPTY;
use super::ultimate_model::{DRAWN, Place, Position};

pub fn move_at((grid, square): Place) -> Move {
    Move {
        grid: Square::ALL[grid],
        square: Square::ALL[square],
    }
}

pub fn outcome_of(ending: char) -> Option<Outcome> {
    match ending {
        EMPTY => None,
        DRAWN => Some(Outcome::Draw),
        mark => Some(Outcome::Win(player(mark))),
    }
}

/// Each step of a game whose moves the model picks at random.
pub fn seeded_game(seed: u64) -> Vec<(Position, Game)> {
    let mut rng = Rng::with_seed(seed);
    let first = if seed % 2 == 0 { 'X' } else { 'O' };
    let start = (Position::start(first), Game::starting_with(player(first)));
    let next = |&(at, game): &(Position, Game)| {
        let place = rng.choice(at.moves())?;
        Some((at.after(place), game.play(move_at(place)).unwrap()))
    };
    std::iter::successors(Some(start), next).collect()
}

/// The steps of 60 seeded games that have at most 10 free places in open grids.
pub fn endings() -> impl Iterator<Item = (Position, Game)> {
    (0..60).flat_map(ending_of)
}

/// Those steps of one seeded game.
pub fn ending_of(seed: u64) -> impl Iterator<Item = (Position, Game)> {
    seeded_game(seed).into_iter().filter(|&(at, _)| {
        let free_choice = Position {
            sent_to: None,
            ..at
        };
        free_choice.moves().len() <= 10
    })
}
