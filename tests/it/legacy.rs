//! `escape()`, single-byte charsets and repair.

#![cfg(feature = "alloc")]
#![allow(deprecated, reason = "`escape` is under test")]

use urlcodec::ErrorKind;
use urlcodec::legacy::{self, Charset, escape, repair, unescape};
use urlcodec::percent::{FORM, RFC3986};

use crate::support::check;
use crate::support::codecs::{codec, text};

#[test]
fn escape_agrees_with_ecmascript() {
    assert_eq!(escape("a b/c?d=café+e&f#g~h*i(j)"), "a%20b/c%3Fd%3Dcaf%E9+e%26f%23g%7Eh*i%28j%29");
    assert_eq!(escape("€"), "%u20AC");
    assert_eq!(escape("@_-.ÿĀ😀"), "@_-.%FF%u0100%uD83D%uDE00");
}

#[test]
fn unescape_agrees_with_ecmascript() {
    assert_eq!(unescape("caf%e9+%u20ac%u0041é").unwrap(), "café+€Aé");
    assert_eq!(unescape("%uD83D%uDE00%80").unwrap(), "😀\u{80}");
    assert_eq!(unescape("%u20A %U20AC %zz %é %4").unwrap(), "%u20A %U20AC %zz %é %4");
    assert_eq!(unescape("%25u20AC%u002541").unwrap(), "%u20AC%41");
}

#[test]
fn a_lone_surrogate_is_an_error() {
    for (text, offset) in [("é%uD83D", 2), ("%uDE00%uD83D", 0), ("%41%uD83D%u0041", 3)] {
        let error = unescape(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (ErrorKind::Surrogate, Some(offset)));
        assert_eq!(legacy::unescape_into(text, &mut []), Err(error));
    }
}

#[test]
fn charsets_read_every_byte() {
    let escaped = RFC3986.encode(&Vec::from_iter(0..=255)).into_owned();
    let latin1: String = ('\0'..='ÿ').collect();
    assert_eq!(Charset::Latin1.decode(RFC3986, &escaped).unwrap(), latin1);

    let controls: String = ('\u{80}'..='\u{9F}').collect();
    let printable = "\u{20AC}\u{81}\u{201A}\u{192}\u{201E}\u{2026}\u{2020}\u{2021}\u{2C6}\u{2030}\
        \u{160}\u{2039}\u{152}\u{8D}\u{17D}\u{8F}\u{90}\u{2018}\u{2019}\u{201C}\u{201D}\u{2022}\
        \u{2013}\u{2014}\u{2DC}\u{2122}\u{161}\u{203A}\u{153}\u{9D}\u{17E}\u{178}";
    let windows = Charset::Windows1252.decode(RFC3986, &escaped).unwrap();
    assert_eq!(windows, latin1.replace(&controls, printable));
}

#[test]
fn unescaped_text_stays_and_unescaped_bytes_are_in_the_charset() {
    assert_eq!(Charset::Latin1.decode(FORM, "日本+é%E9").unwrap(), "日本 éé");
    assert_eq!(Charset::Latin1.decode(FORM, b"\xE9+%E9").unwrap(), "é é");
    assert_eq!(Charset::Latin1.decode(FORM, "é".as_bytes()).unwrap(), "Ã©");
    assert_eq!(Charset::Latin1.decode(FORM, "%E9%").unwrap_err().offset(), Some(3));
}

#[test]
fn repair_takes_the_first_reading_that_fits() {
    assert_eq!(repair(RFC3986, "caf%E9 caf%C3%A9"), "café café");
    assert_eq!(repair(FORM, "%80+%u20AC+%E2%82%AC+€"), "€ € € €");
    assert_eq!(repair(RFC3986, "%E2%82z%C3é"), "â‚zÃé");
    assert_eq!(repair(RFC3986, b"caf\xE9 \xC3%A9"), "café Ã©");
    assert_eq!(repair(RFC3986, "100% %uD83D %2541"), "100% %uD83D %41");
}

#[test]
fn each_reader_undoes_its_writer() {
    check(1000, (codec(), text()), |(codec, text)| {
        let escaped = escape(&text);
        assert_eq!(legacy::escape_into(&text, &mut vec![0; escaped.len()]), Ok(&*escaped));
        assert_eq!(unescape(&escaped).unwrap(), text);
        assert_eq!(legacy::unescape_into(&escaped, &mut vec![0; text.len()]), Ok(&*text));

        let encoded = codec.encode(&text);
        assert_eq!(repair(codec, &encoded), text);
        assert_eq!(legacy::repair_into(codec, &encoded, &mut vec![0; text.len()]), Ok(&*text));
    });
}
