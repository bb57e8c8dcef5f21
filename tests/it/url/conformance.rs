//! The URL vectors of the web-platform-tests project, and the Unicode data behind `to_display`.

use serde_json::Value;
use urlcodec::Error;
use urlcodec::percent::RFC3986;
use urlcodec::uri::Uri;
use urlcodec::url::{Url, quirks};

use crate::support;
use crate::support::wpt::{cases, vectors};

fn get(url: &Url, attribute: &str) -> String {
    let getter = match attribute {
        "origin" => return quirks::origin(url),
        "searchParams" => return url.search_params().to_string(),
        "href" => quirks::href,
        "protocol" => quirks::protocol,
        "username" => quirks::username,
        "password" => quirks::password,
        "host" => quirks::host,
        "hostname" => quirks::hostname,
        "port" => quirks::port,
        "pathname" => quirks::pathname,
        "search" => quirks::search,
        "hash" => quirks::hash,
        _ => panic!("no getter for {attribute}"),
    };
    getter(url).to_owned()
}

fn set(url: &mut Url, attribute: &str, value: &str) -> Result<(), Error> {
    let setter = match attribute {
        "href" => quirks::set_href,
        "protocol" => quirks::set_protocol,
        "username" => quirks::set_username,
        "password" => quirks::set_password,
        "host" => quirks::set_host,
        "hostname" => quirks::set_hostname,
        "port" => quirks::set_port,
        "pathname" => quirks::set_pathname,
        "search" => quirks::set_search,
        "hash" => quirks::set_hash,
        _ => panic!("no setter for {attribute}"),
    };
    setter(url, value)
}

/// Checks every attribute that `expected` names, on the URL and on what its text parses to.
fn check_attributes(url: &Url, expected: &Value, case: &Value) {
    let reparsed = Url::parse(url.as_str()).unwrap();
    for (attribute, value) in expected.as_object().unwrap() {
        if !matches!(attribute.as_str(), "input" | "base" | "comment") {
            assert_eq!(get(url, attribute), *value, "{attribute} of {case}");
            assert_eq!(get(&reparsed, attribute), *value, "{attribute}, parsed again, of {case}");
        }
    }
    assert!(Uri::parse(&url.to_rfc3986()).is_ok(), "{case}");
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn urltestdata() {
    let vectors = vectors("urltestdata");
    assert_eq!(cases(&vectors).count(), 891);
    for case in cases(&vectors) {
        let input = case["input"].as_str().unwrap();
        let result = match case["base"].as_str() {
            Some(base) => Url::parse(base).unwrap().join(input),
            None => Url::parse(input),
        };
        assert_eq!(result.is_err(), case["failure"] == true, "{case}");
        match result {
            Ok(url) => check_attributes(&url, case, case),
            Err(error) => assert!(error.offset().is_some_and(|at| at <= input.len()), "{case}"),
        }
    }
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn setters_tests() {
    let mut count = 0;
    for (attribute, list) in vectors("setters_tests").as_object().unwrap() {
        for case in cases(list) {
            let before = Url::parse(case["href"].as_str().unwrap()).unwrap();
            let mut url = before.clone();
            let result = set(&mut url, attribute, case["new_value"].as_str().unwrap());
            check_attributes(&url, &case["expected"], case);
            assert!(result.is_ok() || url == before || attribute == "host", "{case}");
            count += 1;
        }
    }
    assert_eq!(count, 278);
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn toascii_as_the_host_of_a_url_and_through_the_setters() {
    let vectors = vectors("toascii");
    assert_eq!(cases(&vectors).count(), 87);
    for case in cases(&vectors) {
        let (input, output) = (case["input"].as_str().unwrap(), case["output"].as_str());
        let parsed = Url::parse(&format!("https://{input}/x")).ok();
        assert_eq!(parsed.as_ref().and_then(Url::host_str), output, "{case}");
        for attribute in ["host", "hostname"] {
            let mut url = Url::parse("https://x/x").unwrap();
            assert_eq!(set(&mut url, attribute, input).is_ok(), output.is_some(), "{case}");
            assert_eq!(quirks::host(&url), output.unwrap_or("x"), "{case}");
        }
    }
}

/// Whether `to_display` decodes the character in a path, a query or a fragment. The host ends in a
/// letter, so that even right-to-left characters are not held back for their direction.
fn is_displayed(code: u32) -> bool {
    char::from_u32(code).is_some_and(|character| {
        let escaped = RFC3986.encode(character.encode_utf8(&mut [0; 4])).into_owned();
        let text = format!("https://a.example/{escaped}?{escaped}#{escaped}");
        Url::parse(&text).unwrap().to_display() != text
    })
}

#[test]
fn the_probe_sees_what_is_displayed() {
    assert!("éяש日😀".chars().map(u32::from).all(is_displayed));
    assert!(!"/\u{202E}／".chars().map(u32::from).any(is_displayed));
}

fn hex(code: &str) -> u32 {
    u32::from_str_radix(code.trim(), 16).unwrap()
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn to_display_holds_back_what_unicode_calls_invisible_or_a_delimiter() {
    let (mut checked, mut right_to_left) = (0, 0);
    for line in support::data("unicode-18.0/UnicodeData.txt").lines() {
        let fields: Vec<_> = line.split(';').collect();
        let (code, category, bidi_class) = (hex(fields[0]), fields[2], fields[4]);
        if category.starts_with(['C', 'Z']) {
            assert!(!is_displayed(code), "{line}");
            checked += 1;
        } else if matches!(bidi_class, "R" | "AL" | "AN") {
            let url = Url::parse(&format!("http://[::]/{}", char::from_u32(code).unwrap()));
            assert!(url.unwrap().to_display().is_ascii(), "{line}");
            right_to_left += 1;
        }
    }
    // The mapping of NFKC_Casefold is empty for exactly the default ignorables.
    for line in support::data("unicode-18.0/DerivedNormalizationProps.txt").lines() {
        let fields: Vec<_> = line.split('#').next().unwrap().split(';').map(str::trim).collect();
        let [codes, "NFKC_CF", mapping] = fields[..] else { continue };
        let is_delimiter = |code| b"#%&/:;=?@[\\]".iter().any(|&byte| u32::from(byte) == code);
        if mapping.is_empty() || mapping.split(' ').map(hex).any(is_delimiter) {
            let (first, last) = codes.split_once("..").unwrap_or((codes, codes));
            assert!(!(hex(first)..=hex(last)).any(is_displayed), "{line}");
            checked += 1;
        }
    }
    assert!(checked > 300 && right_to_left > 3000, "{checked}, {right_to_left}");
}
