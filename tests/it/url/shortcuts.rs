//! Each shortcut of `uri` and `url` against the plain code, on the same inputs.

use urlcodec::uri::Uri;
use urlcodec::url::{Url, quirks};

use crate::support::{self, Percent, check_with_floor, regex};

const NEARLY_NORMAL: &str = concat!(
    "(https?|HTTP|file|git)://(u@|u:p@|u:@|:p@|@||||)",
    "(h|a\\.de|H|1\\.2\\.3\\.4|1\\.2\\.3\\.04|0x1|1\\.2\\.3\\.4\\.|)(:80|:443|:1|:01|:|:65536||||)",
    "(/(a|\\.|\\.\\.|%2e|\\.a|C\\||\\\\| |)){0,3}(\\?[a' ]?)?(#[a`#]?)?",
);

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn real_addresses_allocate_once_and_parse_alike_on_either_path() {
    let corpus = support::data("corpus/urls.txt");
    for text in corpus.trim_start_matches('\u{FEFF}').lines() {
        assert_eq!(support::allocations::count(|| Url::parse(text)), 1, "{text}");
        assert!(parses_alike_on_either_path(text), "{text}");
    }
}

#[test]
fn nearly_normal_addresses_parse_alike_on_either_path() {
    check_with_floor(2000, Percent(50), regex(NEARLY_NORMAL), |text| {
        parses_alike_on_either_path(&text)
    });
}

/// Gives whether `text` is valid. A tab inside the scheme keeps the fast path from taking any of it.
fn parses_alike_on_either_path(text: &str) -> bool {
    let parts = |text: &str| {
        let url = Url::parse(text).map_err(|error| error.kind())?;
        Ok::<_, urlcodec::ErrorKind>((
            url.offsets(),
            url.host().map(|host| host.to_owned()),
            url.port(),
            url,
        ))
    };
    let fast = parts(text);
    assert_eq!(fast, parts(&format!("{}\t{}", &text[..1], &text[1..])), "{text:?}");
    fast.is_ok()
}

#[test]
fn a_host_that_needs_only_lower_case_is_what_the_host_parser_gives() {
    // An escape sends the host to the host parser.
    check_with_floor(500, Percent(50), regex("[aXx019._~-]{0,5}"), |name| {
        let parse =
            |start| Url::parse(&format!("http://{start}{name}/")).map_err(|error| error.kind());
        assert_eq!(parse("A."), parse("%41."), "{name}");
        parse("A.").is_ok()
    });
}

#[test]
fn origins_and_changes_of_scheme_are_alike_the_long_way() {
    check_with_floor(500, Percent(50), regex(NEARLY_NORMAL), |text| {
        let Ok(url) = Url::parse(&text) else { return false };
        assert_eq!(quirks::origin(&url), url.origin().ascii_serialization());
        if url.port_or_known_default().is_some() && url.is_special() {
            for scheme in ["http", "wss", "ftp"] {
                assert_eq!(
                    url.with_scheme(scheme),
                    url.with_scheme("demo").unwrap().with_scheme(scheme)
                );
            }
        }
        true
    });
}

#[test]
fn a_uri_has_the_same_parts_whatever_the_case_of_its_scheme() {
    let parts = |text: &str| {
        let uri = Uri::parse(text).map_err(|error| (error.kind(), error.offset()))?;
        Ok::<_, (_, _)>((
            uri.scheme().map(str::len),
            uri.authority().map(str::len),
            uri.path().len(),
        ))
    };
    for scheme in ["http", "https", "ws", "wss", "ftp", "file"] {
        for rest in ["", ":", "://h/a", ":a", "s:a", "+x://h", "/a:b", ":// "] {
            assert_eq!(parts(&[scheme, rest].concat()), parts(&(scheme.to_uppercase() + rest)));
        }
    }
}
