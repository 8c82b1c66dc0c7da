//! A game as the text of `--moves`, and back.

use tictactoe_core::mnk::{self, ParseGameError, Shape};
use tictactoe_core::{Player, Record};

/// The moves of `game`, without the shape that the library would write before them.
pub fn write_moves(game: impl Record) -> String {
    let mut words: Vec<String> = game.moves().map(|place| place.to_string()).collect();
    if game.first_player() == Player::O {
        words.push("first=O".into());
    }
    words.join(" ")
}

pub fn read_moves<G: Record>(moves: &str) -> Result<G, String> {
    moves.parse().map_err(|error: G::Err| error.to_string())
}

/// Takes bare moves, or a game as the library stores it, with its shape in front.
pub fn read_moves_on(shape: Shape, moves: &str) -> Result<mnk::Game, String> {
    if !moves.to_lowercase().replace(' ', "").contains("k=") {
        return format!("{shape} {moves}").parse().map_err(without_location);
    }
    let game: mnk::Game = read_moves(moves)?;
    let stored = game.board().shape();
    if stored != shape {
        return Err(format!("they are for {stored}, not {shape}"));
    }
    Ok(game)
}

/// The library's line and column would count the shape, which the player did not type.
fn without_location(error: ParseGameError) -> String {
    match error {
        ParseGameError::IllegalMove { number, cause, .. } => format!("move {number}: {cause}"),
        ParseGameError::NotACell { number, .. } | ParseGameError::MissingMove { number, .. } => {
            format!("move {number} is not a column and a row, like c2")
        }
        ParseGameError::Misnumbered { number, .. } => {
            format!("the numbers do not fit at move {number}, so a move may be lost")
        }
        ParseGameError::Suffix { .. } => "write first=O at the very end, after a space".into(),
        other => other.to_string(),
    }
}
