//! On a symmetric board, a move is exactly as good as its mirror images.

use crate::place_set::PlaceSet;
use crate::playable::Playable;
use crate::symmetry::Symmetry;

/// The symmetries that leave a board as it is.
pub(super) struct Mirrors<B> {
    board: B,
    symmetries: [Option<Symmetry>; 8],
}

impl<B: Playable> Mirrors<B> {
    pub(super) fn of(board: B) -> Self {
        let if_it_fits =
            |symmetry: Symmetry| (board.transformed(symmetry) == board).then_some(symmetry);
        Self {
            board,
            symmetries: Symmetry::ALL.map(if_it_fits),
        }
    }

    /// `moves` and their mirror images.
    pub(super) fn added_to(&self, moves: B::Moves) -> B::Moves {
        moves
            .into_iter()
            .flat_map(|place| self.images(place))
            .collect()
    }

    /// One of each group of mirror images among `moves`.
    pub(super) fn one_of_each(&self, moves: B::Moves) -> B::Moves {
        let (mut kept, mut rest) = (B::Moves::default(), moves);
        while let Some(place) = rest.nth(0) {
            kept = kept.with(place);
            rest = rest - self.images(place).collect();
        }
        kept
    }

    fn images(&self, place: B::Move) -> impl Iterator<Item = B::Move> {
        let symmetries = self.symmetries.into_iter().flatten();
        symmetries.filter_map(move |symmetry| self.board.transformed_move(place, symmetry))
    }
}
