//! The ways in which a board may be written as text, when you import it.
//!
//! These three functions know the size of the board, and take the same texts:
//! `parse` on the 3×3 [`Board`](crate::Board),
//! [`mnk::Board::from_text`](crate::mnk::Board::from_text) and
//! [`dynamic::Game::from_puzzle`](crate::dynamic::Game::from_puzzle). They refuse any other
//! text with a [`LayoutError`], or with an error that names a wrong character.
//!
//! ```
//! use tictactoe_core::Board;
//!
//! let pasted = "Puzzle 1\n X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |\nO to move";
//! assert_eq!(pasted.parse::<Board>()?.to_string(), "XO./.X./...");
//! # Ok::<(), tictactoe_core::ParseBoardError>(())
//! ```
//!
//! If your own program writes the text, write `.` for an empty cell. That is never in doubt.
//!
//! # What is read
//!
//! Every example in these tables is the board `XO./.X./...`. In them, `⏎` is a line end, `⇥` is a
//! tab, and `␣` is a space that would be hard to see. A line may end with LF, CRLF or CR, and the
//! text may start with a byte-order mark.
//!
//! | Rows and cells | Example |
//! |---|---|
//! | One row on each line, from the top down | `XO.⏎.X.⏎...` |
//! | The same, with a blank line between all rows | `XO.⏎⏎.X.⏎⏎...` |
//! | Rows with `/` between them | `XO./.X./...` |
//! | All cells in one run | `XO..X....` |
//! | A list of rows, or of cells | `[["X","O",""],["","X",""],["","",""]]` |
//! | Spaces or tabs between the cells | `X O .⏎. X .⏎. . .` |
//! | `,`, `;`, `:` or a bar between the cells | `X;O;.⏎.;X;.⏎.;.;.` |
//! | That separator or a tab at the end of every row too | `X,O,.,⏎.,X,.,⏎.,.,.,` |
//! | A bar on both sides of every row | `\|XO.\|⏎\|.X.\|⏎\|...\|` |
//! | Brackets or quotes around rows, and up to three pairs around a cell | `[X][O][ ]⏎[ ][X][ ]⏎[ ][ ][ ]` |
//! | Lines that draw a grid | `X\|O\|.⏎-+-+-⏎.\|X\|.⏎-+-+-⏎.\|.\|.` |
//! | Lines of dots, only in a grid of colons | `X:O:␣⏎.....⏎␣:X:␣⏎.....⏎␣:␣:␣` |
//! | A Markdown table with an empty head | `\| \| \| \|⏎\|-\|-\|-\|⏎\|X\|O\|-\|⏎\|-\|X\|-\|⏎\|-\|-\|-\|` |
//!
//! A mark is `X` or `O`, in either case. A text must spell all its empty cells in one way.
//!
//! | An empty cell | Example |
//! |---|---|
//! | `.`, `-`, `_` or `b` | `xo-/-x-/---` |
//! | Any of `null`, `None` and `NaN` | `X O None⏎NaN X NaN⏎NaN NaN NaN` |
//! | Its own number from 1, on a board of 3×3 or more. Past 9, set the numbers apart. | `XO3⏎4X6⏎789` |
//! | A blank between separators, or in brackets or quotes | `X,O,⏎,X,⏎,,` |
//! | A blank between tabs that have no padding | `X⇥O⇥⏎⇥X⇥⏎⇥⇥` |
//! | From 3×3 up: one space, where every cell is one character | `XO␣⏎␣X␣⏎␣␣␣` |
//! | From 3×3 up: a blank in a frame, with one space of padding or none | `\| X O ␣ \|⏎\| ␣ X ␣ \|⏎\| ␣ ␣ ␣ \|` |
//! | From 3×3 up: a blank under a column's label. Rows with labels may end early. | `␣␣a b c⏎1 X O⏎2 ␣ X⏎3` |
//!
//! Labels count up from `a`, from 0 or from 1.
//!
//! | Labels | Example |
//! |---|---|
//! | Of columns, above or below rows that have a line each | `a,b,c⏎X,O,⏎,X,⏎,,` |
//! | Of rows, on the left, before a space or a separator | `1,X,O,⏎2,,X,⏎3,,,` |
//! | The same as `1.`, `1:` or `1)`, before a space | `1. XO.⏎2. .X.⏎3. ...` |
//! | The same again on the right, after a space or a bar | `1 XO. 1⏎2 .X. 2⏎3 ... 3` |
//!
//! | Around the board | Example |
//! |---|---|
//! | A title: lines of words above it | `Puzzle 1⏎XO./.X./...` |
//! | A caption: lines of words below it, if it is at least 3 wide | `XO.⏎.X.⏎...⏎Your move:` |
//! | A code fence, or `"""` | `~~~text⏎XO./.X./...⏎~~~` |
//! | A number before a title, as in a list | `1. O to move⏎XO./.X./...` |
//! | A spreadsheet's empty rows, above a header | `,,⏎a,b,c⏎X,O,⏎,X,⏎,,` |
//! | The same above or below the rows, if the board can lie in only one place | `X,O,⏎,X,⏎,,⏎,,⏎,,` |
//! | The same with tabs, as a spreadsheet puts them on the clipboard | `⇥⇥⏎a⇥b⇥c⏎X⇥O⇥⏎⇥X⇥⏎⇥⇥` |
//! | The size, the line length and who opened, in that order, after the board or its caption | `XO./.X./... 3x3 k=3 first=X` |
//!
//! A line of words needs one word with two letters other than X, O and B. The words may be in any
//! language, since they are never interpreted. Only a size or a `k=` among them is checked
//! against the board. On a board 1 wide, `Puzzle 1` is taken for the label of the column.
//!
//! # Who is on move
//!
//! X opened, unless the text has `first=O` or you give the opener or the side to move as an
//! argument. The opener is never worked out from the marks, or a server would accept a board with
//! a stolen move.
//!
//! A title or caption may have the letter X or O as a word, as in `O to move` or `X wins`. That
//! matters only while the game goes on and both sides have as many marks, since then either could
//! be on move. The last two rows of the next table show what happens then.
//!
//! # What is in doubt
//!
//! The reader refuses these texts, since each could mean two boards.
//!
//! | The doubt | Example | The error says |
//! |---|---|---|
//! | Is a line of dashes a row of empty cells, or a line of the grid? | `XO-⏎---⏎-X-⏎---` | 4 rows |
//! | Is a line of spaces, as wide as a row, a row? | `XOX⏎OXO⏎OXO⏎␣␣␣` | this blank line could be a row |
//! | Beside labels with punctuation, or on both sides, is a blank a cell or padding? | `1. XO␣⏎2. ␣X␣⏎3. ␣␣␣` | a blank could be a cell or a gap |
//! | Is the spare separator the first or the last? | `,X,O,⏎,,X,⏎,,,` | a blank could be a cell or a gap |
//! | Is the middle column empty, or are the cells spaced and the last column cut off? | `X X⏎X O⏎O O` | a blank could be a cell or a gap |
//! | Do the bars stand between three cells, or around a row? | `␣␣\|X␣␣\|⏎␣␣\|O␣␣\|⏎␣␣\|␣␣␣\|` | the columns are unclear |
//! | Is one wide field a cell, or a whole row in a frame? | `1 \|\|X␣␣\|⏎2 \|\|␣␣␣\|⏎3 \|\|␣␣␣\|` | a blank could be a cell or a gap |
//! | Beside other lines, is a run with blanks the board, or the one row that is not blank? | `Board⏎XO␣␣X␣␣␣␣` | 1 row |
//! | Does the board include the empty row above the marks, or the one below? | `,,⏎X,O,⏎,X,⏎,,` | this empty row could be part of the board |
//! | A spreadsheet saved this, and drops its empty last rows. Is the empty row a spacer, or the board's top row? A header or a caption would settle it. | `Puzzle 1,,⏎,,⏎X,,O⏎,X,` | line 2 could be a spacer or a row |
//! | Is a line that starts like a row a title or caption, or a row with a remark? | `X,O,,note⏎,X,⏎,,⏎,,` | line 1 is a row with a remark |
//! | The same for an empty row, where another could take its place | `,,,note⏎X,O,⏎,,⏎,,` | line 1 is a row with a remark |
//! | A player is named, and nothing says who opened. Who is on move? | `O to move⏎XO./.../...` | end the text with first=X |
//! | The only player named is not on move. Which is right? | `O to move⏎XO./.../... first=X` | line 1 names O, but X is on move |
//!
//! # Three ties
//!
//! Each of these texts could mean two boards too. But they are common, so the reader takes the
//! likelier meaning. If you mean the other, write `.` for an empty cell, as in the last column.
//!
//! | The tie | Example | It is read as | To get the other board |
//! |---|---|---|---|
//! | `1,2,3` above enough rows is a header, and not a row of numbered cells | `1,2,3⏎X,O,X⏎O,X,O⏎,,` | `XOX/OXO/...` | `.,.,.⏎X,O,X⏎O,X,O⏎,,` |
//! | A blank row above `\|-\|-\|-\|` is the head of a Markdown table, and not the top row of a grid | `\| \| \| \|⏎\|-\|-\|-\|⏎\|X\|O\|X\|⏎\|-\|-\|-\|⏎\|O\|X\|O\|` | `XOX/.../OXO` | `\|.\|.\|.\|⏎\|-\|-\|-\|⏎\|X\|O\|X\|⏎\|-\|-\|-\|⏎\|O\|X\|O\|` |
//! | A plain CSV with as many rows as the board is that board, and not a spacer above a board that lost its empty last row | `,,⏎X,,O⏎,X,` | `.../X.O/.X.` | `,,⏎X,.,O⏎.,X,.⏎.,.,.` |
//!
//! A spreadsheet drops its empty last columns too. So start the board in the sheet's first column,
//! or an empty column on its left could be read as part of it.
//!
//! Nor can a reader tell two boards apart that have the same print. `␣␣X␣O␣␣␣␣` is read as a run of
//! nine cells, though it could be an indented run that was cut short. Rarely, a mix of styles that
//! the tables do not list gives another board too.

