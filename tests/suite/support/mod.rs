//! The naive models, and the helpers that tests share.

pub mod classic;
pub mod example;
#[cfg(feature = "serde")]
pub mod forms;
pub mod iterators;
pub mod minimax;
pub mod model;
#[cfg(feature = "proptest")]
pub mod sampling;
