//! The marks of a planned game, before they have an order.

use alloc::vec::Vec;

use crate::mnk::geometry::{Cell, CellSet};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::strategies::dice::Dice;
use crate::strategies::plays::Plays;

/// Marks among which there is no line, so they can be played in any order.
pub(super) struct Sketch {
    empty: Board,
    marks: [CellSet; 2],
    /// The cells that the goal needs, which must stay as they are.
    fixed: CellSet,
    /// The move that follows all the marks, and whose it is.
    last: Option<(Cell, Player)>,
}

impl Sketch {
    pub(super) fn new(empty: Board) -> Self {
        Self {
            empty,
            marks: [CellSet::EMPTY; 2],
            fixed: CellSet::EMPTY,
            last: None,
        }
    }

    /// Gives `owner` the `cells`, and after all other marks the `last` cell.
    pub(super) fn with_line(mut self, cells: &[Cell], last: Cell, owner: Player) -> Option<Self> {
        self.last = Some((last, owner));
        self.fixed = CellSet::from_iter(cells.iter().copied()).with(last);
        cells
            .iter()
            .all(|&cell| self.try_mark(cell, owner))
            .then_some(self)
    }

    /// Adds random marks, until it is the turn of the last move's owner. Few are likelier than many.
    pub(super) fn with_scattered_marks(mut self, dice: &mut Dice<'_>) -> Option<Self> {
        let (_, owner) = self.last?;
        let mut cells = self.loose_cells(dice);
        let most = if dice.below(4) == 0 {
            0
        } else {
            dice.below(cells.len() / 3 + 1)
        };
        let owners = self.count(owner) + dice.below(most + 1);
        // If the other player opened, they have had one more move.
        let others = owners + usize::from(owner != self.empty.first_player());
        for (player, count) in [(!owner, others), (owner, owners)] {
            let mut missing = count - self.count(player);
            cells.retain(|&cell| {
                let is_marked = missing > 0 && self.try_mark(cell, player);
                missing -= usize::from(is_marked);
                !is_marked
            });
            if missing > 0 {
                return None;
            }
        }
        Some(self)
    }

    /// Marks every cell but that of the last move.
    pub(super) fn filled_up(mut self, dice: &mut Dice<'_>) -> Option<Self> {
        self.fill_with_a_pattern(dice)?;
        let cells = self.loose_cells(dice);
        // Changing owners at random hides the pattern.
        for &cell in &cells[..dice.below(cells.len() + 1)] {
            self.try_other_owner(cell);
        }
        let first = self.empty.first_player();
        let marks = self.empty.shape().area() - usize::from(self.last.is_some());
        let mut surplus = self.count(first) as isize - marks.div_ceil(2) as isize;
        for &cell in cells.iter().rev() {
            let ahead = match surplus {
                0 => break,
                1.. => first,
                ..0 => !first,
            };
            if self.marks[ahead as usize].contains(cell) && self.try_other_owner(cell) {
                surplus -= surplus.signum();
            }
        }
        (surplus == 0).then_some(self)
    }

    /// All the moves, each player's in a random order.
    pub(super) fn moves(&self, dice: &mut Dice<'_>) -> Vec<Cell> {
        let first = self.empty.first_player();
        let [openers, seconds] = [first, !first].map(|player| {
            let mut cells = Vec::from_iter(self.marks[player as usize]);
            dice.shuffle(&mut cells);
            cells
        });
        let mut moves = Plays::in_turns(self.empty, &openers, &seconds).moves;
        moves.extend(self.last.map(|(cell, _)| cell));
        moves
    }

    /// Rows of `XXOO` over `OOXX` have no three in a row in any direction. A cell
    /// leaves the pattern only where the goal's marks would make a line with it.
    fn fill_with_a_pattern(&mut self, dice: &mut Dice<'_>) -> Option<()> {
        let (is_turned, offset) = (dice.flip(), dice.below(4));
        for cell in self.empty.shape().cells() - self.fixed {
            let (row, col) = (cell.row(), cell.col());
            let along = if is_turned {
                row + 2 * col
            } else {
                col + 2 * row
            };
            let player = Player::ALL[(along + offset) / 2 % 2];
            if !self.try_mark(cell, player) && !self.try_mark(cell, !player) {
                return None;
            }
        }
        Some(())
    }

    /// Marks `cell`, unless that makes a line.
    fn try_mark(&mut self, cell: Cell, player: Player) -> bool {
        let marks = &mut self.marks[player as usize];
        let is_allowed = !marks.is_completed_by(cell, self.empty.shape().k());
        if is_allowed {
            *marks = marks.with(cell);
        }
        is_allowed
    }

    /// Gives a marked `cell` to the other player, unless that makes a line.
    fn try_other_owner(&mut self, cell: Cell) -> bool {
        let is_x = self.marks[Player::X as usize].contains(cell);
        let owner = if is_x { Player::X } else { Player::O };
        let is_allowed = self.try_mark(cell, !owner);
        if is_allowed {
            self.marks[owner as usize] -= cell.into();
        }
        is_allowed
    }

    /// The cells that the goal does not need, in a random order.
    fn loose_cells(&self, dice: &mut Dice<'_>) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.empty.shape().cells() - self.fixed);
        dice.shuffle(&mut cells);
        cells
    }

    fn count(&self, player: Player) -> usize {
        self.marks[player as usize].len()
    }
}
