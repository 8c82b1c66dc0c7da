//! Playing to the end quickly. It keeps no `Board` on the way, only an array of grids.

use super::board::Board;
use crate::classic::geometry::{Square, SquareSet};
use crate::outcome::Outcome;
use crate::playable::pick_below;
use crate::player::Player;
use crate::ultimate::geometry::grid_of_nth;

impl Board {
    /// Plays to the end with the moves that `pick` chooses, and tells how it ended.
    /// It is faster than a loop over [`play`](Self::play).
    /// [`Playable::playout`](crate::Playable::playout) has the details.
    ///
    /// ```
    /// let board = tictactoe_core::ultimate::Board::new();
    /// println!("{}", board.playout(|count| fastrand::usize(..count)));
    /// ```
    pub fn playout(self, mut pick: impl FnMut(usize) -> usize) -> Outcome {
        if let Some(outcome) = self.outcome() {
            return outcome;
        }
        // A closed grid counts as having no free squares.
        let mut free = [SquareSet::EMPTY; 9];
        let mut free_count = 0;
        for grid in self.open_grids() {
            free[grid.index()] = self.free_in(grid);
            free_count += free[grid.index()].len();
        }
        let mut marks =
            Player::ALL.map(|player| Square::ALL.map(|grid| self.marks_in(grid, player)));
        let mut won = Player::ALL.map(|player| self.won_grids(player));
        let (mut mover, mut sent_to) = (self.mover(), self.sent_to());

        while free_count > 0 {
            let (grid, n) = match sent_to {
                Some(grid) if !free[grid.index()].is_empty() => {
                    (grid, pick_below(free[grid.index()].len(), &mut pick))
                }
                _ => grid_of_nth(|grid| free[grid.index()], pick_below(free_count, &mut pick)),
            };
            let free_here = &mut free[grid.index()];
            let square = free_here
                .nth(n)
                .expect("the grid has that many free squares");
            let own = &mut marks[mover as usize][grid.index()];
            (*own, *free_here) = (own.with(square), free_here.without(square));
            free_count -= 1;
            if own.has_line() {
                won[mover as usize] = won[mover as usize].with(grid);
                if won[mover as usize].has_line() {
                    return Outcome::Win(mover);
                }
                free_count -= free_here.len();
                *free_here = SquareSet::EMPTY;
            }
            (mover, sent_to) = (!mover, Some(square));
        }
        Outcome::Draw
    }
}
