//! Every test, in one binary, through the public API alone. The folders mirror `src/`.

mod support;

mod api;
mod classic;
mod examples;
#[cfg(feature = "serde")]
mod serde_impls;
#[cfg(feature = "proptest")]
mod strategies;
