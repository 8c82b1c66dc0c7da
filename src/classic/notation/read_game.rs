//! Reading a game from its moves.

use core::str::FromStr;

use crate::classic::rules::{Game, MoveError};
use crate::text::{Location, OVER_LIMIT, SUFFIX_ADVICE, Source};

/// Reads square numbers with spaces, tabs, line ends or single commas between them.
///
/// X opened unless the text ends with `first=O`. Empty text is a new game.
///
/// ```
/// use tictactoe_core::{Game, Player};
///
/// let game: Game = "5, 1, 9 first=O".parse()?;
/// assert_eq!(game.board().turn(), Some(Player::X));
/// assert_eq!(game.to_string(), "5 1 9 first=O");
/// # Ok::<(), tictactoe_core::ParseGameError>(())
/// ```
///
/// # Errors
///
/// A [`ParseGameError`] that says which move failed, where and why.
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        let source = Source::new(text).ok_or(ParseGameError::TooLong { bytes: text.len() })?;
        let (body, first) = source
            .split_opener()
            .map_err(|at| ParseGameError::Suffix { at })?;
        let has_commas = body.contains(',');
        let mut game = Self::starting_with(first);
        for field in body.split(',') {
            if has_commas && field.trim_ascii().is_empty() {
                let (number, at) = (game.moves().len() + 1, source.locate(field));
                return Err(ParseGameError::MissingMove { number, at });
            }
            for word in field.split_ascii_whitespace() {
                game = play_word(game, word, source)?;
            }
        }
        Ok(game)
    }
}

fn play_word(game: Game, word: &str, source: Source<'_>) -> Result<Game, ParseGameError> {
    let number = game.moves().len() + 1;
    let Ok(square) = word.parse() else {
        let at = source.locate(word);
        return Err(ParseGameError::NotASquare { number, at });
    };
    game.play(square)
        .map_err(|error| ParseGameError::IllegalMove {
            number,
            at: source.locate(word),
            source: error,
        })
}

/// Why text could not be read as a [`Game`].
///
/// ```
/// let error = "5 1 5".parse::<tictactoe_core::Game>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "move 3 at line 1, column 5: square 5 is already taken by X"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameError {
    /// The text is over 1,024 bytes.
    #[error("the text has {bytes} bytes, {OVER_LIMIT}")]
    #[non_exhaustive]
    TooLong {
        /// Its length.
        bytes: usize,
    },
    /// The `first=` suffix is misspelt or misplaced.
    #[error("{at}: {SUFFIX_ADVICE}")]
    #[non_exhaustive]
    Suffix {
        /// Where it starts.
        at: Location,
    },
    /// A comma has no move on one side.
    #[error("move {number} at {at} is missing: a comma needs a move on each side")]
    #[non_exhaustive]
    MissingMove {
        /// Which move, counted from 1.
        number: usize,
        /// Where it should be.
        at: Location,
    },
    /// A move is not one of the digits `1` to `9`.
    #[error(
        "move {number} at {at} is not a square: write digits from 1 to 9, with a space or comma between them"
    )]
    #[non_exhaustive]
    NotASquare {
        /// Which move, counted from 1.
        number: usize,
        /// Where it starts.
        at: Location,
    },
    /// The rules refuse a move.
    #[error("move {number} at {at}: {source}")]
    #[non_exhaustive]
    IllegalMove {
        /// Which move, counted from 1.
        number: usize,
        /// Where it is.
        at: Location,
        /// Why it was refused.
        source: MoveError,
    },
}
