//! What the test files share.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod allocations;
pub mod codecs;

use std::path::PathBuf;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Checks `property` on `cases` values of `strategy`, the same ones on every run.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let seeded = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let outcome = TestRunner::new_with_rng(config, seeded).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// A file from the folder of outside data. Tests that call this are `#[ignore]`d.
pub fn data(name: &str) -> String {
    let folder = std::env::var_os("URLCODEC_DATA").expect("URLCODEC_DATA names the data folder");
    let path = PathBuf::from(folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
