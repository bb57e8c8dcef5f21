//! What only the inside can see: the fast path against the full parser, and the length limit.

use alloc::format;
use alloc::string::String;

use super::fast::Canonical;
use super::layout::MAX_LEN;
use super::scan::PlainSegments;
use super::{Url, parser, quirks};
use crate::error::{Error, ErrorKind};
use crate::kernel::{self, Portable, Task};

/// Whether the fast path took `text`, which the full parser must then leave as it is.
fn check_fast_path(text: &str) -> bool {
    let layout = kernel::run(Canonical(text.as_bytes()));
    assert_eq!(layout, Canonical(text.as_bytes()).run(Portable), "{text:?}");
    if let Some(layout) = layout {
        let url = parser::parse(text, None).unwrap();
        assert_eq!((url.as_str(), url.layout), (text, layout));
    }
    layout.is_some()
}

#[test]
fn the_fast_path_takes_common_addresses() {
    for text in [
        "http://a/",
        "https://www.example.com/a/b.html?q=1&r=%20#top",
        "https://example.com/.well-known/%D0%B6/..a/...",
        "https://a-domain-that-is-longer-than.one.block.of.any.kernel.example/?#",
    ] {
        assert!(check_fast_path(text), "{text}");
    }
}

#[test]
fn the_fast_path_agrees_with_the_full_parser_on_any_piece_in_any_place() {
    let words =
        ["é", "/.", "/./", "/../", "/%2e/", "/.%2E?", "/..#", ".1/", ".0xa/", ".1./", ":80"];
    let characters = (0..0x80).map(|byte| String::from(char::from(byte)));
    for piece in characters.chain(words.map(String::from)) {
        for text in [
            "http://a.bc/d?e#f",
            "https://a-domain-that-fills-a-block.example/and/a/path/that/fills/another/block/too",
        ] {
            for index in 0..=text.len() {
                let (before, after) = text.split_at(index);
                check_fast_path(&format!("{before}{piece}{after}"));
                check_fast_path(&format!("{before}{piece}"));
            }
        }
    }
}

#[test]
fn a_dot_segment_is_found_at_any_distance() {
    for len in 0..100 {
        for dots in [".", "..", "%2e", ".%2E", "%2E%2e"] {
            for (end, is_dot_segment) in [("", true), ("/", true), ("?", true), ("a", false)] {
                let text = format!("{}/{dots}{end}", "a".repeat(len));
                let expected = if is_dot_segment { len + 1 } else { text.len() };
                assert_eq!(kernel::run(PlainSegments(text.as_bytes())), expected, "{text}");
                assert_eq!(PlainSegments(text.as_bytes()).run(Portable), expected, "{text}");
            }
        }
    }
}

fn text_of_len(len: usize) -> String {
    format!("{:a<len$}", "http://h/")
}

#[test]
fn the_limit_holds_for_the_input_and_for_the_result() {
    let too_long = Err(Error::new(ErrorKind::TooLong));
    let longest = Url::parse(&text_of_len(MAX_LEN)).unwrap();
    assert_eq!(longest.path().len(), MAX_LEN - "http://h".len());
    assert_eq!(Url::parse(&text_of_len(MAX_LEN + 1)), too_long);
    assert_eq!(longest.join("#"), too_long);
    for start in ["http://h/", "http://h/?", "http://h/#", "x:", "x://"] {
        assert_eq!(Url::parse(&format!("{start}{}", "é".repeat(MAX_LEN / 4))), too_long);
    }
}

#[test]
fn no_setter_passes_the_limit() {
    type Edit = fn(&mut Url) -> Result<(), Error>;
    let edits: [Edit; 15] = [
        |url| url.set_scheme("https"),
        |url| url.set_username("u"),
        |url| url.set_password(Some("p")),
        |url| url.set_credentials("u", "p"),
        |url| url.set_host(Some("hh")),
        |url| url.set_ip_host([127, 0, 0, 1].into()),
        |url| url.set_port(Some(1)),
        |url| url.set_path(&"^".repeat(MAX_LEN / 3)),
        |url| url.set_query(Some("")),
        |url| url.set_fragment(Some("")),
        |url| url.push_segment("s"),
        |url| url.push_trailing_slash(),
        |url| url.append_query_pair("n", "v"),
        |url| url.set_query_pair("n", "v"),
        |url| quirks::set_host(url, "i:1"),
    ];
    let longest = Url::parse(&text_of_len(MAX_LEN)).unwrap();
    for edit in edits {
        let mut url = longest.clone();
        assert_eq!(edit(&mut url), Err(Error::new(ErrorKind::TooLong)));
        assert_eq!((&url.text, url.layout), (&longest.text, longest.layout));
    }
}
