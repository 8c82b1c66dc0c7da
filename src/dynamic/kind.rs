use core::{fmt, str::FromStr};

use crate::mnk::geometry::{ParseShapeError, Shape, ShapeError, read_shape};
use crate::text::{Buffer, Limit, Span, without_first_comma};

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
        match read_kind(Span::new(text, Limit::Larger).ok_or(too_long)?)? {
            (kind, rest) if rest.is_blank() => Ok(kind),
            _ => Err(ParseKindError::Unknown),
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
        Err(_) => Err(ParseKindError::Unknown),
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

/// Whether `text` starts like `gomoku 19x19` or `gomoku k=6`. No move starts like a shape.
pub(super) fn has_a_shape_after_its_name(text: Span<'_>) -> bool {
    let Some((_, rest)) = read_name(text) else {
        return false;
    };
    let rest = without_first_comma(rest).trim_start();
    let (width, after_width) = rest.split_while(|c| c.is_ascii_digit());
    let starts_with_sides =
        !width.is_blank() && after_width.trim_start().text().starts_with(['x', 'X', '×']);
    let starts_with_k = rest
        .split_once(|c| c == '=')
        .is_some_and(|(key, _)| key.trim().text().eq_ignore_ascii_case("k"));
    starts_with_sides || starts_with_k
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
    /// The numbers of a shape are out of range.
    #[error("{cause}")]
    #[non_exhaustive]
    Shape {
        /// Which of them is.
        cause: ShapeError,
    },
}
