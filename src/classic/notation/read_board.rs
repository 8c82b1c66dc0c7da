//! Reading a board: its characters first, then its shape, its cells and its position.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::layout::{Layout, SEPARATORS};
use crate::classic::geometry::Square;
use crate::classic::rules::Board;
use crate::player::Player;
use crate::text::Source;

/// Reads both written forms, and boards as people type, paste and save them.
///
/// - There are nine cells, in one run or in three rows. Rows are split by `/`
///   or by line ends, not by both. A byte-order mark, CRLF and blank lines
///   around the board are ignored, and letter case is free.
/// - A text has one cell separator: none, spaces, tab, `,`, `;`, `:`, `|` or `│`.
/// - It has one spelling of empty: `.`, `-`, `_`, `b`, the square's own number,
///   or nothing but spaces. `0` is refused, since it means O to some people and
///   empty to others.
/// - Without a separator, a space is a cell only in exactly nine characters or
///   three rows of three. Elsewhere, spaces around cells and rows are padding.
/// - A grid with separators may have rule lines between and around its rows,
///   drawn with more than three of `-`, `+`, `=`, `_`, `.` or box-drawing
///   characters. One with bars may have bars as side borders, on every row.
/// - X opened unless the text ends with `first=O`, after a space or line end.
///   That is never inferred, or a server would accept a board with a stolen move.
///
/// ```
/// use tictactoe_core::Board;
///
/// for text in ["xo--x----", "X;O;\n;X;\n;;\n", "X O 3 / 4 X 6 / 7 8 9"] {
///     assert_eq!(text.parse::<Board>()?.to_string(), "XO./.X./...");
/// }
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
///
/// # Errors
///
/// A [`ParseBoardError`] for any other text, for text over 1,024 bytes, and for
/// a position that no game reaches.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let source = Source::new(text).ok_or(ParseBoardError::TooLong { bytes: text.len() })?;
        let (body, first) = source
            .split_opener()
            .map_err(|at| ParseBoardError::Suffix { at })?;
        let layout = Layout::of(body);
        check_characters(layout, source)?;
        check_shape(layout, source)?;
        let cells = read_cells(layout, source)?;
        Self::from_cells(cells, first).map_err(|source| ParseBoardError::Position {
            source,
            needs_first_o: Self::from_cells(cells, Player::O).is_ok(),
        })
    }
}

/// Checks that the rows hold nothing but cells, spaces and the one separator.
fn check_characters(layout: Layout<'_>, source: Source<'_>) -> Result<(), ParseBoardError> {
    let is_allowed = |c: char| {
        matches!(
            c.to_ascii_lowercase(),
            'x' | 'o' | '.' | '-' | '_' | 'b' | '1'..='9' | ' '
        ) || Some(c) == layout.separator
    };
    for row in layout.rows() {
        if let Some((offset, found)) = row.char_indices().find(|&(_, c)| !is_allowed(c)) {
            let at = source.locate(&row[offset..]);
            return Err(match layout.separator {
                Some(expected) if SEPARATORS.contains(&found) => ParseBoardError::MixedSeparators {
                    expected,
                    found,
                    at,
                },
                _ if found == '0' => ParseBoardError::Zero { at },
                _ => ParseBoardError::Character { found, at },
            });
        }
    }
    Ok(())
}

/// Checks that there are nine cells, in one run or in three rows of three.
fn check_shape(layout: Layout<'_>, source: Source<'_>) -> Result<(), ParseBoardError> {
    if layout.body.is_empty() {
        return Err(ParseBoardError::Empty);
    }
    if let (Some(slash), true) = (layout.body.find('/'), layout.body.contains('\n')) {
        let at = source.locate(&layout.body[slash..]);
        return Err(ParseBoardError::MixedSeparators {
            expected: '\n',
            found: '/',
            at,
        });
    }
    let rows = layout.rows().count();
    if layout.is_grid && rows != 3 {
        return Err(ParseBoardError::RowCount { found: rows });
    }
    layout
        .rows()
        .try_for_each(|row| check_row(row, layout, source))
}

fn check_row(row: &str, layout: Layout<'_>, source: Source<'_>) -> Result<(), ParseBoardError> {
    if layout.lacks_borders(row) {
        return Err(ParseBoardError::MissingBorder {
            at: source.locate(row),
        });
    }
    let mut found = 0;
    for cell in layout.cells(row) {
        if let (Some(expected), 2..) = (layout.separator, cell.len()) {
            let at = source.locate(cell);
            return Err(ParseBoardError::MissingSeparator { expected, at });
        }
        found += 1;
    }
    match (layout.is_grid, found) {
        (true, 3) | (false, 9) => Ok(()),
        (true, _) => Err(ParseBoardError::RowLength {
            found,
            at: source.locate(row),
        }),
        _ if layout.spaces_are_cells && row.contains(' ') => {
            Err(ParseBoardError::SpacesAsCells { found })
        }
        _ => Err(ParseBoardError::CellCount { found }),
    }
}

/// Reads nine well-formed cells, and checks that the empty ones are spelt alike.
fn read_cells(
    layout: Layout<'_>,
    source: Source<'_>,
) -> Result<[Option<Player>; 9], ParseBoardError> {
    let mut cells = [None; 9];
    let mut first_spelling = None;
    let texts = layout.rows().flat_map(|row| layout.cells(row));
    for (square, text) in Square::ALL.into_iter().zip(texts) {
        if let Ok(player) = text.parse() {
            cells[square.index()] = Some(player);
            continue;
        }
        let spelling = match text.parse::<Square>() {
            Ok(found) if found != square => {
                let at = source.locate(text);
                return Err(ParseBoardError::MisplacedNumber { found, square, at });
            }
            Ok(_) => "own number",
            Err(_) => text,
        };
        if !first_spelling
            .get_or_insert(spelling)
            .eq_ignore_ascii_case(spelling)
        {
            return Err(ParseBoardError::MixedEmpties {
                at: source.locate(text),
            });
        }
    }
    Ok(cells)
}
