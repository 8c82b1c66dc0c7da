//! Where every move loses at once, a search takes them as equal, but a person blocks.
//!
//! In `mnk` the searches try only blocks there. In ultimate they cannot, since sending
//! the opponent to another grid is a defence too, and often the better one.

use crate::move_list::MoveList;
use crate::place_set::PlaceSet;
use crate::playable::Playable;

/// The legal moves that take a winning place from the opponent, if there are any.
pub(super) fn blocks<B: Playable>(board: B) -> Option<B::Moves> {
    let blocks = board.winning_moves(!board.turn()?) & board.legal_moves();
    (!blocks.is_empty()).then_some(blocks)
}

/// `line`, which starts on `board`, with a block in place of a move that loses at once.
pub(super) fn with_last_block<B: Playable>(
    mut board: B,
    line: MoveList<B::Moves>,
) -> MoveList<B::Moves> {
    for (played, place) in line.iter().enumerate() {
        if let Some(block) = block_instead_of(board, place) {
            let ending = [block].into_iter().chain(winning_reply(board, block));
            return line.iter().take(played).chain(ending).collect();
        }
        board = board.play(place).expect("a line is legal");
    }
    line
}

/// A block, if `place` is not one and loses at once.
fn block_instead_of<B: Playable>(board: B, place: B::Move) -> Option<B::Move> {
    let blocks = blocks(board)?;
    if blocks.contains(place) || winning_reply(board, place).is_none() {
        return None;
    }
    blocks.nth(0)
}

/// The opponent's win at once after `place`, if there is one.
fn winning_reply<B: Playable>(board: B, place: B::Move) -> Option<B::Move> {
    let next = board.play(place).ok()?;
    next.winning_moves(next.turn()?).nth(0)
}
