//! The parser and the setters of `Url`, against a literal transcription of the URL Standard.

mod compare;
mod inputs;
mod vectors;

use proptest::collection::vec;
use proptest::prelude::any;
use urlcodec::url::Url;

use crate::reference::{self, Attribute};
use crate::support::{self, Percent, check_with_floor};

/// Each ASCII character, and the pieces that make a fast path decline.
fn pieces() -> impl Iterator<Item = String> {
    let words = [
        "é", "/.", "/./", "/../", "/%2e/", "/.%2E?", "/..#", ".1", ".0xa", ".1.", ":80", ":443",
        ":0", "//", "%41", "C|",
    ];
    (0..0x80).map(|byte| String::from(char::from(byte))).chain(words.map(String::from))
}

#[test]
fn parsing_agrees() {
    check_with_floor(6000, Percent(45), inputs::absolute(), |input| {
        compare::parse(&input, None).is_ok()
    });
}

#[test]
fn parsing_a_host_agrees() {
    check_with_floor(2000, Percent(50), inputs::host(), |host| {
        let parse = |scheme| compare::parse(&format!("{scheme}://{host}/"), None);
        ["https", "file", "x"].map(parse).iter().all(Result::is_ok)
    });
}

#[test]
fn parsing_with_a_base_agrees() {
    let cases = (inputs::url(), inputs::reference());
    check_with_floor(5000, Percent(60), cases, |(base, reference)| {
        let joined = compare::parse(&reference, Some(&base));
        _ = compare::parse(&format!("{}:{reference}", base.scheme()), Some(&base));
        joined.is_ok()
    });
}

#[test]
fn setters_agree() {
    let edits = vec((inputs::assignment(), any::<bool>()), 1..5);
    check_with_floor(3000, Percent(25), (inputs::url(), edits), |(mut url, edits)| {
        let mut all_accepted = true;
        for ((attribute, value), is_method) in edits {
            let set = if is_method { compare::set_component } else { compare::set_attribute };
            all_accepted &= set(&mut url, attribute, &value).is_ok();
            compare::assert_canonical(&url);
        }
        all_accepted
    });
}

#[test]
fn parsing_agrees_on_any_piece_in_any_place() {
    for text in [
        "http://a.bc/d?e#f",
        "wss://u:p@h:1/d?e#f",
        "x://h:1/d?e#f",
        "x:d?e#f",
        "file:///C:/d",
        "http://1.2.3.4",
        "http://[1::2]",
        "https://a-domain-that-fills-a-block.example/and/a/path/that/fills/another/block/too",
    ] {
        for piece in pieces() {
            for (before, after) in (0..=text.len()).map(|index| text.split_at(index)) {
                _ = compare::parse(&format!("{before}{piece}{after}"), None);
                _ = compare::parse(&format!("{before}{piece}"), None);
            }
        }
    }
}

#[test]
fn joining_and_setters_agree_on_any_piece() {
    for base in ["https://u:p@h:1/a/b?c#d", "file:///C:/a", "x://h/a", "x:/.//a", "x:a"] {
        let base = Url::parse(base).unwrap();
        for value in pieces().flat_map(|piece| [format!("a{piece}1"), piece]) {
            _ = compare::parse(&value, Some(&base));
            for attribute in Attribute::ALL {
                _ = compare::set_attribute(&mut base.clone(), attribute, &value);
                _ = compare::set_component(&mut base.clone(), attribute, &value);
            }
        }
    }
}

#[test]
fn the_one_departure_is_a_change_of_scheme_to_file() {
    let text = "http://localhost/C|/";
    let mut record = reference::parse(text, None).unwrap();
    record.set(Attribute::Protocol, "file");
    assert_eq!(record.serialize(), "file://localhost/C|/");

    let mut url = Url::parse(text).unwrap();
    compare::set_attribute(&mut url, Attribute::Protocol, "file").unwrap();
    assert_eq!(url.as_str(), "file:///C:/");
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn parsing_and_joining_agree_on_real_urls() {
    let mut base = None;
    let mut parsed = 0;
    for line in support::data("corpus/urls.txt").lines() {
        let Ok(url) = compare::parse(line, None) else { continue };
        _ = compare::parse(line.rsplit('/').next().unwrap(), base.as_ref());
        base = Some(url);
        parsed += 1;
    }
    assert!(parsed > 20_000, "{parsed}");
}
