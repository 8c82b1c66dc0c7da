//! The ways in which a board's text may be laid out.
//!
//! `parse` on the 3×3 [`Board`](crate::Board) and
//! [`mnk::Board::from_text`](crate::mnk::Board::from_text) know the size of the board, and
//! take the same texts. Every reading is [checked against its text](#what-is-checked), and
//! gets a [`LayoutError`] if it leaves out what could be part of the board.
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
//! - **Marks** are `X` and `O`, in either case. Digits are refused, since programs number
//!   the marks in different ways.
//! - **An empty cell** is `.`, `-`, `_`, `b`, `null`, `None`, `NaN`, its own number counted
//!   from 1, or a blank. A text keeps to one of these.
//! - **Rows** go from the top down, on lines of their own or with `/` between them. All the
//!   cells may also stand in one run.
//! - **Between cells** there is nothing, white space, `,`, `;`, `:` or a bar. All rows may
//!   end with that separator, or have a bar on both sides.
//! - **Brackets and quotes** may wrap the board, its rows and its cells, as in JSON and CSV.
//! - **Labels** name the columns above or below the board: from `a`, from 1 or from 0. Rows
//!   count from 1 or 0 at the top, as `1`, `1.`, `1:` or `1)`, on the left or on both sides.
//! - **Passed over** are a byte-order mark, empty lines, the lines that draw a grid, and a
//!   title that does not name X or O. Lines end with LF, CRLF or CR.
//! - **At the end** may stand the size, the line length and the opener, in that order, as
//!   in `4x4 k=3 first=O`. The opener is never worked out from the marks, or a server would
//!   accept a board with a stolen move.
//!
//! # Blanks for empty cells
//!
//! Blanks are read between separators, in a frame with at most one space of padding, and in
//! rows that reach to the last of the labels right above them. Otherwise a row or a run has
//! exactly one character for each cell.
//!
//! # What is checked
//!
//! - Every mark below the title is on the board.
//! - Where dots are the empty cells, a line of dots is a row and never a rule.
//! - Column labels are never a title, so they must fit the width, also above a run.
//! - Where blanks are cells and the labels line up with the rows, each mark stands under
//!   its own label. Tabs count as reaching to the next multiple of eight.
//! - Otherwise, blanks must leave no room to shift the board. Lines such as `"X O"` could be
//!   spaced and `" XO"` indented, with a last blank trimmed off. In `"1   | X | O | "` the gap
//!   could be a cell. If all rows leave such a doubt, the text is refused. So is a narrow
//!   frame that could be a grid with blank outer columns.
//! - If only rows without marks spell an empty cell, they could be rules, so blank lines
//!   that could take their place are not passed over.
//!
//! No check can tell two boards apart that have the same print. `"  X O   O"` is read as a
//! run of nine cells, though it could be an indented one that lost its last blanks. Blanks
//! in odd mixes of layouts can still give a shifted board too, most often where a side is
//! 1 or 2. So if you write the text yourself, write `.` for an empty cell.

// `read` takes off the `suffix`, a `title` and any `column_labels`. It cuts the rest into
// `rows` at its line ends, without `rule_lines`, and takes off their `row_numbers`. Then
// `separators`, a `frame` or `blanks` show where the `cells` of each row are.
// Every reading must then pass the `check`, which asks whether labels `line_up` and
// whether the `edges` are clear. `causes` picks the error that says most.
// `shown_size` serves a caller that was not told the size, and `stored` a game that
// starts from a position.
mod blanks;
mod causes;
mod cells;
mod characters;
mod check;
mod column_labels;
mod edges;
mod empty_cells;
mod error;
mod frame;
mod line_up;
mod read;
mod row_numbers;
mod rows;
mod rule_lines;
mod separators;
mod shown_size;
mod stored;
mod suffix;
mod title;

pub(crate) use cells::Cells;
pub(crate) use characters::stray_character;
pub use error::LayoutError;
pub(crate) use error::{Fault, NOT_A_CELL_ADVICE};
pub(crate) use read::read;
pub(crate) use rows::LONGEST_SIDE;
pub(crate) use shown_size::shown_size;
pub(crate) use stored::read_stored;
pub(crate) use suffix::{Suffix, without_json_quotes};
