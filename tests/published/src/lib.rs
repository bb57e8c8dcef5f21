//! The test kit, pointed at published crates.
//!
//! Every input comes from the kit. A text in an assertion is what the kit is expected to find.

#![cfg(test)]

use std::panic::catch_unwind;

use urlcodec::testing::{
    Part, check_decoder, check_encoded, check_encoder, same_url, urls, values,
};
use urlcodec::url::Url;

/// Every value that `encode` gets wrong, where `check_encoder` stops at the first.
fn wrongly_encoded(part: Part, encode: impl Fn(&str) -> String) -> Vec<String> {
    values().filter(|value| check_encoded(part, value, &encode(value)).is_err()).collect()
}

#[track_caller]
fn assert_among(found: &[String], expected: &str) {
    assert!(found.iter().any(|text| text == expected), "{:?}", &found[..found.len().min(20)]);
}

#[test]
fn qstring_leaves_percent_and_plus() {
    let encode = |value: &str| qstring::QString::new(vec![("k", value)]).to_string().split_off(2);
    assert_eq!(check_encoder(Part::QueryValue, encode).unwrap_err().input(), "+");
    assert_among(&wrongly_encoded(Part::QueryValue, encode), "%25");
}

#[test]
fn querystring_leaves_an_ampersand() {
    let encode = |value: &str| {
        let query = querystring::stringify(vec![("k", value)]);
        query["k=".len()..query.len() - "&".len()].to_owned()
    };
    assert_eq!(check_encoder(Part::QueryValue, encode).unwrap_err().input(), "&");
}

#[test]
fn url_leaves_percent_in_a_password() {
    let encode = |value: &str| {
        let mut url = url::Url::parse("http://u@h/").unwrap();
        url.set_password(Some(value)).unwrap();
        url.password().unwrap_or_default().to_owned()
    };
    assert_eq!(check_encoder(Part::Userinfo, encode).unwrap_err().input(), "%");
    assert_among(&wrongly_encoded(Part::Userinfo, encode), "%25");
}

#[test]
fn url_drops_a_newline_from_a_segment() {
    let encode = |value: &str| {
        let mut url = url::Url::parse("http://h/a").unwrap();
        url.path_segments_mut().unwrap().push(value);
        url.path().strip_prefix("/a/").unwrap_or_default().to_owned()
    };
    assert_eq!(check_encoder(Part::Segment, encode).unwrap_err().input(), "\n");
}

#[test]
fn url_accepts_credentials_with_no_host() {
    let accepted = urls().filter(|text| url::Url::parse(text).is_ok() && Url::parse(text).is_err());
    assert_among(&Vec::from_iter(accepted), "a://:@/a");
}

#[test]
fn uriparse_panics_on_a_colon() {
    let panics =
        |text: &String| catch_unwind(|| uriparse::URI::try_from(text.as_str()).is_ok()).is_err();
    assert_eq!(urls().find(panics).unwrap(), ":");
}

#[test]
fn http_accepts_a_port_out_of_range_and_has_none() {
    let loses_port = |text: &String| {
        let Ok(uri) = text.parse::<http::Uri>() else { return false };
        let (Some(scheme), Some(host)) = (uri.scheme(), uri.host()) else { return false };
        let port = uri.port().map_or(String::new(), |port| format!(":{port}"));
        let given = format!("{scheme}://{}", uri.authority().unwrap());
        let read = format!("{scheme}://{host}{port}");
        !given.contains('@') && Url::parse(&read).is_ok() && same_url(&given, &read).is_err()
    };
    assert_among(&Vec::from_iter(urls().filter(loses_port)), "http://h:65536");
}

#[test]
fn punycode_decodes_a_delimiter_with_nothing_before_it() {
    let is_wrongly_accepted =
        |text: &String| punycode::decode(text).is_ok() && urlcodec::punycode::decode(text).is_err();
    let short = values().take_while(|text| text.len() < 64);
    assert_among(&Vec::from_iter(short.filter(is_wrongly_accepted)), "-a");
}

#[test]
fn urlencoding_raises_no_alarm() {
    use Part::*;
    for part in [Segment, Path, QueryName, QueryValue, FormValue, Fragment, Userinfo] {
        check_encoder(part, |value| urlencoding::encode(value).into()).unwrap();
    }
    check_decoder(Segment, |text| urlencoding::decode(text).ok().map(String::from)).unwrap();
}

#[test]
fn form_urlencoded_raises_no_alarm() {
    let encode = |value: &str| form_urlencoded::byte_serialize(value.as_bytes()).collect();
    let decode = |text: &str| {
        Some(form_urlencoded::parse(format!("k={text}").as_bytes()).next()?.1.into_owned())
    };
    check_encoder(Part::FormValue, encode).unwrap();
    check_decoder(Part::FormValue, decode).unwrap();
}

#[test]
fn the_manual_shows_the_fuzz_target_that_is_built() {
    let (_, code) =
        include_str!("../../../fuzz/fuzz_targets/testing.rs").split_once("#![").unwrap();
    assert!(include_str!("../../../docs/testing.md").contains(code));
}
