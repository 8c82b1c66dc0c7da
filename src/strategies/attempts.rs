//! A whole game with refused moves mixed in.

use alloc::vec::Vec;

use super::cases::Cases;
use super::dice::Dice;
use super::sampled::{self, Sampled, in_place_of_a_draw};
use super::shrink::{Case, runs, without};
use crate::playable::Playable;
use crate::player::Player;

type List<B> = Vec<(Player, <B as Playable>::Move)>;

#[derive(Clone, Debug)]
pub(super) struct Attempts<B: Playable> {
    empty: B,
    list: List<B>,
}

pub(super) fn attempts<B: Sampled>(empty: B) -> Cases<Attempts<B>, List<B>> {
    Cases {
        setting: empty,
        generate,
        value: |attempts| Some(attempts.list.clone()),
    }
}

fn generate<B: Sampled>(empty: B, dice: &mut Dice<'_>) -> Attempts<B> {
    let moves = sampled::finished(empty, dice).moves;
    // One before every fourth move, but only about six in a long game.
    let moves_to_a_refusal = (moves.len() / 6).max(4);
    let (mut board, mut mover) = (empty, empty.first_player());
    let mut list = Vec::new();
    for place in moves {
        if dice.below(moves_to_a_refusal) == 0 {
            list.push(refused_attempt(board, mover, dice));
        }
        list.push((mover, place));
        (board, mover) = (board.play(place).expect("the move is legal"), !mover);
    }
    for _ in 0..dice.below(3) {
        list.push(refused_attempt(board, mover, dice));
    }
    Attempts { empty, list }
}

/// Mostly one with a single fault, since a second fault would hide a missing check for the first.
fn refused_attempt<B: Sampled>(board: B, mover: Player, dice: &mut Dice<'_>) -> (Player, B::Move) {
    let is_over = board.turn().is_none();
    if dice.flip() {
        // The right player in a wrong place.
        if let Some(place) = sampled::illegal_move(board, dice) {
            return (mover, place);
        }
    }
    // A place that would do, but out of turn or after the end.
    let player = if is_over {
        dice.pick(&Player::ALL)
    } else {
        !mover
    };
    let places = if is_over {
        board.restarted(mover).legal_moves() - board.marks(mover) - board.marks(!mover)
    } else {
        board.legal_moves()
    };
    let mut places = Vec::from_iter(places);
    if places.is_empty() || dice.below(4) == 0 {
        places = board.places();
    }
    (player, dice.pick(&places))
}

impl<B: Sampled> Attempts<B> {
    /// The attempts that the rules accept, and then the last one.
    fn without_earlier_refusals(&self) -> List<B> {
        let (mut board, mut list) = (self.empty, Vec::new());
        for (n, &(player, place)) in self.list.iter().enumerate() {
            let next = board.play_as(player, place);
            if next.is_ok() || n + 1 == self.list.len() {
                list.push((player, place));
            }
            board = next.unwrap_or(board);
        }
        list
    }

    /// Short wins in place of a draw, each followed by the attempts that came after the end.
    fn won_and_not_drawn(&self) -> Vec<List<B>> {
        let (mut board, mut after_the_end) = (self.empty, Vec::new());
        for &(player, place) in &self.list {
            if board.turn().is_none() {
                after_the_end.push((player, place));
            }
            board = board.play_as(player, place).unwrap_or(board);
        }
        let first = self.empty.first_player();
        let mut lists = Vec::new();
        for moves in in_place_of_a_draw(board) {
            let mut list = Vec::from_iter([first, !first].into_iter().cycle().zip(moves));
            list.extend(&after_the_end);
            lists.push(list);
        }
        lists
    }
}

/// Fewer attempts are simpler.
impl<B: Sampled> Case for Attempts<B> {
    type Setting = B;

    fn simpler(&self) -> Vec<Self> {
        let mut lists = Vec::from([self.without_earlier_refusals()]);
        lists.retain(|list| list.len() < self.list.len());
        lists.extend(self.won_and_not_drawn());
        for run in runs(self.list.len()) {
            lists.push(without(&self.list, run));
        }
        // Without one move, the later ones fall to the other player.
        for n in 0..self.list.len() {
            let mut list = without(&self.list, n..n + 1);
            for (player, _) in &mut list[n..] {
                *player = player.other();
            }
            lists.push(list);
        }
        let empty = self.empty;
        lists.into_iter().map(|list| Self { empty, list }).collect()
    }
}
