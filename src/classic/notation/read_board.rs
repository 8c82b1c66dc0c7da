//! Reading a board: the text is cut into rows of cells, and those are checked.

use core::str::FromStr;

use super::board_error::ParseBoardError;
use super::cut::{self, Row};
use super::first_few::FirstFew;
use super::frame::{drop_edges, read_frame};
use super::style::{Style, is_bar, is_null, is_separator, unwrapped};
use super::title::{player_named, split_title};
use crate::classic::geometry::Square;
use crate::classic::rules::Board;
use crate::player::Player;
use crate::text::{Limit, Span, split_opener};

type Cells = [Option<Player>; 9];

/// Reads both written forms, and boards as people type, paste and save them.
/// It refuses what it would have to guess.
///
/// - There are nine cells, all in one row or in three rows. Rows are split by `/`
///   or by line ends, not by both. A byte-order mark, CRLF, letter case and
///   indenting tabs make no difference.
/// - A text has one cell separator: none, spaces, tab, `,`, `;`, `:` or bars,
///   which are `|` and those of box drawing. Rows may all end with it, or all
///   have bars as side borders.
/// - Bars around a row with none between its cells are a frame. A mark in it
///   stands in the middle, or at most one space from a bar.
/// - Brackets and quotes may wrap the board, its rows and its cells, as in JSON,
///   Python and CSV.
/// - A text has one spelling of empty: `.`, `-`, `_`, `b`, `null`, `None`, the
///   square's own number, or nothing but spaces. `0` is refused, since it means
///   O to some people and empty to others.
/// - Without a separator, a space is a cell only in exactly nine characters or
///   three rows of three. Elsewhere, spaces around cells and rows are padding.
/// - Lines without cells are passed over: blank lines, the lines of a tall grid that hold only its bars, and
///   a title or header above the board, unless it names X or O. So are the rule
///   lines of a grid with separators, drawn with more than three of `-`, `+`,
///   `=`, `_`, `.`, `:` or box-drawing characters.
/// - X opened unless the text ends with `first=O`, after a space or line end.
///   That is never inferred, or a server would accept a board with a stolen move.
///
/// Prefer `.` for empty squares. Where they are spaces and no bars or commas
/// hold the columns, trimming a text can turn it into another valid board, and
/// no reader can tell. The same goes for a grid with blank outer columns whose
/// marks are off centre, if it is both indented and trimmed: `"    |X  |"` is read
/// as a frame. Likewise `,X,O,` is a row that ends with a comma, and
/// never one that starts with a spare comma.
///
/// ```
/// use tictactoe_core::Board;
///
/// for text in [
///     "xo--x----",
///     "a;b;c\nX;O;\n;X;\n;;\n",
///     "| X O   |\n|   X   |\n|       |",
///     r#"[["X", "O", null], [null, "X", null], [null, null, null]]"#,
/// ] {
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
        let (cells, first) = match read_stored_form(text) {
            Some(stored) => stored,
            None => read_any_form(text)?,
        };
        Self::from_cells(cells, first).map_err(|source| ParseBoardError::Position {
            source,
            needs_first_o: Self::from_cells(cells, Player::O).is_ok(),
        })
    }
}

/// A short cut for exactly what `Display` writes, which servers read on every request.
fn read_stored_form(text: &str) -> Option<(Cells, Player)> {
    let (rows, first) = match text.strip_suffix(" first=O") {
        Some(rows) => (rows, Player::O),
        None => (text, Player::X),
    };
    let &[a, b, c, b'/', d, e, f, b'/', g, h, i] = rows.as_bytes() else {
        return None;
    };
    let letters = [a, b, c, d, e, f, g, h, i];
    let cells = letters.map(|letter| match letter {
        b'X' => Some(Player::X),
        b'O' => Some(Player::O),
        _ => None,
    });
    let is_stored = letters
        .iter()
        .all(|letter| matches!(letter, b'X' | b'O' | b'.'));
    is_stored.then_some((cells, first))
}

fn read_any_form(text: &str) -> Result<(Cells, Player), ParseBoardError> {
    let too_long = ParseBoardError::TooLong { bytes: text.len() };
    let text = Span::new(text, Limit::Classic).ok_or(too_long)?;
    let (text, first) = split_opener(text).map_err(|at| ParseBoardError::Suffix { at })?;
    let (title, body) = split_title(text);
    let cells = match (player_named(title), read_cells(body)) {
        (None, cells) => cells?,
        (Some(name), Ok(_)) => return Err(ParseBoardError::Title { at: name.at() }),
        // With no whole board below it, the line was a faulty row and not a title.
        (Some(_), Err(_)) => read_cells(text)?,
    };
    Ok((cells, first))
}

