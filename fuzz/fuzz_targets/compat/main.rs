//! Makes the same sequence of calls on the replacements of percent-encoding, form_urlencoded,
//! urlencoding and idna and on the originals, and compares all that can be observed.

#![no_main]
#![expect(clippy::duplicate_mod, reason = "the calls are compiled once for each set of crates")]

mod differences;
mod labels;
mod log;
mod original;
mod replacement;
mod script;

use script::Script;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let script = Script::new(input);
    assert_eq!(replacement::calls::run(script), original::calls::run(script));
});
