//! What the program says in the course of play. `hint` and `puzzle` word their own findings.

use std::fmt::Display;

use tictactoe_core::{Level, Outcome, Playable, Player, Record, dynamic};

use crate::games::Variant;
use crate::score::Score;
use crate::settings::{Computer, Settings};

pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const YES_OR_NO: &str =
    "Please answer y or n. Type change to pick other players, opener or level.";

pub fn help<G: Variant>(game: G) -> String {
    format!(
        "{}\nTo move, type {}.\nYou can also type hint, undo, new, change, help (or ?) or quit (or q).",
        game.rules(),
        G::MOVE_FORMS
    )
}

pub fn welcome(game: impl Variant) -> String {
    format!("Welcome to {}! {}", game.name(), help(game))
}

pub fn introduction(game: impl Variant, Computer { mark, level }: Computer) -> String {
    let mut text = format!("You are {}, and the computer is {mark} ({level}).", !mark);
    if level == Level::Perfect && !game.is_solved() {
        text += "\nIn this game, perfect is only the strongest level: it can be beaten.";
    }
    text
}

pub fn coin_toss(first: Player) -> String {
    format!("The coin says {first} opens.")
}

pub fn computers_move(mark: Player, place: impl Display) -> String {
    format!("The computer ({mark}) plays {place}.")
}

pub fn move_question(mover: Player) -> String {
    format!("{mover} to move:")
}

pub fn illegal_move(error: impl Display) -> String {
    format!("You can't play there: {error}.")
}

/// A game `is_earned` unless it was finished before anybody played.
pub fn result(outcome: Outcome, is_earned: bool, score: Score, computer: Option<Player>) -> String {
    let ending = match outcome {
        Outcome::Win(winner) => format!("{winner} wins!"),
        Outcome::Draw => "It's a draw.".into(),
    };
    let verdict = if is_earned && computer.is_some() && outcome.winner() == computer {
        "The computer has won. "
    } else {
        ""
    };
    format!("{ending}\n{verdict}{}", score.text(computer))
}

pub fn again_question(is_a_puzzle: bool) -> &'static str {
    if is_a_puzzle {
        "Play this position again? (y/n) You can also type undo, or change for an empty board:"
    } else {
        "Play again? (y/n) You can also type change or undo:"
    }
}

/// `None` for an empty board.
pub fn how_to_resume(game: dynamic::Game, settings: Settings) -> Option<String> {
    let flags = settings.flags();
    (game != game.restarted(game.first_player()))
        .then(|| format!("To resume: cargo run --example tictactoe -- {flags} --moves \"{game}\""))
}

/// `None` for a game without moves.
pub fn how_to_review(game: dynamic::Game) -> Option<String> {
    game.last_move()
        .map(|_| format!("To review: cargo run --example coach -- \"{game}\""))
}