fn read_cells(text: Span<'_>) -> Result<Cells, ParseBoardError> {
    let lines = cut::lines(text)?;
    // A fourth row is kept too, since a stray character in it says more than the count.
    let mut rows: FirstFew<Row<'_>, 4> = lines.kept().iter().copied().map(Row::cut).collect();
    let rows = rows.kept_mut();
    read_frame(rows)?;
    if let Err(error) = rows.iter().try_for_each(check_characters) {
        let has_label =
            matches!(&*rows, [run] if run.cells.total() == 10 && run.style.separator().is_some());
        return Err(if has_label {
            ParseBoardError::Label
        } else {
            error
        });
    }
    let needed = match lines.total() {
        0 => return Err(ParseBoardError::Empty),
        1 => 9,
        3 => 3,
        found => return Err(ParseBoardError::RowCount { found }),
    };
    drop_edges(rows, needed)?;
    rows.iter().try_for_each(|row| check_length(row, needed))?;
    let cells = rows.iter().flat_map(|row| row.cells.kept().iter());
    let symbols: FirstFew<Span<'_>, 9> = cells.copied().map(content).collect();
    read_marks(symbols.kept())
}

/// What a cell holds, inside any brackets or quotes.
fn content(cell: Span<'_>) -> Span<'_> {
    unwrapped(cell).map_or(cell, Span::trim)
}

/// Whether a cell holds one of the few spellings that are longer than a character.
fn is_word(cell: Span<'_>) -> bool {
    is_null(cell.text()) || cell.text() == "-1"
}

fn check_characters(row: &Row<'_>) -> Result<(), ParseBoardError> {
    let cells = row.cells.kept().iter().copied().map(content);
    let mut characters = cells.filter(|&cell| !is_word(cell)).flat_map(Span::chars);
    let Some((found, span)) =
        characters.find(|&(c, _)| !c.is_ascii_digit() && !"XOBxob.-_ ".contains(c))
    else {
        return Ok(());
    };
    let at = span.at();
    Err(match row.style.separator() {
        Some(expected) if is_separator(found) || found == '\t' => {
            ParseBoardError::MixedSeparators {
                expected,
                found,
                at,
            }
        }
        _ => ParseBoardError::Character { found, at },
    })
}

/// Checks that `row` has the cells needed, each blank or with one symbol.
fn check_length(row: &Row<'_>, needed: usize) -> Result<(), ParseBoardError> {
    let mut cells = row.cells.kept().iter().copied().map(content);
    let crowded = cells.find(|&cell| cell.text().len() > 1 && !is_word(cell));
    if let (Some(cell), Some(expected)) = (crowded, row.style.separator()) {
        return Err(ParseBoardError::MissingSeparator {
            expected,
            at: cell.at(),
        });
    }
    // One cell too many, as in `X||O|X`, is more likely just that.
    if row.cells.total() > needed + 1 {
        if let Some(bar) = doubled_bars(row.line.text) {
            return Err(ParseBoardError::DoubledBars { at: bar.at() });
        }
    }
    let has_spaces = row.style == Style::SpacesAreCells && row.line.text.text().contains(' ');
    match row.cells.total() {
        found if found == needed => Ok(()),
        found if needed == 3 => Err(ParseBoardError::RowLength {
            found,
            at: row.at(),
        }),
        found if has_spaces => Err(ParseBoardError::SpacesAsCells { found }),
        found => Err(ParseBoardError::CellCount { found }),
    }
}

/// The first bar in `row` that has another right after it.
fn doubled_bars(row: Span<'_>) -> Option<Span<'_>> {
    let mut pairs = row.chars().zip(row.text().chars().skip(1));
    let ((_, bar), _) = pairs.find(|&((first, _), second)| is_bar(first) && is_bar(second))?;
    Some(bar)
}

/// Reads nine symbols, and checks that the empty squares are spelt alike.
fn read_marks(symbols: &[Span<'_>]) -> Result<Cells, ParseBoardError> {
    check_numbering(symbols)?;
    let mut cells = [None; 9];
    let mut first_empty: Option<&str> = None;
    for (square, symbol) in Square::ALL.into_iter().zip(symbols) {
        let text = symbol.text().trim_ascii();
        if let Ok(player) = text.parse() {
            cells[square.index()] = Some(player);
            continue;
        }
        let number = text.parse::<Square>();
        let first = *first_empty.get_or_insert(text);
        let both_are_numbers = number.is_ok() && first.parse::<Square>().is_ok();
        match number {
            Ok(found) if found != square => {
                return Err(ParseBoardError::MisplacedNumber {
                    found,
                    square,
                    at: symbol.at(),
                });
            }
            _ if text == "0" => return Err(ParseBoardError::Zero { at: symbol.at() }),
            _ if both_are_numbers || text.eq_ignore_ascii_case(first) => {}
            _ => return Err(ParseBoardError::MixedEmpties { at: symbol.at() }),
        }
    }
    Ok(cells)
}

/// Refuses the two other uses of numbers that programs make, each with its own advice.
fn check_numbering(symbols: &[Span<'_>]) -> Result<(), ParseBoardError> {
    let has_marks = symbols
        .iter()
        .any(|symbol| symbol.text().parse::<Player>().is_ok());
    let indexed = (0..).zip(symbols);
    let numbers =
        indexed.filter_map(|(index, symbol)| Some((index, symbol.text().parse::<i8>().ok()?)));
    match numbers.clone().map(|(_, number)| number).max() {
        Some(1..=2) if !has_marks => Err(ParseBoardError::NumbersForMarks),
        _ if numbers.clone().any(|(_, number)| number < 0) => Err(ParseBoardError::NumbersForMarks),
        Some(1..) if numbers.clone().all(|(index, number)| index == number) => {
            Err(ParseBoardError::NumberedFromZero)
        }
        _ => Ok(()),
    }
}
