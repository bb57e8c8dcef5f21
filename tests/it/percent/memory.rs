//! What percent-encoding and forms ask of the heap.

#![cfg(feature = "alloc")]

use std::borrow::Cow;
use std::fmt::Write;

use urlcodec::percent::{self, FORM, RFC3986, URI};
use urlcodec::{form, legacy};

use crate::support::{allocations, codecs};

#[test]
fn nothing_is_allocated_when_nothing_changes() {
    let plain = "plain-text_0".repeat(50);
    let body = format!("a={plain}&b=é");
    let mut presized = String::with_capacity(plain.len());
    let allocations = allocations::count(|| {
        for codec in codecs::ALL {
            assert_eq!(codec.encode(&plain), plain);
            assert_eq!(codec.encode(plain.as_bytes()), plain);
            assert_eq!(codec.decode(&body).unwrap(), body);
            assert_eq!(codec.decode_bytes(&body).unwrap(), body.as_bytes());
            assert_eq!(codec.decode_lossy("100% sure"), "100% sure");
            assert_eq!(*codec.decode_bytes_lossy("100%"), *b"100%");
        }
        assert_eq!(URI.decode("a%2Fb").unwrap(), "a%2Fb");
        assert_eq!(percent::tidy("/a%20b"), "/a%20b");
        assert_eq!(percent::normalize("/a%2Fb").unwrap(), "/a%2Fb");
        assert_eq!(legacy::unescape("é 100%").unwrap(), "é 100%");
        assert_eq!(legacy::repair(RFC3986, &body), body);
        assert_eq!(form::parse(&body).chain(form::parse("a=100%")).count(), 3);
        FORM.encode_append(&plain, &mut presized);
    });
    assert_eq!(allocations, 0);
    assert_eq!(allocations::count(|| FORM.encode("a b")), 1);
}

#[test]
fn buffers_and_formatting_take_no_heap() {
    let text = "é & ü ".repeat(200);
    let encoded = FORM.encode(&text);
    let [mut first, mut second] = [(); 2].map(|()| encoded.as_bytes().to_vec());
    let (mut out, mut formatted) = (vec![0; 8192], String::with_capacity(8192));
    let allocations = allocations::count(|| {
        assert_eq!(FORM.encode_into(&text, &mut out), Ok(&*encoded));
        assert_eq!(FORM.decode_into(&encoded, &mut out), Ok(&*text));
        assert_eq!(FORM.decode_in_place(&mut first), Ok(&*text));
        assert_eq!(form::parse_in_place(&mut second).unwrap().next(), Some((&*text, "")));
        assert!(form::serialize_into([("a", &text)], &mut out).is_ok());
        assert!(percent::tidy_into(&text, &mut out).is_ok());
        assert!(FORM.decode_into("%FF", &mut out).is_err());
        write!(formatted, "{}", FORM.display(&text)).unwrap();
        write!(FORM.writer(&mut formatted), "{text}").unwrap();
    });
    assert_eq!(allocations, 0);
}

#[test]
fn a_long_result_holds_at_most_twice_its_length() {
    fn assert_snug(len: usize, capacity: usize) {
        assert!(len <= 256 || capacity <= 2 * len, "{capacity} bytes for {len}");
    }
    let assert_text =
        |result: Cow<'_, str>| assert_snug(result.len(), result.into_owned().capacity());
    for count in [60, 90, 130, 257, 300, 1000, 20_000] {
        for text in ["a".repeat(count) + " ", "a ".repeat(count), "é".repeat(count)] {
            let encoded = RFC3986.encode(&text).into_owned();
            assert_snug(encoded.len(), encoded.capacity());
            assert_text(RFC3986.decode(&encoded).unwrap());
            assert_text(URI.decode(&encoded).unwrap());
            assert_text(RFC3986.decode_lossy(&format!("{encoded}%FF%")));
            assert_text(percent::tidy(&text));
            assert_text(percent::normalize(&"%41".repeat(count)).unwrap());
            assert_text(form::serialize([("a", &text), ("b", &text)]).into());
            let bytes = RFC3986.decode_bytes(&encoded).unwrap().into_owned();
            assert_snug(bytes.len(), bytes.capacity());
        }
    }
}
