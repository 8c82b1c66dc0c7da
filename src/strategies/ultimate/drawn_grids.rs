//! Steering a game to a line of three drawn grids.

use alloc::vec::Vec;

use crate::classic::geometry::{Line, SET_COUNT, Square, SquareSet};
use crate::player::Player;
use crate::strategies::dice::Dice;
use crate::ultimate::geometry::Move;
use crate::ultimate::rules::Board;

/// Three grids to be drawn, and who is to mark each square of them.
struct Plan {
    grids: SquareSet,
    /// X's squares in each grid. The others are O's.
    crosses: [SquareSet; 9],
}

/// Moves that nearly always draw three grids in a line, before the game ends.
pub(super) fn moves_to_a_drawn_line(mut board: Board, dice: &mut Dice<'_>) -> Vec<Move> {
    let every_set = (0..SET_COUNT as u16).map(SquareSet::from_bits);
    let drawn = Vec::from_iter(every_set.filter(|&set| !set.has_line() && !(!set).has_line()));
    let plan = Plan {
        grids: dice.pick(&Line::ALL).into(),
        crosses: Square::ALL.map(|_| dice.pick(&drawn)),
    };
    let mut moves = Vec::new();
    while !(board.open_grids() & plan.grids).is_empty() {
        let mut choices = Vec::from_iter(board.legal_moves());
        dice.shuffle(&mut choices);
        let best = choices
            .into_iter()
            .max_by_key(|&place| plan.rank(board, place));
        let place = best.expect("an open grid has a move");
        board = board.play(place).expect("the move is legal");
        moves.push(place);
    }
    moves
}

impl Plan {
    /// What `place` does for the plan, the most important first.
    fn rank(&self, board: Board, place: Move) -> [bool; 4] {
        let next = board.play(place).expect("the move is legal");
        let keeps_to_it = self.allows(board.mover(), place);
        let leaves_a_way_on = next
            .legal_moves()
            .iter()
            .any(|reply| self.allows(next.mover(), reply));
        let fills_a_grid = self.grids.contains(place.grid);
        let leads_to_a_grid = !(next.playable_grids() & self.grids).is_empty();
        [keeps_to_it, leaves_a_way_on, fills_a_grid, leads_to_a_grid]
    }

    fn allows(&self, player: Player, place: Move) -> bool {
        let is_a_cross = self.crosses[place.grid.index()].contains(place.square);
        !self.grids.contains(place.grid) || is_a_cross == (player == Player::X)
    }
}
