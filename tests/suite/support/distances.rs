//! A plain minimax that also tells how long a win takes. It uses nothing from the library.

use std::collections::HashMap;
use std::hash::Hash;

use super::mnk_model::Place;
use super::{mnk_model, ultimate_model};

pub trait Model: Clone + Eq + Hash {
    fn moves(&self) -> Vec<Place>;
    fn after(&self, place: Place) -> Self;
    fn mover(&self) -> char;
    fn winner(&self) -> Option<char>;
}

/// Who wins with perfect play, and in how many plies if the winner hurries and the loser delays.
pub type Win = Option<(char, usize)>;

pub struct Distances<M>(HashMap<M, Win>);

impl<M: Model> Distances<M> {
    /// Solves every position that play reaches from `start`.
    pub fn from(start: &M) -> Self {
        let mut distances = Self(HashMap::new());
        distances.visit(start);
        distances
    }

    pub fn positions(&self) -> impl Iterator<Item = &M> {
        self.0.keys()
    }

    pub fn of(&self, at: &M) -> Win {
        self.0[at]
    }

    fn visit(&mut self, at: &M) -> Win {
        if let Some(&win) = self.0.get(at) {
            return win;
        }
        let mover = at.mover();
        let preference = |win: &Win| match *win {
            Some((winner, plies)) if winner == mover => 2000 - plies,
            None => 1000,
            Some((_, plies)) => plies,
        };
        let after = at
            .moves()
            .into_iter()
            .map(|place| self.visit(&at.after(place)));
        let win = match after.max_by_key(preference) {
            Some(best) => best.map(|(winner, plies)| (winner, plies + 1)),
            None => at.winner().map(|winner| (winner, 0)),
        };
        self.0.insert(at.clone(), win);
        win
    }
}

impl Model for mnk_model::Position {
    fn moves(&self) -> Vec<Place> {
        self.moves()
    }

    fn after(&self, place: Place) -> Self {
        self.after(place)
    }

    fn mover(&self) -> char {
        self.next_mark()
    }

    fn winner(&self) -> Option<char> {
        self.winner()
    }
}

impl Model for ultimate_model::Position {
    fn moves(&self) -> Vec<Place> {
        Self::moves(*self)
    }

    fn after(&self, place: Place) -> Self {
        Self::after(*self, place)
    }

    fn mover(&self) -> char {
        self.mover
    }

    fn winner(&self) -> Option<char> {
        Some(self.ending()).filter(|ending| ['X', 'O'].contains(ending))
    }
}
