//! Shapes as test cases, alone and with a game on them.

use alloc::vec::Vec;

use crate::mnk::geometry::{Cell, CellSet, MAX_SIDE, Shape};
use crate::mnk::rules::Board;
use crate::strategies::any_game;
use crate::strategies::dice::Dice;
use crate::strategies::plays::Plays;
use crate::strategies::positions::Moves;
use crate::strategies::shrink::Case;

pub(super) fn random_shape(_: (), dice: &mut Dice<'_>) -> Shape {
    let (width, height) = (1 + dice.below(MAX_SIDE), 1 + dice.below(MAX_SIDE));
    let k = 1 + dice.below(width.max(height));
    Shape::new(width, height, k).expect("all three are in range")
}

/// A shorter line is simpler, and then a shorter side.
impl Case for Shape {
    type Setting = ();

    fn simpler(&self) -> Vec<Self> {
        let (width, height, k) = (self.width(), self.height(), self.k());
        let cut_to =
            |width: usize, height: usize| Self::new(width, height, k.min(width.max(height)));
        let mut shapes = Vec::new();
        shapes.extend((1..k).flat_map(|k| Self::new(width, height, k)));
        shapes.extend((1..width).flat_map(|width| cut_to(width, height)));
        shapes.extend((1..height).flat_map(|height| cut_to(width, height)));
        shapes
    }
}

/// A game whose shape shrinks too.
#[derive(Clone, Debug)]
#[allow(unnameable_types, reason = "users name it only as `impl Strategy`")]
pub struct OnAnyShape(pub(super) Plays<Board>);

impl OnAnyShape {
    pub(super) fn generate(_: (), dice: &mut Dice<'_>) -> Self {
        let empty = Board::new(random_shape((), dice));
        Self(any_game::any_length(empty, dice))
    }

    /// The game on `shape`, whose first cell was in row `top` and column `left`.
    /// Moves off it go to cells that no move uses, or are dropped if there is none.
    fn cut_to(&self, shape: Shape, top: usize, left: usize) -> Self {
        let moved = |cell: Cell| {
            let (row, col) = (cell.row().checked_sub(top)?, cell.col().checked_sub(left)?);
            Cell::from_row_col(row, col)
                .ok()
                .filter(|&cell| shape.cells().contains(cell))
        };
        let used: CellSet = self.0.moves.iter().copied().filter_map(moved).collect();
        let mut unused = (shape.cells() - used).iter();
        let mut on_the_shape = |cell: Cell| moved(cell).or_else(|| unused.next());
        let [mut openers, seconds] = self
            .0
            .by_player()
            .map(|cells| Vec::from_iter(cells.into_iter().filter_map(&mut on_the_shape)));
        openers.truncate(seconds.len() + 1);
        let empty = Board::starting_with(shape, self.0.empty.first_player());
        let mut plays = Plays::in_turns(empty, &openers, &seconds);
        // With a shorter line, the game may end sooner.
        let _ = plays.keep_legal_moves();
        Self(plays)
    }
}

impl Moves for OnAnyShape {
    fn move_count(&self) -> usize {
        self.0.moves.len()
    }
}

impl Case for OnAnyShape {
    type Setting = ();

    fn simpler(&self) -> Vec<Self> {
        let shape = self.0.empty.shape();
        let mut cases = Vec::new();
        for smaller in shape.simpler() {
            let (top, left) = (
                shape.height() - smaller.height(),
                shape.width() - smaller.width(),
            );
            // A side can be cut at either end.
            cases.push(self.cut_to(smaller, 0, 0));
            if (top, left) != (0, 0) {
                cases.push(self.cut_to(smaller, top, left));
            }
        }
        cases.extend(self.0.simpler().into_iter().map(Self));
        cases
    }
}
