//! A game as the text of `--moves`, and back.

use tictactoe_core::dynamic::{self, Kind, MoveError, ParseGameError, ParseKindError};
use tictactoe_core::{Game, Player, Record};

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
    match (moves.parse::<dynamic::Game>(), chosen) {
        (Ok(game), Some(kind)) if game.kind() != kind => {
            Err(format!("they are for {}, not {kind}", game.kind()))
        }
        (Ok(game), _) => Ok(game),
        (
            Err(ParseGameError::Kind {
                cause: ParseKindError::Unknown { .. },
                ..
            }),
            _,
        ) => read_bare_moves(moves, chosen),
        (Err(error), _) => Err(error.to_string()),
    }
}

fn read_bare_moves(moves: &str, chosen: Option<Kind>) -> Result<dynamic::Game, String> {
    let kind = chosen.unwrap_or(Kind::Classic);
    let is_a_cell = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    if kind == Kind::Classic && !moves.as_bytes().windows(2).any(is_a_cell) {
        return moves
            .parse::<Game>()
            .map(dynamic::Game::from)
            .map_err(|error| error.to_string());
    }
    // Some Windows tools put a byte-order mark before a saved text.
    let moves = moves.trim_start_matches('\u{feff}');
    format!("{kind} {moves}").parse().map_err(|error| {
        let suggests_another_game = matches!(
            error,
            ParseGameError::NotACell { number: 1, .. } | ParseGameError::IllegalMove { cause: MoveError::OffBoard { .. }, .. }
        );
        let reason = without_location(error);
        if chosen.is_none() && suggests_another_game {
            format!("{reason}\nThis is the 3x3 game. For another, add --game, or start the moves with its\nkind, as in \"ultimate e5 d4\" or \"7x6 k=4 d3\".")
        } else {
            reason
        }
    })
}

/// The library's line and column would count the kind, which the player did not type.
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
