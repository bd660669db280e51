//! Runs a property test.

use std::panic::Location;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner, contextualize_config};

/// Calls `property` with `cases` inputs, which are the same on every run. `PROPTEST_CASES` and
/// `PROPTEST_RNG_SEED` choose more, or others.
///
/// An input that makes it panic is shrunk and printed. It is also noted in `proptest-regressions`,
/// and later runs try it first.
#[track_caller]
pub(crate) fn for_all<S: Strategy>(cases: u32, inputs: S, property: impl Fn(S::Value)) {
    let config = contextualize_config(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 20_000,
        source_file: Some(Location::caller().file()),
        ..ProptestConfig::default()
    });
    let outcome = TestRunner::new(config).run(&inputs, |input| {
        property(input);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}
