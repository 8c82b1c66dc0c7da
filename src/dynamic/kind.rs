use core::{fmt, str::FromStr};

use crate::mnk::geometry::{ParseShapeError, Shape, ShapeError, read_shape};
use crate::text::{Buffer, Limit, Size, Span, read_size, without_first_comma};

/// Which game is played.
///
/// Its text is `classic`, `ultimate`, or a shape such as `7x6 k=4`. It is read in any
/// letter case, and so is `gomoku`, for `15x15 k=5`.
///
/// ```
/// use tictactoe_core::{dynamic::Kind, mnk::Shape};
///
/// assert_eq!("gomoku".parse(), Ok(Kind::Mnk(Shape::GOMOKU)));
/// assert_eq!(Kind::Ultimate.to_string(), "ultimate");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The 3×3 game.
    Classic,
    /// A board of this shape, from the module [`mnk`](crate::mnk).
    Mnk(Shape),
    /// [Ultimate tic-tac-toe](crate::ultimate).
    Ultimate,
}

const NAMES: [(&str, Kind); 3] = [
    ("classic", Kind::Classic),
    ("ultimate", Kind::Ultimate),
    ("gomoku", Kind::Mnk(Shape::GOMOKU)),
];

impl Kind {
    /// The shape that its positions are read with, so that every kind has the same errors.
    /// Ultimate has no positions to read.
    pub(super) fn shape(self) -> Option<Shape> {
        match self {
            Self::Classic => Some(Shape::new(3, 3, 3).expect("3x3 is a shape")),
            Self::Mnk(shape) => Some(shape),
            Self::Ultimate => None,
        }
    }

    pub(crate) fn text(self) -> Buffer<10> {
        let mut text = Buffer::new();
        match self {
            Self::Classic => text.push("classic"),
            Self::Mnk(shape) => text.push_display(shape),
            Self::Ultimate => text.push("ultimate"),
        }
        text
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().as_str())
    }
}

/// Reads `classic`, `ultimate`, `gomoku`, or a shape such as `7x6 k=4`.
impl FromStr for Kind {
    type Err = ParseKindError;

    fn from_str(text: &str) -> Result<Self, ParseKindError> {
        let too_long = ParseKindError::TooLong { bytes: text.len() };
        let text = Span::new(text, Limit::Larger).ok_or(too_long)?;
        match read_kind(text) {
            Ok((kind, rest)) if rest.is_blank() => Ok(kind),
            Ok(_) => Err(ParseKindError::Unknown),
            Err(ParseKindError::MissingK { .. }) if read_size(text.text()).is_none() => {
                Err(ParseKindError::Unknown)
            }
            Err(error) => Err(error),
        }
    }
}

/// The kind that `text` starts with, and what follows it.
pub(super) fn read_kind(text: Span<'_>) -> Result<(Kind, Span<'_>), ParseKindError> {
    if let Some(named) = read_name(text) {
        return Ok(named);
    }
    match read_shape(text) {
        Ok((shape, rest)) => Ok((Kind::Mnk(shape), rest)),
        Err(ParseShapeError::Shape { cause }) => Err(ParseKindError::Shape { cause }),
        Err(_) => match starting_size(text) {
            Some(Size { width, height }) => Err(ParseKindError::MissingK { width, height }),
            None => Err(ParseKindError::Unknown),
        },
    }
}

/// The kind whose name `text` starts with, and what follows it.
fn read_name(text: Span<'_>) -> Option<(Kind, Span<'_>)> {
    let (word, rest) = text
        .trim_start()
        .split_while(|c| !c.is_ascii_whitespace() && c != ',');
    for (name, kind) in NAMES {
        if word.text().eq_ignore_ascii_case(name) {
            return Some((kind, rest));
        }
    }
    None
}

/// The `7x6` that `text` starts with.
fn starting_size(text: Span<'_>) -> Option<Size> {
    let (_, rest) = text.split_once(|c| "xX×".contains(c))?;
    let (_, rest) = rest.trim_start().split_while(|c| c.is_ascii_digit());
    read_size(text.before(rest).text())
}

/// Whether `text` starts like `19x19` or `k=6`. No move does.
pub(super) fn starts_like_a_shape(text: Span<'_>) -> bool {
    let key = text
        .split_once(|c| c == '=')
        .map(|(key, _)| key.trim().text());
    starting_size(text).is_some() || matches!(key, Some("k" | "K"))
}

/// Whether `text` starts with a word or like a shape, and so not with a move.
pub(super) fn starts_like_a_kind(text: Span<'_>) -> bool {
    let (letters, _) = text.trim_start().split_while(char::is_alphabetic);
    letters.text().len() > 2 || starts_like_a_shape(text)
}

/// Whether `text` starts like `gomoku 19x19` or `gomoku k=6`.
pub(super) fn has_a_shape_after_its_name(text: Span<'_>) -> bool {
    read_name(text).is_some_and(|(_, rest)| starts_like_a_shape(without_first_comma(rest)))
}

/// Why text could not be read as a [`Kind`].
///
/// ```
/// let error = "chess".parse::<tictactoe_core::dynamic::Kind>().unwrap_err();
/// assert_eq!(error.to_string(), "write classic, ultimate, gomoku, or a shape like 7x6 k=4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseKindError {
    /// The text is over 8,192 bytes.
    #[error("the text has {bytes} bytes, over {}", Limit::Larger)]
    #[non_exhaustive]
    TooLong {
        /// Its length.
        bytes: usize,
    },
    /// The text is neither a name nor a shape.
    #[error("write classic, ultimate, gomoku, or a shape like 7x6 k=4")]
    #[non_exhaustive]
    Unknown,
    /// A size has no line length after it.
    #[error(
        "the shape {width}x{height} lacks its line length; write k= and a number after it, like 7x6 k=4"
    )]
    #[non_exhaustive]
    MissingK {
        /// The width given.
        width: usize,
        /// The height given.
        height: usize,
    },
    /// The numbers of a shape are out of range.
    #[error("{cause}")]
    #[non_exhaustive]
    Shape {
        /// Which of them is.
        cause: ShapeError,
    },
}
