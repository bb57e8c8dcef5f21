//! Parsing without Unicode's tables.

use urlcodec::ErrorKind::NonAsciiHost;
use urlcodec::url::Url;

use crate::support::{Percent, check_with_floor, regex};

#[test]
fn a_host_that_needs_idna_is_an_error_that_names_the_way_out() {
    for (text, offset) in [
        ("https://bücher.example/", 9),
        (" ws://a.\t%C3%BC/", 9),
        ("file://ü/a", 7),
        ("http://１２７.0.0.1", 7),
        ("http://ü,a:80/@me", 7),
    ] {
        let error = Url::parse_without_idna(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (NonAsciiHost, Some(offset)), "{text:?}");
        assert!(error.to_string().contains("`Url::parse`"), "{error}");
    }
    for text in ["https://XN--BCHER-KVA.example/", "http://xn--a/", "git://ü/", "http://ü@h/ü?ü#ü"]
    {
        assert_eq!(Url::parse_without_idna(text).unwrap(), Url::parse(text).unwrap());
    }
}

#[test]
fn every_other_result_is_that_of_parse_and_join() {
    let text = regex(concat!(
        "(https:|FILE:|demo:|)(//|//|//|/|)(u:é@|||)",
        "(a|a|B|xn--|\\.|-|1|0x|%41|%2e|%|%FF| |\\[::1\\]|é|%C3%A9){1,3}(:1|:x|||)(/é|/\\.\\.|)",
    ));
    let base = Url::parse("https://bücher.example/a/b").unwrap();
    check_with_floor(2000, Percent(40), text, |text| {
        let parsed = (Url::parse_without_idna(&text), Url::parse(&text));
        let joined = (base.join_without_idna(&text), base.join(&text));
        for (without, with) in [&parsed, &joined] {
            match without {
                Err(error) if error.kind() == NonAsciiHost => {
                    let rest = &text[error.offset().unwrap()..];
                    assert!(rest.starts_with('é') || rest.starts_with("%C3%A9"), "{text}");
                }
                _ => assert_eq!(without, with, "{text}"),
            }
        }
        joined.0.is_ok()
    });
}
