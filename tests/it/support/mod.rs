//! What the test files share.

#![cfg_attr(
    not(all(feature = "std", feature = "url")),
    allow(dead_code, reason = "the tests that use it are compiled out")
)]

pub mod allocations;
pub mod codecs;
pub mod kit;
pub mod wpt;

use std::any::Any;
use std::cell::Cell;
use std::fmt::Debug;
use std::path::PathBuf;
use std::str::FromStr;

use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::string::string_regex;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Checks `property` on `cases` values of `strategy`, the same ones on every run.
///
/// To search further, set `PROPTEST_CASES` to another number of cases, or `PROPTEST_RNG_SEED` to any
/// number that picks other values.
#[track_caller]
pub fn check<S: Strategy + 'static>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let erased = strategy.prop_map(|value| Box::new(value) as Box<dyn Case>).boxed();
    run(cases, erased, &|case| property(*case.into_any().downcast().unwrap()));
}

/// A value of any strategy, so that proptest's runner is compiled once and not for each property.
trait Case: Debug {
    fn into_any(self: Box<Self>) -> Box<dyn Any>;
}

impl<T: Debug + 'static> Case for T {
    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

#[track_caller]
fn run(cases: u32, strategy: BoxedStrategy<Box<dyn Case>>, property: &dyn Fn(Box<dyn Case>)) {
    let cases = number_from_env("PROPTEST_CASES").unwrap_or(cases);
    // A `prop_filter` may refuse about half of what it sees.
    let max_local_rejects = cases.max(100);
    let config =
        Config { cases, max_local_rejects, failure_persistence: None, ..Config::default() };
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

/// The least share of its cases that a property must accept.
pub struct Percent(pub u64);

/// [`check`], for a property that says little or nothing about input that the library refuses, and
/// so would hold if it refused everything. `property` returns whether the input was accepted.
///
/// Set `floor` to about three quarters of the real share, which a floor of 100 prints.
#[track_caller]
pub fn check_with_floor<S: Strategy + 'static>(
    cases: u32,
    Percent(floor): Percent,
    strategy: S,
    property: impl Fn(S::Value) -> bool,
) {
    let (tried, accepted) = (Cell::new(0), Cell::new(0));
    check(cases, strategy, |value| {
        tried.set(tried.get() + 1);
        accepted.set(accepted.get() + u64::from(property(value)));
    });
    let share = 100 * accepted.get() / tried.get();
    assert!(share >= floor, "only {share}% of the cases were accepted, and the floor is {floor}%");
}

/// Text that matches `pattern`. A bare `&str` is such a strategy too, but is parsed for every case.
pub fn regex(pattern: &str) -> impl Strategy<Value = String> + use<> {
    string_regex(pattern).unwrap()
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
