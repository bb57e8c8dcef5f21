//! Testing an encoder of your own against this crate, with proptest.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};
use urlcodec::percent::QUERY_VALUE;

/// The encoder under test. Writing `+` for a space is the planted mistake: only a form reads it so.
fn my_encode(value: &str, space: &str) -> String {
    let spell = |byte: u8| match byte {
        b' ' => space.to_owned(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    value.bytes().map(spell).collect()
}

/// Whatever `encode` writes, a strict reader of query values must get the value back.
fn check(encode: impl Fn(&str) -> String) -> Result<(), TestError<String>> {
    let config = Config { failure_persistence: None, ..Config::default() };
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    TestRunner::new_with_rng(config, seeded).run(&any::<String>(), |value| {
        let encoded = encode(&value);
        prop_assert_eq!(QUERY_VALUE.decode(&encoded), Ok(value.into()));
        Ok(())
    })
}

fn main() {
    assert_eq!(check(|value| my_encode(value, "%20")), Ok(()));

    let Err(TestError::Fail(_, smallest)) = check(|value| my_encode(value, "+")) else {
        panic!("the mix-up of `+` and `%20` went unnoticed");
    };
    assert_eq!(smallest, " ");
    println!("the encoder that writes + fails on {smallest:?}");
}
