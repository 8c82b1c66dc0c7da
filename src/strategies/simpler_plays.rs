//! The ways to make a list of moves simpler.

use alloc::vec::Vec;

use super::plays::Plays;
use super::sampled::{Sampled, in_place_of_a_draw};
use super::shrink::{Case, SHORT, runs, without};
use crate::history::Replay;
use crate::playable::Playable;
use crate::player::Player;

/// Fewer moves are simpler, and then X opening.
impl<B: Sampled> Case for Plays<B> {
    type Setting = B;

    fn simpler(&self) -> Vec<Self> {
        let mut cases = without_a_run(self);
        if self.moves.len() <= 2 * SHORT {
            cases.extend(with_the_same_owners(self));
            cases.extend(in_sorted_order(self));
        }
        cases.extend(won_and_not_drawn(self));
        // The simplest illegal move repeats the first one.
        if let [first, _, _, ..] = self.moves[..] {
            cases.push(Self {
                empty: self.empty,
                moves: [first, first].into(),
            });
        }
        if self.empty.first_player() == Player::O {
            cases.push(Self {
                empty: self.empty.restarted(Player::X),
                moves: self.moves.clone(),
            });
        }
        cases.sort_by_key(|case| case.moves.len());
        cases
    }
}

/// Each run is stretched to the next move that is legal after it, which ultimate needs.
fn without_a_run<B: Playable>(plays: &Plays<B>) -> Vec<Plays<B>> {
    let Plays { empty, ref moves } = *plays;
    let (mut tried, mut cases) = (Vec::new(), Vec::new());
    let mut boards = Vec::from([empty]);
    for &place in moves {
        boards.extend(boards[boards.len() - 1].play(place));
    }
    for mut run in runs(moves.len()) {
        while run.end + 1 < moves.len() && boards[run.start].play(moves[run.end]).is_err() {
            run.end += 1;
        }
        if !tried.contains(&run) {
            tried.push(run.clone());
            cases.push(Plays {
                empty,
                moves: without(moves, run),
            });
        }
    }
    cases
}

/// Leaves out a move of each player, or one of the opener's so that the other opens.
fn with_the_same_owners<B: Replay>(plays: &Plays<B>) -> Vec<Plays<B>> {
    let [openers, seconds] = plays.by_player();
    let other_opens = plays.empty.restarted(!plays.empty.first_player());
    let mut cases = Vec::new();
    for i in 0..openers.len() {
        let fewer = without(&openers, i..i + 1);
        cases.push(Plays::in_turns(other_opens, &seconds, &fewer));
        cases.extend(
            (0..seconds.len())
                .map(|j| Plays::in_turns(plays.empty, &fewer, &without(&seconds, j..j + 1))),
        );
    }
    cases
}

/// A draw has no shorter finished game inside it unless its moves are reordered.
fn in_sorted_order<B: Playable>(plays: &Plays<B>) -> impl Iterator<Item = Plays<B>> {
    let mut sorted = plays.moves.clone();
    sorted.sort();
    (1..sorted.len()).map(move |len| Plays {
        empty: plays.empty,
        moves: sorted[..len].to_vec(),
    })
}

/// Short wins in place of a draw, each followed by any move that came after the end.
fn won_and_not_drawn<B: Sampled>(plays: &Plays<B>) -> Vec<Plays<B>> {
    let board = plays.clone().keep_legal_moves();
    let mut cases = Vec::new();
    for mut moves in in_place_of_a_draw(board) {
        moves.extend(&plays.moves[board.move_count()..]);
        cases.push(Plays {
            empty: plays.empty,
            moves,
        });
    }
    cases
}
