//! What every reader and writer shares.
//!
//! A reader cuts its text into a `span` for each piece, which knows its `location`
//! if there is an error to report. It takes the `opener` off the end, and a game's
//! reader takes off any start `position` and hands the rest to `moves`, which checks
//! any `move_numbers`. The larger games name places by `coordinates`. Errors share
//! their `advice`, and most games one `game_error`.
//!
//! A writer fills a `buffer` on the stack, and `debug` adds a drawing for `{:#?}`.

mod advice;
mod buffer;
mod coordinates;
mod debug;
mod game_error;
mod location;
mod move_numbers;
mod moves;
mod opener;
mod position;
mod span;

pub(crate) use advice::{COMMA_ADVICE, Counted, OPENER_ADVICE, RESULT_ADVICE, SUFFIX_ADVICE};
pub(crate) use buffer::Buffer;
pub(crate) use coordinates::{
    Size, column_letter, read_coordinates, read_number, read_size, write_coordinates,
};
pub(crate) use debug::write_debug;
pub(crate) use game_error::parse_game_error;
pub use location::Location;
pub(crate) use moves::{MoveFault, Spelling, read_moves, split_game, without_first_comma};
pub(crate) use opener::{split_opener, states_opener, without_gap};
pub(crate) use position::split_position;
pub(crate) use span::{Limit, Span, empty_piece, is_line_end, offset_in};
