//! The ways in which a board's text may be laid out.
//!
//! `parse` on the 3×3 [`Board`](crate::Board) and
//! [`mnk::Board::from_text`](crate::mnk::Board::from_text) know the size of the board, and
//! take the same texts. Any other gets a [`LayoutError`], or an error that names a character.
//!
//! ```
//! use tictactoe_core::Board;
//!
//! for text in [
//!     "xo--x----",
//!     "Round 2\nX;O;\n;X;\n;;\n",
//!     "| X O   |\n|   X   |\n|       |",
//!     "  a b c\n1 X O .\n2 . X .\n3 . . .",
//!     r#"[["X", "O", null], [null, "X", null], [null, null, null]]"#,
//! ] {
//!     assert_eq!(text.parse::<Board>()?.to_string(), "XO./.X./...");
//! }
//! # Ok::<(), tictactoe_core::ParseBoardError>(())
//! ```
//!
//! 1. **Rows** go from the top down: on evenly spaced lines, with `/` between them, or in a
//!    list. All the cells may also stand in one run. A title is passed over, unless it names
//!    X or O or reads like labels, as `Round 1` does. So are the lines that draw a grid. Dots
//!    draw one only where colons separate the cells, and a stroke for each cell may be a row.
//! 2. **Labels** count from `a`, 0 or 1. Those of the columns stand above or below rows on
//!    lines. A row has its label on the left: `1` and then a gap or a separator, or `1.`, `1:`
//!    or `1)` and a gap. It may have it again on the right, after a gap or a bar.
//! 3. **Between cells** there is nothing, white space, `,`, `;`, `:` or a bar. All rows may end
//!    with that separator, or have a bar on both sides. Brackets and quotes may wrap rows and cells.
//! 4. **A cell** is `X` or `O`, in either case. An empty one is `.`, `-`, `_`, `b`, a blank,
//!    its own number from 1, or any of `null`, `None` and `NaN`. A text keeps to one of these.
//!    Numbers need a board of 3×3 or more, and past 9 a gap or separator between them.
//!
//! At the end may stand the size, the line length and the opener, in that order, as in
//! `4x4 k=3 first=O`. The opener is never worked out from the marks, or a server would accept a
//! board with a stolen move. Lines end with LF, CRLF or CR, and a byte-order mark is passed over.
//!
//! # Blanks for empty cells
//!
//! Blanks are read between separators, between tabs without padding, and in brackets or quotes.
//! On a board of 3×3 or more they are also read by their place: in a frame, tight or with one
//! space of padding; under column labels, where labelled rows may be trimmed; or with one
//! character for each cell. They are refused where they leave a doubt:
//!
//! - beside row labels that have punctuation, or stand on both sides;
//! - where a spare separator could be on either side, as in `,X,O,`;
//! - where the last column is full and another is blank, as if the rows `X O` had been spaced
//!   and then trimmed;
//! - where an outer column is blank, and bars or colons between cells could be a frame;
//! - in a run that has a title or blank lines beside it.
//!
//! Where no row has both a mark and a spelt-out empty cell, a blank line as wide as a row is one.
//!
//! No reader can tell two boards apart that have the same print. `"  X O    "` is a run of nine
//! cells, though it could be an indented one that was cut short. Rarely, a mix of styles outside
//! these rules gives another board too. So if you write the text yourself, write `.` for an
//! empty cell.

// `read` takes off the `suffix` and a `title`, and then goes through the four steps:
//
// 1. `find_rows`, which leaves rows on lines of their own to `grid`;
// 2. `row_labels`;
// 3. `cut`, which takes off a `frame`, and goes by `separators`, `symbols` or `blanks`;
// 4. `cells`, which gets the fields row by row.
//
// A step may end in a `refusal`, from which `causes` works out the `error`. `shown_size` serves
// a caller that was not told the size, and `stored` one that takes no other layout.
mod blanks;
mod causes;
mod cells;
mod characters;
mod cut;
mod error;
mod find_rows;
mod frame;
mod grid;
mod labels;
mod lines;
mod read;
mod refusal;
mod row_labels;
mod rows;
mod separators;
mod shown_size;
mod stored;
mod suffix;
mod symbols;
mod title;

pub(crate) use causes::slip_in_lone_line;
pub(crate) use cells::Cells;
pub use error::LayoutError;
pub(crate) use error::{Fault, NOT_A_CELL_ADVICE};
pub(crate) use read::read;
pub(crate) use rows::LONGEST_SIDE;
pub(crate) use shown_size::shown_size;
pub(crate) use stored::StoredRows;
pub(crate) use suffix::{Suffix, without_json_quotes};
