//! Reading a game from its shape and moves.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::read_position::{read_position, read_rows, split_leading_position};
use crate::mnk::geometry::{ParseCellError, ParseShapeError, read_shape};
use crate::mnk::rules::{Board, Game, MoveError};
use crate::player::Player;
use crate::text::{
    Limit, Span, Spelling, parse_game_error, read_moves, split_game, split_position,
    without_first_comma,
};

/// Reads a shape and then moves, as in `4x3 k=3 b2 a1`.
///
/// A start position may take the place of the shape, as in `XO../..../.... k=3 b2`, or follow
/// it, as in `4x3 k=3 XO../..../.... b2`. It must be in a board's stored form, and in no other
/// [`layout`](crate::layout). A lone row that could be several needs its size, such as `9x1`.
///
/// Spaces, line ends, single commas or nothing at all stand between the moves, in
/// either letter case. Numbers may count the moves or the pairs of moves; a gap or
/// a repeat in them is refused, since it shows a lost move. X opened unless the
/// text ends with `first=O`.
///
/// ```
/// use tictactoe_core::mnk::Game;
///
/// for moves in ["h8h7i7", "1. h8 h7 2. i7", "1.H8 2.H7 3.I7", ",h8,h7,i7"] {
///     let game: Game = format!("15x15 k=5 {moves}").parse()?;
///     assert_eq!(game.to_string(), "15x15 k=5 h8 h7 i7");
/// }
/// # Ok::<(), tictactoe_core::mnk::ParseGameError>(())
/// ```
///
/// Rows count from the top here, and every letter is a column. No reader can see
/// that a list was written otherwise. Most gomoku programs count rows from the
/// bottom, which only mirrors the game. Go boards have no column `i`, which changes
/// the game: move each letter from `j` on one back before you read such a list.
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why, or what is wrong with the
/// position. Moves count from the first that was played.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let (body, first) = split_game(text, Limit::Larger).map_err(ParseGameError::of)?;
        let (start, moves) = read_start(body, first)?;
        let history = read_moves(start, without_first_comma(moves), Spelling::Coordinates);
        history.map(Self).map_err(ParseGameError::of)
    }
}

/// The board that the game in `text` starts from, and its moves.
fn read_start(text: Span<'_>, first: Player) -> Result<(Board, Span<'_>), ParseGameError> {
    let in_position = |cause| ParseGameError::Position { cause };
    if let Some((rows, rest)) = split_leading_position(text) {
        return read_position(rows, rest, first).map_err(in_position);
    }
    let (shape, rest) = read_shape(text).map_err(|cause| ParseGameError::Shape { cause })?;
    match split_position(without_first_comma(rest), shape.width()) {
        Some((rows, moves)) => Ok((read_rows(rows, shape, first).map_err(in_position)?, moves)),
        None => Ok((Board::starting_with(shape, first), rest)),
    }
}

parse_game_error! {
    /// Why text could not be read as a [`Game`].
    ///
    /// ```
    /// let error = "4x3 k=3 b2 e1".parse::<tictactoe_core::mnk::Game>().unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 at line 1, column 12: e1 is off the board");
    /// ```
    pub enum ParseGameError {
        /// The text does not start with a shape.
        #[error("a game starts with its shape: {}", .cause)]
        #[non_exhaustive]
        Shape {
            /// What is wrong with it.
            cause: ParseShapeError,
        },
        /// The start position is not in the stored form, or no game reaches it.
        #[error("in the start position: {}", .cause)]
        #[non_exhaustive]
        Position {
            /// What is wrong with it.
            cause: ParseBoardError,
        },
    }
    /// A move is not one of `a1` to `s19`.
    NotACell: ParseCellError::Unknown;
    IllegalMove: MoveError;
}
