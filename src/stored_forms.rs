//! How values are saved, as text and with serde. This module is only documentation.
//!
//! `to_string` writes a value's text, and `parse` reads it. With the `serde` feature, most values
//! are stored as that same text, in every format. Loading checks the value, so it never gives an
//! illegal game. [Every later release reads these forms](crate::guide#what-version-1-promises).
//!
//! | Type | Text | serde |
//! |---|---|---|
//! | `Player` | `X` | the text |
//! | `Square` | `6`, from 1 to 9 in reading order | the number |
//! | `Board` | `XO./.X./...`, or the grid of `{:#}` | the first text |
//! | `Game` | `5 1 9`, or from a position `XO./.X./... 9 3` | the text |
//! | `Level` | `medium` | the text |
//! | `Outcome` | not stored: its text is for people | `"X"`, `"O"` or `"draw"` |
//! | `SquareSet`, `Line` | none | a sequence of squares, read in any order but without repeats |
//! | `Evaluation` | not stored: its text is for people | `outcome` and `plies` |
//! | `Mistake` | none | `"misses_win"`, `"allows_win"`, `"allows_forced_win"`, `"lost_by_now"` or `"misses_forced_win"` |
//! | `Symmetry` | none | `"identity"`, `"rotate_clockwise"`, `"rotate_half"`, `"rotate_counterclockwise"`, `"flip_left_right"`, `"flip_top_bottom"`, `"flip_main_diagonal"` or `"flip_anti_diagonal"` |
//! | Move errors | not stored: their text is for people | tagged, as `{"wrong_turn":{"expected":"X"}}` |
//! | `mnk::Shape` | `7x6 k=4`: width, then height | the text |
//! | `mnk::Cell`, `ultimate::Move` | `c2`: the column from `a`, the row from 1 at the top | the text |
//! | `mnk::Board` | `XO../..../.... k=3`, or the grid of `{:#}` | the first text |
//! | `mnk::Game` | `4x3 k=3 b2 a1`, or from a position `XO../..../.... k=3 b2` | the text |
//! | `ultimate::Game` | `e5 d4` | the text |
//! | `mnk::CellSet`, `ultimate::MoveSet` | none | a sequence, as for `SquareSet` |
//! | `dynamic::Kind` | `classic`, `ultimate`, or a shape | the text |
//! | `dynamic::Game` | the kind, then cells: `classic b2 a1`, `ultimate e5 d4`, `15x15 k=5 h8` | the text |
//!
//! # The text in detail
//!
//! A board or game that O opened ends with `first=O`. Text may have 1,024 bytes, or
//! 8,192 in the larger games and in `dynamic`. The readers take more than these forms,
//! such as CSV, drawn grids and numbered moves: see [`layout`](crate::layout) for boards, and
//! `FromStr` on each `Game`.
//!
//! A game that starts from a position with marks is that board's text, then the moves, then
//! any `first=O`. So a board's text also reads as a game without moves. A `dynamic::Game` puts
//! `classic` before a 3×3 position, as in `classic XO./.X./... c3`.
//!
//! A new `Game` or `ultimate::Game` that X opens has empty text. serde writes `first=X` for
//! it, since CSV would take an empty field for `None`, and reads both.
//!
//! An `mnk::Board` of one row with 9, 12, 15, 16 or 18 cells also states its size, as in
//! `XO..X.... 9x1 k=3`. Release 0.1 stored those without it. serde still reads them, and so
//! does [`from_text`](crate::mnk::Board::from_text), but `parse` asks for the size.
//!
//! An [`ultimate`](crate::ultimate) or `dynamic` board has no stored form: store the `Game`.
//! Nor has an [`Analysis`](crate::Analysis) or a [`Review`](crate::Review), since what a
//! search finds may change between releases. To send a review, send its parts, such as its
//! [`mistake`](crate::Review::mistake).
//!
//! # Boards in other layouts
//!
//! From a format for people, such as JSON, TOML or CSV, serde reads a board in any
//! [`layout`](crate::layout), as long as it is one string. An array in the JSON itself is refused:
//! the guide shows [how to read one](crate::guide#a-board-from-a-clients-array).
//!
//! From a binary format, serde reads a board only in its stored form. For a plain field in postcard,
//! bincode or ciborium, an optimised build then leaves the code for the other layouts out of your
//! program, which keeps firmware small. A debug build links that code all the same, and so does
//! rmp-serde. Under `flatten`, and in an internally tagged, adjacently tagged or untagged enum,
//! every format links it, and may accept the other layouts too.
//!
//! # What to watch for
//!
//! - Every `Game` is a string. So like any string, it cannot itself be flattened, or be
//!   the newtype variant of an internally tagged enum. Give it a named field: write
//!   `State { game: Game }`, not `State(Game)`.
//! - A `Square` is a number, which some formats write as text: as a JSON map key, or as a
//!   value in a query string (serde_urlencoded). Like any integer, it then fails under
//!   `flatten`, in an internally tagged or untagged enum, and in an adjacently tagged one
//!   whose content comes before its tag.
//! - A 3×3 `Game` of one move is a lone digit, which CSV can take for a number. It then does not
//!   read back under `flatten`, in an untagged enum, or in an adjacently tagged enum whose content
//!   comes before its tag.
//! - The `csv` crate cannot write a set or a `Line` under headers, and cannot write a move error.
//!
//! To avoid the troubles with numbers, store a `dynamic::Game` and its cells. Their text always has
//! letters.
