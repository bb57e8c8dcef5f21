//! Parsing, its errors and its options. Each expected value is also the url crate's.

use std::borrow::Cow;
use std::cell::RefCell;

use url::SyntaxViolation::{self, *};
use url::{Host, ParseError, Url};

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

fn violations(base: Option<&str>, text: &str) -> Vec<SyntaxViolation> {
    let (base, found) = (base.map(url), RefCell::new(Vec::new()));
    let record = |violation| found.borrow_mut().push(violation);
    let options = Url::options().base_url(base.as_ref()).syntax_violation_callback(Some(&record));
    assert_eq!(options.parse(text), Url::options().base_url(base.as_ref()).parse(text));
    found.take()
}

#[test]
fn each_fault_has_its_variant() {
    for (text, error) in [
        ("http://", ParseError::EmptyHost),
        ("http://\u{AD}/", ParseError::EmptyHost),
        ("redis://me@/0", ParseError::EmptyHost),
        ("http://a b/", ParseError::IdnaError),
        (" HT\tTP://a<b/", ParseError::IdnaError),
        ("http://%FF/", ParseError::IdnaError),
        ("file://a:1/", ParseError::IdnaError),
        ("redis://a b/", ParseError::InvalidDomainCharacter),
        ("http://h:65536/", ParseError::InvalidPort),
        ("http://1.2.3.256/", ParseError::InvalidIpv4Address),
        ("redis://[::g]/", ParseError::InvalidIpv6Address),
        ("example.com/a", ParseError::RelativeUrlWithoutBase),
    ] {
        assert_eq!(Url::parse(text), Err(error), "{text}");
    }
    assert_eq!(url("data:a").join("b"), Err(ParseError::RelativeUrlWithCannotBeABaseBase));
}

#[test]
fn a_bad_host_in_a_link_is_judged_by_the_scheme_in_force() {
    assert_eq!(url("http://h/").join("//a b"), Err(ParseError::IdnaError));
    assert_eq!(url("redis://h/").join("//a b"), Err(ParseError::InvalidDomainCharacter));
    assert_eq!(url("http://h/").join("redis://a b"), Err(ParseError::InvalidDomainCharacter));
}

#[test]
fn a_label_that_is_too_long_is_no_overflow() {
    assert_eq!(Host::parse(&"é".repeat(5000)), Err(ParseError::IdnaError));
}

#[test]
fn an_error_of_the_idna_crate_converts() {
    let error = idna::domain_to_ascii("\u{300}.example").unwrap_err();
    assert_eq!(ParseError::from(error), ParseError::IdnaError);
}

#[test]
fn empty_credentials_need_no_host_unless_the_url_is_special() {
    let base = Url::parse("git://h/a").unwrap();
    for (text, expected) in [
        ("postgres://:@/db", "postgres:///db"),
        (" Git:/\t/:\n@?q ", "git://?q"),
        ("git://:@", "git://"),
        ("git://@", "git://"),
        ("//:@#f", "git://#f"),
    ] {
        assert_eq!(base.join(text).unwrap().as_str(), expected);
    }
    assert_eq!(Url::parse("postgres://:@/db").unwrap().as_str(), "postgres:///db");
    for text in ["http://:@/h", "git://@/a", "git://:@:1/", "git://:@@/", "git://me:@/"] {
        assert_eq!(Url::parse(text), Err(ParseError::EmptyHost), "{text}");
    }
    assert_eq!(Url::parse("http://h/").unwrap().join("//:@/g"), Err(ParseError::EmptyHost));
}

#[test]
fn opaque_hosts_keep_their_case_and_escapes() {
    assert_eq!(Host::parse_opaque("A%zzé\x7F").unwrap(), Host::Domain("A%zz%C3%A9%7F"));
    assert_eq!(Host::parse_opaque("127.1").unwrap(), Host::Domain("127.1"));
    assert_eq!(Host::parse_opaque("").unwrap(), Host::Domain(""));
    assert_eq!(Host::parse_opaque("[::0:1]").unwrap().to_string(), "[::1]");
    assert_eq!(Host::parse_opaque("a|b"), Err(ParseError::InvalidDomainCharacter));
}

#[test]
fn violations_come_in_order() {
    assert_eq!(violations(None, "https://example.com/a%20é?b=/?#c"), []);
    assert_eq!(
        violations(None, " http:\\/a@b%@h\\^\n?%4#\0#"),
        [
            C0SpaceIgnored,
            TabOrNewlineIgnored,
            ExpectedDoubleSlash,
            EmbeddedCredentials,
            UnencodedAtSign,
            PercentDecode,
            Backslash,
            NonUrlCodePoint,
            PercentDecode,
            NullInFragment,
            NonUrlCodePoint,
        ]
    );
    assert_eq!(violations(None, "redis://h/\\\u{FFFE}"), [NonUrlCodePoint, NonUrlCodePoint]);
    assert_eq!(violations(Some("http://h/"), "http:/a\\"), [Backslash]);
}

#[test]
fn violations_stop_at_an_error() {
    assert_eq!(violations(None, "http://me@h:x/^?^"), [EmbeddedCredentials]);
    assert_eq!(violations(None, " ^"), [C0SpaceIgnored]);
}

#[test]
fn violations_of_file_urls() {
    assert_eq!(violations(None, "file:///C:/a"), []);
    assert_eq!(violations(None, "file:\\a"), [ExpectedFileDoubleSlash, Backslash, Backslash]);
    assert_eq!(violations(None, "file://h/a/../C:\\"), [Backslash, FileWithHostAndWindowsDrive]);
    assert_eq!(violations(None, "file://h/a/C:"), []);
    assert_eq!(violations(Some("file:///a/b"), "../C:"), [FileWithHostAndWindowsDrive]);
}

#[test]
fn an_encoding_applies_only_to_a_new_query_of_some_schemes() {
    fn latin1(text: &str) -> Cow<'_, [u8]> {
        text.chars().map(|character| character as u8).collect()
    }
    let base = url("http://h/?é");
    let options = Url::options().base_url(Some(&base)).encoding_override(Some(&latin1));
    for (text, expected) in [
        ("é?é\t'%41#é?é ", "http://h/%C3%A9?%E9%27%41#%C3%A9?%C3%A9"),
        ("#?é", "http://h/?%C3%A9#?%C3%A9"),
        ("?\u{10A}\u{123}", "http://h/?%0A%23"),
        ("ws://h/?é", "ws://h/?%C3%A9"),
        ("data:?é", "data:?%C3%A9"),
    ] {
        assert_eq!(options.parse(text).unwrap().as_str(), expected);
    }
}

#[test]
fn white_space_that_the_parser_drops_does_not_hide_a_scheme() {
    let opaque = Url::parse("data:a").unwrap();
    for text in [" git:a", "\0git:a", "g\tit:a", "git\n:a"] {
        assert_eq!(Url::parse(text).unwrap().as_str(), "git:a");
        assert_eq!(opaque.join(text).unwrap().as_str(), "git:a");
    }
    for text in ["", " ", "git", "git :a", "/git:a", "1git:a", "gït:a"] {
        assert_eq!(Url::parse(text), Err(ParseError::RelativeUrlWithoutBase));
        assert_eq!(opaque.join(text), Err(ParseError::RelativeUrlWithCannotBeABaseBase));
    }
    assert_eq!(opaque.join(" #b").unwrap().as_str(), "data:a#b");
}
