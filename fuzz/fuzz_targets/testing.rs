//! The example of docs/testing.md: a parser's output means the same as its input.

#![no_main]

use libfuzzer_sys::fuzz_target;
use urlcodec::testing::{same_url, url_from};
use urlcodec::url::Url;

fuzz_target!(|bytes: &[u8]| {
    let text = url_from(bytes);
    // Call your own parser here.
    if let Ok(parsed) = Url::parse(&text) {
        same_url(&text, parsed.as_str()).unwrap();
    }
});
