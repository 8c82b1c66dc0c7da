//! The naive models, and the helpers that tests share.

pub mod analysis;
pub mod classic;
pub mod cli;
pub mod distances;
pub mod documented;
pub mod example;
#[cfg(feature = "proptest")]
pub mod faulty;
#[cfg(feature = "proptest")]
pub mod faulty_larger;
#[cfg(feature = "serde")]
pub mod forms;
pub mod games;
pub mod gomoku_model;
pub mod iterators;
pub mod mask_solver;
pub mod minimax;
pub mod mix;
pub mod mnk;
pub mod mnk_model;
pub mod model;
pub mod print;
pub mod promises;
pub mod refusals;
pub mod review;
#[cfg(feature = "proptest")]
pub mod sampling;
pub mod stack;

pub mod ultimate;
pub mod ultimate_model;
