//! Legacy data: round trips, and agreement with ECMAScript's steps and the percent-encoding crate.

#![no_main]
#![allow(deprecated, reason = "`escape` is under test")]

use libfuzzer_sys::fuzz_target;
use percent_encoding::percent_decode;
use urlcodec::legacy::{self, Charset};
use urlcodec::percent::RFC3986;

fuzz_target!(|data: &[u8]| {
    if let Ok(decoded) = Charset::Latin1.decode(RFC3986, data) {
        assert!(decoded.chars().eq(percent_decode(data).map(char::from)));
    }
    let repaired = legacy::repair(RFC3986, data);
    assert_eq!(legacy::repair_into(RFC3986, data, &mut vec![0; repaired.len()]), Ok(&*repaired));

    let text = String::from_utf8_lossy(data);
    assert_eq!(legacy::unescape(&legacy::escape(&text)).unwrap(), text);
    assert_eq!(legacy::unescape(&text).ok().as_deref(), unescape_by_units(&text).as_deref());
    if let Ok(decoded) = RFC3986.decode(&text) {
        assert_eq!(legacy::repair(RFC3986, &text), decoded);
    }
});

/// `unescape` as the language defines it, on UTF-16.
fn unescape_by_units(text: &str) -> Option<String> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let hex = |at: usize, len: usize| {
        units.get(at..at + len)?.iter().try_fold(0, |value, &unit| {
            Some(value << 4 | char::from_u32(unit.into())?.to_digit(16)? as u16)
        })
    };
    let (mut out, mut at) = (Vec::new(), 0);
    while let Some(&unit) = units.get(at) {
        let wide = hex(at + 2, 4).filter(|_| units[at + 1] == b'u'.into()).map(|value| (value, 6));
        let escape = wide.or(hex(at + 1, 2).map(|value| (value, 3)));
        let (value, width) = escape.filter(|_| unit == b'%'.into()).unwrap_or((unit, 1));
        out.push(value);
        at += width;
    }
    String::from_utf16(&out).ok()
}
