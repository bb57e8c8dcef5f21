use std::collections::HashSet;

use proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};
use proptest::{collection::vec, prelude::*, strategy::ValueTree};

use urlcodec::testing::{url_from, urls, value_from, values};
use urlcodec::url::{Host, Url};

fn runner(seed: u8) -> TestRunner {
    let config = Config { cases: 2_000, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::XorShift, &[seed; 16]))
}

/// What proptest shrinks a text to if `fails` holds for it, from each of several random starts.
fn shrunk(from: fn(&[u8]) -> String, fails: impl Fn(&str) -> bool) -> Vec<String> {
    let texts = vec(any::<u8>(), 0..40).prop_map(|bytes| from(&bytes));
    let test = |text: String| if fails(&text) { Err(TestCaseError::fail("")) } else { Ok(()) };
    let smallest = |seed| match runner(seed).run(&texts, test) {
        Err(TestError::Fail(_, smallest)) => smallest,
        other => panic!("nothing was found: {other:?}"),
    };
    (1..=5).map(smallest).collect()
}

#[test]
fn the_lists_have_each_text_once_and_the_simplest_first() {
    for list in [Vec::from_iter(values()), Vec::from_iter(urls())] {
        assert!(list.is_sorted_by_key(String::len));
        assert_eq!(HashSet::<_>::from_iter(&list).len(), list.len());
        assert!((2_000..10_000).contains(&list.len()), "{}", list.len());
    }
}

#[test]
fn every_ascii_character_is_a_value_and_comes_from_a_byte() {
    let listed: HashSet<_> = values().collect();
    let made = Vec::from_iter((0..=255).map(|byte| value_from(&[byte])));
    assert!(('\0'..='\x7F').all(|character| made.contains(&character.into())));
    assert!(made.iter().all(|value| listed.contains(value)));
    assert!(made.is_sorted_by_key(String::len));
    assert_eq!([value_from(&[]), value_from(&[0, 0])], ["", "aa"]);
}

#[test]
fn the_urls_have_each_kind_of_host_and_ports_at_their_limits() {
    let parsed = Vec::from_iter(urls().map(|text| Url::parse(&text).ok()));
    let valid = Vec::from_iter(parsed.iter().flatten());
    assert!((parsed.len() / 2..parsed.len()).contains(&valid.len()));
    let kinds: [fn(&Url) -> bool; 7] = [
        |url| matches!(url.host(), Some(Host::Ipv4(_))),
        |url| matches!(url.host(), Some(Host::Ipv6(_))),
        |url| url.domain().is_some_and(|domain| domain.starts_with("xn--")),
        |url| url.has_authority() && !url.has_host(),
        Url::cannot_be_a_base,
        |url| url.port() == Some(0),
        |url| url.port() == Some(65_535),
    ];
    assert_eq!(kinds.map(|is_kind| valid.iter().any(|url| is_kind(url))), [true; 7]);
}

#[test]
fn most_urls_from_bytes_parse_however_many_the_bytes() {
    assert_eq!([url_from(&[]), url_from(&[0; 9])], ["http://h"; 2]);
    let mut runner = runner(1);
    for length in [1, 4, 16, 100] {
        let bytes = vec(any::<u8>(), length);
        let mut url = || url_from(&bytes.new_tree(&mut runner).unwrap().current());
        let parsed = (0..200).filter(|_| Url::parse(&url()).is_ok()).count();
        assert!((150..200).contains(&parsed), "{parsed} of 200, from {length} bytes");
    }
}

#[test]
fn a_value_shrinks_to_what_fails() {
    assert_eq!(shrunk(value_from, |value| value.contains('&')), ["&"; 5]);
    assert_eq!(shrunk(value_from, |value| value.len() > 1 && value.ends_with('+')), ["a+"; 5]);
    for value in shrunk(value_from, |value| !value.is_ascii()) {
        assert_eq!(value.chars().count(), 1, "{value}");
    }
}

#[test]
fn a_url_shrinks_to_the_components_that_fail() {
    assert_eq!(shrunk(url_from, |url| url.contains(":65536")), ["http://h:65536"; 5]);
    let two_components = |url: &str| url.contains("[::1]") && url.contains("%2F");
    assert_eq!(shrunk(url_from, two_components), ["http://[::1]/a%2Fb"; 5]);
    let has_password = |url: &str| Url::parse(url).is_ok_and(|url| url.password().is_some());
    for url in shrunk(url_from, has_password) {
        assert!(url.starts_with("http://") && url.ends_with("@h"), "{url}");
    }
}
