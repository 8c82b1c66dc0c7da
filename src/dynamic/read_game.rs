//! Reading a game from its kind, any start position, and its moves.

use core::str::FromStr;

use super::board::Board;
use super::game::Game;
use super::kind::{
    Kind, ParseKindError, has_a_shape_after_its_name, read_kind, starts_like_a_kind,
    starts_like_a_shape,
};
use super::move_error::MoveError;
use crate::mnk::geometry::ParseCellError;
use crate::mnk::notation::{ParseBoardError, read_position, read_rows, split_leading_position};
use crate::playable::Playable;
use crate::player::Player;
use crate::text::{
    Limit, Location, MoveFault, Span, Spelling, parse_game_error, read_moves, split_game,
    split_position, without_first_comma,
};

impl Game {
    /// Reads what any `Game` has written, and a board's stored text as a game without moves.
    /// If `text` names no kind, it is of the `assumed` one.
    ///
    /// ```
    /// use tictactoe_core::dynamic::{Game, Kind};
    ///
    /// // A server's two columns: the kind, and the moves.
    /// for (kind, moves, whole) in [
    ///     ("classic", "5 1", "classic b2 a1"),
    ///     ("ultimate", "e5 d4", "ultimate e5 d4"),
    ///     ("gomoku", "15x15 k=5 h8", "15x15 k=5 h8"),
    /// ] {
    ///     assert_eq!(Game::parse_assuming(moves, kind.parse()?)?.to_string(), whole);
    /// }
    ///
    /// // A kind in the text counts for more. Compare `kind()` if you want to refuse that.
    /// assert_eq!(Game::parse_assuming("ultimate e5", Kind::Classic)?.kind(), Kind::Ultimate);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of `parse`, with lines and columns that count in `text`. Empty text is a new game.
    pub fn parse_assuming(text: &str, assumed: Kind) -> Result<Self, ParseGameError> {
        read_game(text, Some(assumed))
    }
}

/// Reads a [`Kind`] and then moves, as in `classic b2 a1`, `ultimate e5 d4` or `15x15 k=5 h8`.
///
/// The moves are cells, in any form that an [`mnk::Game`](crate::mnk::Game) reads. In the
/// 3×3 game they may all be squares' numbers instead, as in `classic 5 1`. X opened unless
/// the text ends with `first=O`.
///
/// A start position in a board's stored form may stand before the moves, except in ultimate:
/// `classic XO./.X./... c3`. One with a `k=` names its own kind: `XO../..../.... k=3 b2`.
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why, or what is wrong with the
/// position. Text without a kind is refused:
/// [`parse_assuming`](Game::parse_assuming) reads that.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        read_game(text, None)
    }
}

fn read_game(text: &str, assumed: Option<Kind>) -> Result<Game, ParseGameError> {
    let (body, first) = split_game(text, Limit::Larger).map_err(ParseGameError::of)?;
    let (start, moves) = read_start(body, assumed, first)?;
    let is_a_cell = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let has_cells = || moves.text().as_bytes().windows(2).any(is_a_cell);
    let spelling = match start.kind() {
        Kind::Classic if !has_cells() => Spelling::Digits,
        _ => Spelling::Coordinates,
    };
    match (read_moves(start, moves, spelling), spelling) {
        (Ok(history), _) => Ok(Game(history)),
        (Err(_), _) if has_a_shape_after_its_name(body) => Err(ParseGameError::ShapeAfterName),
        (Err(MoveFault::Unreadable(number, at)), Spelling::Digits) => {
            Err(ParseGameError::NotASquare { number, at })
        }
        (Err(fault), _) => Err(ParseGameError::of(fault)),
    }
}

/// The board that the game in `text` starts from, and its moves.
fn read_start(
    text: Span<'_>,
    assumed: Option<Kind>,
    first: Player,
) -> Result<(Board, Span<'_>), ParseGameError> {
    let in_position = |cause| ParseGameError::Position { cause };
    let position = split_leading_position(text);
    if let Some((rows, rest)) = position.filter(|&(_, rest)| starts_like_a_shape(rest)) {
        let (board, moves) = read_position(rows, rest, first).map_err(in_position)?;
        return Ok((board.into(), without_first_comma(moves)));
    }
    let (kind, rest) = match (read_kind(text), assumed) {
        (Ok((kind, rest)), _) => (kind, without_first_comma(rest)),
        (Err(_), Some(kind)) if position.is_some() || !starts_like_a_kind(text) => (kind, text),
        (Err(cause), _) => return Err(ParseGameError::Kind { cause }),
    };
    let empty = Board::starting_with(kind, first);
    let Some((rows, moves)) = split_position(rest, empty.width()) else {
        return Ok((empty, rest));
    };
    let shape = kind.shape().ok_or(ParseGameError::PositionInUltimate)?;
    let board = read_rows(rows, shape, first).map_err(in_position)?;
    Ok((Board::of_kind(kind, board), without_first_comma(moves)))
}

parse_game_error! {
    /// Why text could not be read as a [`Game`].
    ///
    /// ```
    /// let error = "classic b2 d1".parse::<tictactoe_core::dynamic::Game>().unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 at line 1, column 12: d1 is off the board");
    /// ```
    pub enum ParseGameError {
        /// The text does not start with a kind.
        #[error("a game starts with its kind: {}", .cause)]
        #[non_exhaustive]
        Kind {
            /// What is wrong with it.
            cause: ParseKindError,
        },
        /// The start position is not in the stored form, or no game reaches it.
        #[error("in the start position: {}", .cause)]
        #[non_exhaustive]
        Position {
            /// What is wrong with it. The 3×3 game has the errors of a board of that shape.
            cause: ParseBoardError,
        },
        /// A position stands before the moves of ultimate.
        #[error("ultimate starts from the empty board; give its moves, and no position")]
        #[non_exhaustive]
        PositionInUltimate,
        /// A size or a `k=` follows the name of a kind, as in `gomoku k=6`.
        #[error("classic, ultimate and gomoku take no shape; for another board, write its whole shape in place of the name, like 19x19 k=5 h8")]
        #[non_exhaustive]
        ShapeAfterName,
        /// In a 3×3 game that is not written in cells, a move is not one of `1` to `9`.
        #[error("move {} at {} is not a square: write digits from 1 to 9, or cells like c2, with a space or comma between them", .number, .at)]
        #[non_exhaustive]
        NotASquare {
            /// Which move, counted from 1.
            number: usize,
            /// Where it starts.
            at: Location,
        },
    }
    /// A move is not one of `a1` to `s19`.
    NotACell: ParseCellError::Unknown;
    IllegalMove: MoveError;
}
