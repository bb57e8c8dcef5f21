//! What only the inside can see: how far the fast path gets, and the length limit. Its results are
//! held to a transcription of the standard in `tests/it/url/standard`.

use alloc::format;
use alloc::string::String;

use super::layout::{MAX_LEN, UrlLayout};
use super::parse::fast;
use super::{Url, quirks, scan};
use crate::error::{Error, ErrorKind};
use crate::kernel::Portable;

#[test]
fn the_fast_path_takes_all_that_needs_no_work() {
    for (taken, left) in [
        ("http://a/", ""),
        ("https://www.example.com/a/b.html?q=1&r=%20#top", ""),
        ("https://example.com/.well-known/%D0%B6/..a/...", ""),
        ("wss://a-domain-that-is-longer-than.one.block.of.any.kernel.example/?#", ""),
        ("http://localhost:8080/", ""),
        ("ftp://192.0.2.7:2121/a", ""),
        ("file:///C:/a", ""),
        ("https://example.de", ""),
        ("postgres://me:secret@db:5432/app?ssl=1", ""),
        ("git+ssh://git@0x7f.1/a", ""),
        ("http://[2001:db8::1]:8080/", ""),
        ("https://example.com", ":443/"),
        ("https://example.com", "?a"),
        ("mailto:", "me@example.com"),
        ("https:", "//EXAMPLE.com/"),
        ("", "HTTPS://example.com/"),
        ("", "example.com/a"),
        ("file://", "/C|/a"),
        ("http://h/a/", "../b"),
        ("http://h/a", " b"),
        ("http://h/?a", "'b"),
        ("http://h/?a#b", "é"),
    ] {
        let text = format!("{taken}{left}");
        let prefix = fast::prefix(Portable, &text, &mut { UrlLayout::EMPTY });
        assert_eq!(prefix.len, taken.len(), "{text}");
    }
}

#[test]
fn a_dot_segment_is_found_at_any_distance() {
    for len in 0..100 {
        for dots in [".", "..", "%2e", ".%2E", "%2E%2e"] {
            for (end, is_dot_segment) in [("", true), ("/", true), ("?", true), ("a", false)] {
                let text = format!("{}/{dots}{end}", "a".repeat(len));
                let expected = if is_dot_segment { len + 1 } else { text.len() };
                assert_eq!(scan::plain_path(&text), expected, "{text}");
                assert_eq!(
                    scan::end_of_plain_path(Portable, text.as_bytes(), 0),
                    expected,
                    "{text}"
                );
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
    let edits: [Edit; 20] = [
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
        |url| url.append_form_pair("n", "v"),
        |url| url.append_query_key("n"),
        |url| url.push_encoded_path("s"),
        |url| url.set_path_from(usize::MAX, "/s"),
        |url| url.set_query_from(0, ""),
        |url| quirks::set_host(url, "i:1"),
    ];
    let longest = Url::parse(&text_of_len(MAX_LEN)).unwrap();
    for edit in edits {
        let mut url = longest.clone();
        assert_eq!(edit(&mut url), Err(Error::new(ErrorKind::TooLong)));
        assert_eq!((&url.text, url.layout), (&longest.text, longest.layout));
    }
}
