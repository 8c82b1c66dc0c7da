//! What the wins and forks on the board say of an attacker's chances.

use super::open_lines::OpenLines;
use crate::mnk::geometry::{Cell, CellSet};
use crate::player::Player;
use crate::search::{Prospect, Standing};

impl OpenLines {
    /// The prospect of `attacker`, given the mover's `standing`. Only moves that lose
    /// at once or to a fork are left out.
    #[inline]
    pub(super) fn prospect(
        &self,
        standing: Standing<CellSet>,
        attacker: Player,
    ) -> Prospect<Cell, CellSet> {
        let won = |plies: usize, cells: CellSet| Prospect::Won {
            plies,
            place: cells
                .iter()
                .next()
                .expect("the standing says that there is one"),
        };
        let open = |least_plies: usize, moves: CellSet| Prospect::Open { moves, least_plies };
        // With no fork yet, a win takes a threat, a fork, the winning move and two replies.
        if self.mover() == attacker {
            match standing {
                Standing::CanWin => won(1, self.wins(attacker)),
                Standing::CanFork => won(3, self.forks(attacker)),
                Standing::MustBlock(block) if block.nth(1).is_none() => open(3, block),
                Standing::MustDefend(moves) if !moves.is_empty() => open(5, moves),
                Standing::Open => open(5, self.free()),
                Standing::MustBlock(_) | Standing::MustDefend(_) | Standing::Drawn => {
                    Prospect::Hopeless
                }
            }
        } else {
            match standing {
                Standing::MustBlock(block) if block.nth(1).is_none() => open(4, block),
                Standing::MustBlock(blocks) => won(2, blocks),
                Standing::MustDefend(moves) if !moves.is_empty() => open(4, moves),
                Standing::MustDefend(_) => won(4, self.forks(attacker)),
                Standing::Open => open(6, self.free()),
                Standing::CanWin | Standing::CanFork | Standing::Drawn => Prospect::Hopeless,
            }
        }
    }
}
