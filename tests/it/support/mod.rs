//! What the test files share.

#![cfg_attr(
    not(all(feature = "std", feature = "url")),
    allow(dead_code, reason = "the tests that use it are compiled out")
)]

pub mod allocations;
pub mod codecs;
pub mod wpt;

use std::path::PathBuf;
use std::str::FromStr;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Checks `property` on `cases` values of `strategy`, the same ones on every run.
///
/// To search further, set `PROPTEST_CASES` to another number of cases, or `PROPTEST_RNG_SEED` to any
/// number that picks other values.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let cases = number_from_env("PROPTEST_CASES").unwrap_or(cases);
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let seeded = match number_from_env::<u64>("PROPTEST_RNG_SEED") {
        // Unlike XorShift, ChaCha gives unrelated values for seeds that are small or close.
        Some(seed) => TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4)),
        None => TestRng::deterministic_rng(RngAlgorithm::XorShift),
    };
    let outcome = TestRunner::new_with_rng(config, seeded).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

fn number_from_env<T: FromStr>(name: &str) -> Option<T> {
    let text = std::env::var(name).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} must be a number, not {text:?}")))
}

/// A file from the folder of outside data. Tests that call this are `#[ignore]`d.
pub fn data(name: &str) -> String {
    let folder = std::env::var_os("URLCODEC_DATA").expect("URLCODEC_DATA names the data folder");
    let path = PathBuf::from(folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
