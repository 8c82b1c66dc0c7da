//! Seeded runs of proptest strategies.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestError, TestRunner};

pub fn seeded(seed: u64) -> ProptestConfig {
    ProptestConfig {
        cases: 4096,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn samples<S: Strategy>(strategy: S) -> impl Iterator<Item = S::Value> {
    // With no rejections allowed, a strategy that filters would fail here.
    let mut runner = TestRunner::new(ProptestConfig {
        max_local_rejects: 0,
        ..seeded(2)
    });
    (0..4000).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// The smallest failing case that a run with proptest's default settings arrives at, if it finds one.
pub fn default_run<S: Strategy>(
    strategy: &S,
    seed: u64,
    fails: impl Fn(S::Value) -> bool,
) -> Option<S::Value> {
    let config = ProptestConfig {
        cases: 256,
        max_shrink_iters: 1024,
        ..seeded(seed)
    };
    let result = TestRunner::new(config).run(strategy, |value| {
        prop_assert!(!fails(value));
        Ok(())
    });
    match result {
        Ok(()) => None,
        Err(TestError::Fail(_, smallest)) => Some(smallest),
        Err(error) => panic!("seed {seed}: {error}"),
    }
}

/// The smallest failing case that each of 200 seeds arrives at.
pub fn shrunk<S: Strategy>(strategy: S, fails: impl Fn(S::Value) -> bool) -> Vec<S::Value> {
    let shrink = |seed| default_run(&strategy, seed, &fails).expect("every seed finds a failure");
    (0..200).map(shrink).collect()
}
