//! `Url` against its own laws and against a literal transcription of the URL Standard.
//!
//! The input is cut at each 0xFF, which no text holds. The first piece is parsed. In each later
//! one, the first byte picks an edit and the rest is its value.

#![no_main]

#[path = "../../tests/url_standard/compare.rs"]
mod compare;
#[path = "../../tests/url_standard/standard/mod.rs"]
mod standard;

use libfuzzer_sys::fuzz_target;
use standard::Attribute;
use urlcodec::Error;
use urlcodec::uri::Uri;
use urlcodec::url::Url;

type Edit = fn(&mut Url, &str) -> Result<(), Error>;

/// The edits that the standard does not define.
const OWN_EDITS: [Edit; 6] = [
    |url, value| url.set_host(Some(value).filter(|value| !value.is_empty())),
    |url, value| url.set_credentials(value, value),
    |url, value| url.push_segment(value),
    |url, _| url.pop_segment(),
    |url, value| url.set_query_pair(value, value),
    |url, value| {
        url.remove_query_pairs(value);
        Ok(())
    },
];

fuzz_target!(|data: &[u8]| {
    let mut pieces = data.split(|&byte| byte == 0xFF);
    let text = String::from_utf8_lossy(pieces.next().unwrap_or_default());
    let mut url = match compare::parse(&text, None) {
        Ok(url) => url,
        Err(error) => return check_error(error, &text),
    };
    check_laws(&url);
    for (&choice, value) in pieces.filter_map(<[u8]>::split_first) {
        let value = String::from_utf8_lossy(value);
        if let Err(error) = edit(&mut url, choice.into(), &value) {
            check_error(error, &value);
        }
        check_laws(&url);
    }
});

fn edit(url: &mut Url, choice: usize, value: &str) -> Result<(), Error> {
    let (kind, index) = (choice % 4, choice / 4);
    let attribute = Attribute::ALL[index % Attribute::ALL.len()];
    match kind {
        0 => compare::parse(value, Some(url)).map(|joined| *url = joined),
        1 => compare::set_attribute(url, attribute, value),
        2 => compare::set_component(url, attribute, value),
        _ => {
            let before = url.clone();
            OWN_EDITS[index % OWN_EDITS.len()](url, value).inspect_err(|_| assert_eq!(*url, before))
        }
    }
}

fn check_error(error: Error, input: &str) {
    let offset = error.offset();
    assert!(offset.is_none_or(|offset| input.is_char_boundary(offset)), "{input:?}: {error:?}");
}

fn check_laws(url: &Url) {
    compare::assert_canonical(url);
    // The fast path takes no leading space, so the second of these is the full parser's.
    for text in [url.to_string(), format!(" {url}")] {
        assert_eq!(compare::parse(&text, None).as_ref(), Ok(url));
    }
    Uri::parse(&url.to_rfc3986()).unwrap();
    let readable = Url::parse(&url.to_display()).unwrap();
    assert_eq!(readable.host_str(), url.host_str());
    assert!(readable.path().eq_ignore_ascii_case(url.path()));
    if let Ok(path) = url.to_file_path() {
        assert_eq!(Url::from_file_path(&path).unwrap().to_file_path().unwrap(), path);
    }
}
