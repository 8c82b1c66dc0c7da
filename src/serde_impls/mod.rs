//! The serde forms. They are storage formats: they never change.
//!
//! No form depends on `is_human_readable`, which serde does not pass through
//! `flatten` and untagged enums. Binary formats store an enum's variant by its
//! place, so new variants go last.

mod classic;
mod forms;
mod mnk;
mod shared;
mod ultimate;
