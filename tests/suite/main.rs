//! Every test but those of the stack, in one binary, through the public API alone.
//! The folders mirror `src/`.

mod support;

mod analysis;
mod api;
mod classic;
mod dynamic;
mod examples;
mod layout;
mod mnk;
mod move_lists;
mod playable;
mod playout;
mod positions;
mod readers;
mod review;
#[cfg(feature = "serde")]
mod serde_impls;
#[cfg(feature = "proptest")]
mod strategies;
mod strength;
mod ultimate;
mod winning_marks;
