//! Writing and reading games. Their text is a storage format: it never changes.

use core::{fmt, str::FromStr};

use super::board::Board;
use super::game::Game;
use super::kind::{
    Kind, ParseKindError, has_a_shape_after_its_name, read_kind, starts_like_a_kind,
};
use super::move_error::MoveError;
use crate::mnk::geometry::ParseCellError;
use crate::mnk::notation::GameText;
use crate::record::Record;
use crate::text::{
    Limit, Location, MoveFault, Spelling, parse_game_error, read_moves, split_game,
    without_first_comma, write_debug,
};

impl Game {
    /// Reads what any `Game` has written. If `text` names no kind, it is of the `assumed` one.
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

    pub(crate) fn text(self) -> GameText {
        let mut text = GameText::new();
        text.push_display(self.kind());
        text.with_moves(self.0)
    }
}

/// Writes the kind and the moves, as in `classic b2 a1`, then `first=O` if O opened.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

/// Writes the moves, and with `{:#?}` draws the board too.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_debug(f, "Game", self.text().as_str(), self.board())
    }
}

/// Reads a [`Kind`] and then moves, as in `classic b2 a1`, `ultimate e5 d4` or `15x15 k=5 h8`.
///
/// The moves are cells, in any form that an [`mnk::Game`](crate::mnk::Game) reads. In the
/// 3×3 game they may all be squares' numbers instead, as in `classic 5 1`. X opened unless
/// the text ends with `first=O`.
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why. Text without a kind is
/// refused: [`parse_assuming`](Game::parse_assuming) reads that.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        read_game(text, None)
    }
}

fn read_game(text: &str, assumed: Option<Kind>) -> Result<Game, ParseGameError> {
    let (body, first) = split_game(text, Limit::Larger).map_err(ParseGameError::of)?;
    let (kind, moves) = match (read_kind(body), assumed) {
        (Ok((kind, moves)), _) => (kind, without_first_comma(moves)),
        (Err(_), Some(kind)) if !starts_like_a_kind(body) => (kind, body),
        (Err(cause), _) => return Err(ParseGameError::Kind { cause }),
    };
    let is_a_cell = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let has_cells = || moves.text().as_bytes().windows(2).any(is_a_cell);
    let spelling = match kind {
        Kind::Classic if !has_cells() => Spelling::Digits,
        _ => Spelling::Coordinates,
    };
    match (
        read_moves(Board::starting_with(kind, first), moves, spelling),
        spelling,
    ) {
        (Ok(history), _) => Ok(Game(history)),
        (Err(_), _) if has_a_shape_after_its_name(body) => Err(ParseGameError::ShapeAfterName),
        (Err(MoveFault::Unreadable(number, at)), Spelling::Digits) => {
            Err(ParseGameError::NotASquare { number, at })
        }
        (Err(fault), _) => Err(ParseGameError::of(fault)),
    }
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
