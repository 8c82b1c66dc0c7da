//! The strategies that every game has. Each takes the game's empty board.

use super::cases::Cases;
use super::dice::Dice;
use super::plays::Plays;
use super::positions::{FromPosition, Share, with_start};
use super::sampled::{self, Sampled};
use crate::playable::Playable;
use crate::player::Player;

/// Turns moves into a test value, or gives `None` if they do not make a valid one.
type Value<B, T> = fn(&Plays<B>) -> Option<T>;

pub(super) fn games<B: Sampled, T>(empty: B, value: Value<B, T>) -> Cases<Plays<B>, T> {
    Cases {
        setting: empty,
        generate: any_length,
        value,
    }
}

/// Games of which this `share` start from a position.
pub(super) fn games_from_positions<B: Sampled, T>(
    empty: B,
    share: Share,
    value: fn(&FromPosition<Plays<B>>) -> Option<T>,
) -> Cases<FromPosition<Plays<B>>, T> {
    Cases {
        setting: (empty, share),
        generate: |(empty, share), dice| {
            let shortest = usize::from(matches!(share, Share::All));
            with_start(
                cut_short(finished(empty, dice), shortest, dice),
                share,
                dice,
            )
        },
        value,
    }
}

pub(super) fn boards<B: Sampled>(empty: B) -> Cases<Plays<B>, B> {
    games(empty, Plays::board)
}

pub(super) fn unfinished_boards<B: Sampled>(empty: B) -> Cases<Plays<B>, B> {
    Cases {
        setting: empty,
        generate: |empty, dice| {
            let mut plays = finished(empty, dice);
            plays.moves.pop();
            cut_short(plays, 0, dice)
        },
        value: |plays| plays.board().filter(|board| board.turn().is_some()),
    }
}

pub(super) fn finished_games<B: Sampled, T>(empty: B, value: Value<B, T>) -> Cases<Plays<B>, T> {
    Cases {
        setting: empty,
        generate: finished,
        value,
    }
}

pub(super) fn finished_boards<B: Sampled>(empty: B) -> Cases<Plays<B>, B> {
    finished_games(empty, |plays| {
        plays.board().filter(|board| board.turn().is_none())
    })
}

pub(super) fn legal_moves<B: Sampled>(empty: B) -> Cases<Plays<B>, (B, B::Move)> {
    Cases {
        setting: empty,
        generate: |empty, dice| cut_short(finished(empty, dice), 1, dice),
        value: |plays| {
            plays
                .last_move()
                .filter(|&(board, last)| board.play(last).is_ok())
        },
    }
}

pub(super) fn illegal_moves<B: Sampled>(empty: B) -> Cases<Plays<B>, (B, B::Move)> {
    Cases {
        setting: empty,
        generate: |empty, dice| {
            let mut plays = cut_short(finished(empty, dice), 1, dice);
            let board = plays.board().expect("these moves are legal");
            let place = sampled::illegal_move(board, dice).expect("a marked place is refused");
            plays.moves.push(place);
            plays
        },
        value: |plays| {
            plays
                .last_move()
                .filter(|&(board, last)| board.play(last).is_err())
        },
    }
}

/// A whole game, or half of the time one that is cut short.
pub(super) fn any_length<B: Sampled>(empty: B, dice: &mut Dice<'_>) -> Plays<B> {
    cut_short(finished(empty, dice), 0, dice)
}

/// A whole game that either player opens.
fn finished<B: Sampled>(empty: B, dice: &mut Dice<'_>) -> Plays<B> {
    sampled::finished(empty.restarted(dice.pick(&Player::ALL)), dice)
}

fn cut_short<B: Playable>(mut plays: Plays<B>, at_least: usize, dice: &mut Dice<'_>) -> Plays<B> {
    if dice.flip() {
        let len = at_least + dice.below(plays.moves.len() + 1 - at_least);
        plays.moves.truncate(len);
    }
    plays
}
