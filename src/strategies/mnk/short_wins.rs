//! Short won games to try in place of a drawn one, which has no finished game inside it.

use alloc::vec::Vec;

use crate::mnk::geometry::{Cell, CellSet, STEPS};
use crate::mnk::rules::Board;
use crate::player::Player;
use crate::strategies::plays::Plays;

/// Games that are won as early as can be. Each mark of `board` is in one of them,
/// among the loser's moves, since a test may fail on any one mark.
pub(super) fn short_wins(board: Board) -> Vec<Vec<Cell>> {
    let (shape, first) = (board.shape(), board.first_player());
    let empty = Board::starting_with(shape, first);
    let mut games = Vec::new();
    for loser in Player::ALL {
        let marks = Vec::from_iter(board.marks(loser));
        let move_count = shape.k() - usize::from(loser != first);
        for chunk in marks.chunks(move_count.max(1)) {
            // The last chunk is filled up from the start.
            let others = marks.iter().filter(|cell| !chunk.contains(cell));
            let kept = Vec::from_iter(chunk.iter().chain(others).copied().take(move_count));
            let free = shape.cells() - CellSet::from_iter(kept.iter().copied());
            let Some(line) = first_line(free, shape.k()) else {
                continue;
            };
            let mut plays = if loser == first {
                Plays::in_turns(empty, &kept, &line)
            } else {
                Plays::in_turns(empty, &line, &kept)
            };
            if plays.keep_legal_moves().turn().is_none() {
                games.push(plays.moves);
            }
        }
    }
    games
}

/// Any `k` cells in a row among `free`.
fn first_line(free: CellSet, k: usize) -> Option<Vec<Cell>> {
    STEPS.into_iter().find_map(|step| {
        let start = free.line_starts(step, k).nth(0)?.index();
        Some((0..k).map(|n| Cell::from_index(start + n * step)).collect())
    })
}
