//! Games of any kind as test cases: making them, and making them simpler.

use alloc::vec::Vec;
use core::mem;

use super::cases::{Case, Cases, Dice};
use super::shrink::{SHORT, runs, without};
use crate::history::{History, Replay};
use crate::playable::Playable;
use crate::player::Player;

/// Moves from an empty board. Only the last one may be illegal.
#[derive(Clone, Debug)]
#[allow(unnameable_types, reason = "users name it only as `impl Strategy`")]
pub struct Plays<B: Playable> {
    empty: B,
    pub(super) moves: Vec<B::Move>,
}

/// A board that test cases can be made for.
pub(super) trait Sampled: Replay {
    /// The places to look for an illegal move in.
    fn places(self) -> Vec<Self::Move>;
}

/// A whole game, or half of the time one that is cut short.
pub(super) fn games<B: Replay, T>(
    empty: B,
    value: fn(&Plays<B>) -> Option<T>,
) -> Cases<Plays<B>, T> {
    Cases {
        setting: empty,
        generate: |empty, dice| cut_short(finished(empty, dice), 0, dice),
        value,
    }
}

pub(super) fn boards<B: Replay>(empty: B) -> Cases<Plays<B>, B> {
    games(empty, board)
}

pub(super) fn unfinished_boards<B: Replay>(empty: B) -> Cases<Plays<B>, B> {
    Cases {
        setting: empty,
        generate: |empty, dice| {
            let mut plays = finished(empty, dice);
            plays.moves.pop();
            cut_short(plays, 0, dice)
        },
        value: |plays| board(plays).filter(|board| board.turn().is_some()),
    }
}

pub(super) fn finished_games<B: Replay, T>(
    empty: B,
    value: fn(&Plays<B>) -> Option<T>,
) -> Cases<Plays<B>, T> {
    Cases {
        setting: empty,
        generate: finished,
        value,
    }
}

pub(super) fn finished_boards<B: Replay>(empty: B) -> Cases<Plays<B>, B> {
    finished_games(empty, |plays| {
        board(plays).filter(|board| board.turn().is_none())
    })
}

pub(super) fn legal_moves<B: Replay>(empty: B) -> Cases<Plays<B>, (B, B::Move)> {
    Cases {
        setting: empty,
        generate: |empty, dice| cut_short(finished(empty, dice), 1, dice),
        value: |plays| last_move(plays).filter(|&(board, last)| board.play(last).is_ok()),
    }
}

pub(super) fn illegal_moves<B: Sampled>(empty: B) -> Cases<Plays<B>, (B, B::Move)> {
    Cases {
        setting: empty,
        generate: |empty, dice| {
            let mut plays = cut_short(finished(empty, dice), 1, dice);
            let board = board(&plays).expect("these moves are legal");
            plays.moves.push(illegal_move(board, dice));
            plays
        },
        value: |plays| last_move(plays).filter(|&(board, last)| board.play(last).is_err()),
    }
}

pub(super) fn history<B: Replay, const N: usize>(plays: &Plays<B>) -> Option<History<B, N>> {
    plays
        .moves
        .iter()
        .copied()
        .try_fold(History::new(plays.empty), History::play)
        .ok()
}

fn board<B: Playable>(plays: &Plays<B>) -> Option<B> {
    replay(plays.empty, &plays.moves)
}

fn last_move<B: Playable>(plays: &Plays<B>) -> Option<(B, B::Move)> {
    let (&last, earlier) = plays.moves.split_last()?;
    Some((replay(plays.empty, earlier)?, last))
}

fn replay<B: Playable>(empty: B, moves: &[B::Move]) -> Option<B> {
    moves.iter().copied().try_fold(empty, B::play).ok()
}

/// A random game to its end. In half of them both players put off winning,
/// which leads to draws, wins on the last place and several lines at once.
pub(super) fn finished<B: Replay>(empty: B, dice: &mut Dice<'_>) -> Plays<B> {
    let empty = empty.restarted(dice.pick(&Player::ALL));
    let puts_off_winning = dice.flip();
    let (mut board, mut moves) = (empty, Vec::new());
    while board.turn().is_some() {
        let mut choices = Vec::from_iter(board.legal_moves());
        let (place, next) = loop {
            let place = choices.swap_remove(dice.below(choices.len()));
            let next = board.play(place).expect("the move is legal");
            let wins = next
                .outcome()
                .is_some_and(|outcome| outcome.winner().is_some());
            if !(wins && puts_off_winning) || choices.is_empty() {
                break (place, next);
            }
        };
        moves.push(place);
        board = next;
    }
    Plays { empty, moves }
}

fn cut_short<B: Playable>(mut plays: Plays<B>, at_least: usize, dice: &mut Dice<'_>) -> Plays<B> {
    if dice.flip() {
        plays
            .moves
            .truncate(at_least + dice.below(plays.moves.len() + 1 - at_least));
    }
    plays
}

/// Each reason that `board` has to refuse a move is as likely as the others.
fn illegal_move<B: Sampled>(board: B, dice: &mut Dice<'_>) -> B::Move {
    let reason_for = |place: B::Move| {
        board
            .play(place)
            .err()
            .map(|error| mem::discriminant(&error))
    };
    let mut places = board.places();
    let mut reasons = Vec::new();
    for reason in places.iter().filter_map(|&place| reason_for(place)) {
        if !reasons.contains(&reason) {
            reasons.push(reason);
        }
    }
    let reason = dice.pick(&reasons);
    places.retain(|&place| reason_for(place) == Some(reason));
    dice.pick(&places)
}

/// Fewer moves are simpler, and then X opening.
impl<B: Replay> Case for Plays<B> {
    type Setting = B;

    fn simpler(&self) -> Vec<Self> {
        let mut cases = without_a_run(self);
        if self.moves.len() <= 2 * SHORT {
            cases.extend(with_the_same_owners(self));
            cases.extend(in_sorted_order(self));
        }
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
    for mut run in runs(moves.len()) {
        let before = replay(empty, &moves[..run.start]).expect("only the last move may be illegal");
        while run.end + 1 < moves.len() && before.play(moves[run.end]).is_err() {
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
    let [openers, seconds] =
        [0, 1].map(|turn| Vec::from_iter(plays.moves.iter().copied().skip(turn).step_by(2)));
    let other_opens = plays.empty.restarted(!plays.empty.first_player());
    let mut cases = Vec::new();
    for i in 0..openers.len() {
        let fewer = without(&openers, i..i + 1);
        cases.push(in_turns(other_opens, &seconds, &fewer));
        cases.extend(
            (0..seconds.len()).map(|j| in_turns(plays.empty, &fewer, &without(&seconds, j..j + 1))),
        );
    }
    cases
}

fn in_turns<B: Playable>(empty: B, openers: &[B::Move], seconds: &[B::Move]) -> Plays<B> {
    let turns = (0..openers.len()).flat_map(|n| openers.get(n).into_iter().chain(seconds.get(n)));
    Plays {
        empty,
        moves: turns.copied().collect(),
    }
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
