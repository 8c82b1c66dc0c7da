//! The serde forms. They are storage formats: every later release reads them.
//!
//! What is written never depends on `is_human_readable`, which serde does not pass through
//! `flatten` and untagged enums. It only lets a board be read in more layouts than the stored
//! one. Binary formats store an enum's variant by its place, so new variants go last.
//!
//! `forms` has the four kinds of form: text, names, sets and derived ones. The other files
//! say which kind each type has, in each game and in what the games share.

mod classic;
mod dynamic;
mod forms;
mod mnk;
mod shared;
mod ultimate;
