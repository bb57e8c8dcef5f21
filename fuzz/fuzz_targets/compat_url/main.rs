//! Drives the same sequence of calls on `compat/url` and on the url crate. Every difference must be
//! one that docs/migrating.md lists.

#![no_main]

mod call;
mod case;
mod differences;
#[path = "../compat/labels.rs"]
mod labels;
mod sequence;

use std::panic;

libfuzzer_sys::fuzz_target!(
    init: {
        // libFuzzer's hook aborts at any panic, but those of the url crate are caught and judged.
        let abort = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !sequence::is_in_original() {
                abort(info);
            }
        }));
    },
    |data: &[u8]| sequence::check(data)
);