// `read` takes off the `suffix` and the `surroundings`, which are lines of `words`. What those say
// of the players goes into an `opener`. The rest goes through the four `steps`:
//
// 1. `find_rows`, which drops spare `empty_rows`, and leaves rows on lines of their own to `grid`;
// 2. `row_labels`;
// 3. `cut`, which takes off a `frame`, and goes by `separators`, `symbols` or `blanks`;
// 4. `cells`, which gets the fields row by row.
//
// `sheet` checks that no row of a spreadsheet was swapped for one from outside the board.
//
// A step may end in a `refusal`, from which `causes` works out the `error`. `shown_size` serves
// a caller that was not told the size, and `stored` one that takes no other layout.
//
// One rule holds throughout: every line, row and field is a slice of the input. Its address gives
// its line and column, so a string from anywhere else would panic. Write `empty_piece(row)`,
// never `""`.
//
// A program that parses boards links all of this, within the budget in `benches/sizes`. That is
// why helpers with many callers are `#[inline(never)]`, and why `scan` exists.
mod blanks;
mod causes;
mod cells;
mod characters;
mod cut;
mod empty_rows;
mod error;
mod find_rows;
mod frame;
mod grid;
mod labels;
mod lines;
mod opener;
mod read;
mod refusal;
mod row_labels;
mod rows;
mod scan;
mod separators;
mod sheet;
mod shown_size;
mod steps;
mod stored;
mod suffix;
mod surroundings;
mod symbols;
mod words;

pub(crate) use causes::slip_in_lone_line;
pub(crate) use cells::Cells;
pub use error::LayoutError;
pub(crate) use error::{Fault, NOT_A_CELL_ADVICE};
pub(crate) use opener::Opener;
pub(crate) use read::{read, suffix_above_caption, suffix_at_end};
pub(crate) use rows::LONGEST_SIDE;
pub(crate) use shown_size::shown_size;
pub(crate) use stored::StoredRows;
pub(crate) use suffix::Suffix;
