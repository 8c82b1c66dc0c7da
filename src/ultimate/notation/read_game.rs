//! Reading a game from its moves.

use core::str::FromStr;

use crate::text::{Limit, Spelling, parse_game_error, read_moves, split_game};
use crate::ultimate::geometry::ParseMoveError;
use crate::ultimate::rules::{Board, Game, MoveError};

/// Reads moves, as in `e5 d4`. Empty text is a new game.
///
/// Spaces, line ends, single commas or nothing at all stand between the moves, in
/// either letter case. Numbers may count the moves or the pairs of moves, as in
/// `1. e5 d4 2. a1`; a gap or a repeat in them is refused, since it shows a lost
/// move. X opened unless the text ends with `first=O`.
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let (moves, first) = split_game(text, Limit::Larger).map_err(ParseGameError::of)?;
        let history = read_moves(Board::starting_with(first), moves, Spelling::Coordinates);
        history.map(Self).map_err(ParseGameError::of)
    }
}

parse_game_error! {
    /// Why text could not be read as a [`Game`].
    ///
    /// ```
    /// let error = "e5 e5".parse::<tictactoe_core::ultimate::Game>().unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 at line 1, column 4: e5 is already taken by X");
    /// ```
    pub enum ParseGameError {}
    /// A move is not one of `a1` to `i9`.
    NotAMove: ParseMoveError::Unknown;
    IllegalMove: MoveError;
}
