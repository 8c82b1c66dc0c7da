//! Grids of 3×3 marks that no game reaches.

use alloc::vec::Vec;

use crate::classic::analysis::grid_code::{self, GRID_COUNT};
use crate::classic::geometry::Square;
use crate::classic::rules::{Board, PositionError};
use crate::player::Player;
use crate::strategies::dice::Dice;
use crate::strategies::shrink::Case;

/// Cells, and who is said to have opened.
pub(super) type Grid = ([Option<Player>; 9], Player);

/// Picks a reason, then steps from a random grid to the next one refused for that reason.
pub(super) fn generate(_: (), dice: &mut Dice<'_>) -> Grid {
    let reasons: [fn(PositionError) -> bool; 4] = [
        |error| matches!(error, PositionError::OpenerBehind { .. }),
        |error| matches!(error, PositionError::OpenerTooFarAhead { .. }),
        |error| matches!(error, PositionError::BothHaveLines),
        |error| matches!(error, PositionError::PlayAfterWin { .. }),
    ];
    let (is_reason, first) = (dice.pick(&reasons), dice.pick(&Player::ALL));
    let mut code = dice.below(GRID_COUNT);
    // No multiple of three, so that the steps reach every grid.
    let step = 3 * dice.below(GRID_COUNT / 3) + 1;
    loop {
        let (noughts, free) = grid_code::decode(code);
        let owner = |square: Square| {
            if noughts.contains(square) {
                Player::O
            } else {
                Player::X
            }
        };
        let cells = Square::ALL.map(|square| (!free.contains(square)).then(|| owner(square)));
        if Board::from_cells(cells, first).is_err_and(is_reason) {
            return (cells, first);
        }
        code = (code + step) % GRID_COUNT;
    }
}

/// Fewer marks are simpler, and then X opening.
impl Case for Grid {
    type Setting = ();

    fn simpler(&self) -> Vec<Self> {
        let (cells, first) = *self;
        let marked = || (0..9).filter(|&index| cells[index].is_some());
        let mut cases = Vec::new();
        // Where the two squares are the same, only one mark goes.
        for one in marked() {
            for another in marked().filter(|&another| another >= one) {
                let mut fewer = cells;
                (fewer[one], fewer[another]) = (None, None);
                cases.extend(Player::ALL.map(|first| (fewer, first)));
            }
        }
        if first == Player::O {
            cases.push((cells.map(|cell| cell.map(Player::other)), Player::X));
        }
        cases
    }
}
