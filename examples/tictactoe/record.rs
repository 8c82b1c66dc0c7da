//! The moves of one game, whichever game it is.

use tictactoe_core::{Playable, Player};

#[derive(Clone)]
pub struct Record<B: Playable> {
    empty: B,
    /// Each move, and the board after it.
    steps: Vec<(B::Move, B)>,
}

impl<B: Playable> Record<B> {
    pub fn new(empty: B) -> Self {
        Self {
            empty,
            steps: Vec::new(),
        }
    }

    /// From the `moves` and `boards` of one of the library's games.
    pub fn of(moves: impl Iterator<Item = B::Move>, mut boards: impl Iterator<Item = B>) -> Self {
        let empty = boards
            .next()
            .expect("every game starts with its empty board");
        Self {
            empty,
            steps: moves.zip(boards).collect(),
        }
    }

    pub fn board(&self) -> B {
        self.steps.last().map_or(self.empty, |&(_, board)| board)
    }

    pub fn last_move(&self) -> Option<B::Move> {
        self.steps.last().map(|&(place, _)| place)
    }

    pub fn play(&mut self, place: B::Move) -> Result<(), B::Error> {
        self.steps.push((place, self.board().play(place)?));
        Ok(())
    }

    /// The game before the last move that the `computer` did not make, if there is one.
    pub fn undone(&self, computer: Option<Player>) -> Option<Self> {
        let mut earlier = self.clone();
        loop {
            earlier.steps.pop()?;
            if earlier.board().turn() != computer {
                return Some(earlier);
            }
        }
    }

    /// The moves as `--moves` takes them.
    pub fn text(&self) -> String {
        let mut words: Vec<String> = self
            .steps
            .iter()
            .map(|(place, _)| place.to_string())
            .collect();
        if self.empty.first_player() == Player::O {
            words.push("first=O".into());
        }
        words.join(" ")
    }
}
