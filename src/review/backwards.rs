//! Reviewing a game from its end, so that each move gains from the proofs after it.

use core::iter::FusedIterator;

use super::judge::judge;
use super::judgement::Review;
use super::study::Study;
use crate::place_set::PlaceSet;
use crate::playable::Playable;

/// It tells each move from the boards around it. A list of the moves would nearly double
/// its size, and an unoptimised caller keeps several copies of it on the stack.
#[derive(Clone, Debug)]
pub(crate) struct Backwards<P: Playable, Boards> {
    /// The boards before each move that is still to come.
    earlier: Boards,
    last: P,
    /// The board after the next move to review, unless that is still the `last`.
    later: Option<Study<P>>,
    nodes: u32,
}

impl<P: Playable, Boards: DoubleEndedIterator<Item = P>> Backwards<P, Boards> {
    pub(crate) fn new(mut boards: Boards, nodes: u32) -> Self {
        let last = boards.next_back().expect("every game has a board");
        Self {
            earlier: boards,
            last,
            later: None,
            nodes,
        }
    }
}

impl<P: Playable, Boards: DoubleEndedIterator<Item = P>> Iterator for Backwards<P, Boards> {
    type Item = Review<P::Move>;

    fn next(&mut self) -> Option<Review<P::Move>> {
        let position = self.earlier.next_back()?;
        let player = position.turn().expect("a move was legal");
        let mut after = match self.later.take() {
            Some(later) => later.for_the_opponent(),
            None => Study::new(self.last, player, self.nodes),
        };
        let before = self.later.insert(Study::new(position, player, self.nodes));
        let played = move_between(before, &after);
        Some(judge(before, played, &mut after, self.nodes))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.earlier.size_hint()
    }
}

impl<P: Playable, Boards> ExactSizeIterator for Backwards<P, Boards> where
    Boards: DoubleEndedIterator<Item = P> + ExactSizeIterator
{
}

impl<P: Playable, Boards> FusedIterator for Backwards<P, Boards> where
    Boards: DoubleEndedIterator<Item = P> + FusedIterator
{
}

fn move_between<P: Playable>(before: &Study<P>, after: &Study<P>) -> P::Move {
    let new_marks = after.position.marks(before.player) - before.position.marks(before.player);
    new_marks.nth(0).expect("a move adds a mark")
}
