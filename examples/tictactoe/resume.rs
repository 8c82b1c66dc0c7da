//! A game as the text of `--moves`, and back.

use tictactoe_core::dynamic::{self, Kind, MoveError, ParseGameError, ParseKindError};
use tictactoe_core::{Game, Player, Record};

const OTHER_GAME_ADVICE: &str = r#"This is the 3x3 game. For another, add --game, or start the moves with its
kind, as in "ultimate e5 d4" or "7x6 k=4 d3"."#;

/// The moves of `game`, without the shape that the library would write before them.
pub fn write_moves(game: impl Record) -> String {
    let mut words: Vec<String> = game.moves().map(|place| place.to_string()).collect();
    if game.first_player() == Player::O {
        words.push("first=O".into());
    }
    words.join(" ")
}

/// Reads a whole saved game, or bare moves in the kind that `--game` has `chosen`.
pub fn read_moves(moves: &str, chosen: Option<Kind>) -> Result<dynamic::Game, String> {
    let game = match moves.parse::<dynamic::Game>() {
        Ok(game) => game,
        Err(error) if lacks_a_kind(error) => return read_bare_moves(moves, chosen),
        Err(error) => return Err(error.to_string()),
    };
    match chosen {
        Some(kind) if game.kind() != kind => {
            Err(format!("they are for {}, not {kind}", game.kind()))
        }
        _ => Ok(game),
    }
}

fn read_bare_moves(moves: &str, chosen: Option<Kind>) -> Result<dynamic::Game, String> {
    let kind = chosen.unwrap_or(Kind::Classic);
    let is_a_cell = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    if kind == Kind::Classic && !moves.as_bytes().windows(2).any(is_a_cell) {
        let numbered = moves.parse::<Game>().map_err(|error| error.to_string())?;
        return Ok(numbered.into());
    }
    // A saved text may start with a byte-order mark, which must not end up in the middle.
    let moves = moves.trim_start_matches('\u{feff}');
    format!("{kind} {moves}").parse().map_err(|error| {
        if chosen.is_none() && suggests_another_game(error) {
            format!("{}\n{OTHER_GAME_ADVICE}", without_location(error))
        } else {
            without_location(error)
        }
    })
}

fn lacks_a_kind(error: ParseGameError) -> bool {
    match error {
        ParseGameError::Kind { cause, .. } => matches!(cause, ParseKindError::Unknown { .. }),
        _ => false,
    }
}

fn suggests_another_game(error: ParseGameError) -> bool {
    match error {
        ParseGameError::NotACell { number, .. } => number == 1,
        ParseGameError::ShapeAfterName { .. } => true,
        ParseGameError::IllegalMove { cause, .. } => matches!(cause, MoveError::OffBoard { .. }),
        _ => false,
    }
}

/// The library's line and column would count the kind, which the player did not type.
fn without_location(error: ParseGameError) -> String {
    match error {
        ParseGameError::IllegalMove { number, cause, .. } => format!("move {number}: {cause}"),
        ParseGameError::NotACell { number, .. } | ParseGameError::MissingMove { number, .. } => {
            format!("move {number} is not a column and a row, like c2")
        }
        ParseGameError::ShapeAfterName { .. } => {
            "write the whole shape before the moves, like 7x6 k=4 d3".into()
        }
        ParseGameError::Misnumbered { number, .. } => {
            format!("the numbers do not fit at move {number}, so a move may be lost")
        }
        ParseGameError::Suffix { .. } => "write first=O at the very end, after a space".into(),
        other => other.to_string(),
    }
}
