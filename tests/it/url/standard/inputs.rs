//! Strategies for URLs, references and the values of setters.
//!
//! They are boxed because a nested strategy's state is otherwise so large that copying it takes half
//! of a test's time.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use urlcodec::url::Url;

use crate::reference::Attribute;

#[rustfmt::skip]
const SCHEMES: &[&str] = &[
    "http", "https", "https", "ws", "wss", "ftp", "file", "file", "HTTP", "hTTps", "File", "x",
    "git+ssh", "A-1.b", "blob", "blob:https", "httpx", "htt", "1a", "",
];

#[rustfmt::skip]
const SLASHES: &[&str] = &["//", "//", "//", "//", "//", "//", "", "/", "///", "////", "\\\\", "/\\"];

#[rustfmt::skip]
const LABELS: &[&str] = &[
    "a", "www", "example", "com", "Example", "COM", "a-b_c", "a-label-that-is-longer-than-a-block",
    "localhost", "LocalHost", "xn--a", "xn--bcher-kva", "XN--", "bücher", "BÜCHER", "日本", "ß",
    "e\u{301}", "\u{5E9}", "\u{AD}", "a\u{200D}", "１", "a。b", "℀", "%41", "%2e", "%C3%BC", "%FF",
    "1a", "0xg", "C:", "c|", "",
];

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "1", "9", "10", "21", "80", "127", "255", "256", "443", "00", "010", "08", "0080", "0377",
    "0x", "0xFf", "0X100", "65535", "65536", "16777215", "16777216", "4294967295", "4294967296",
    "4294967376", "18446744073709551696", "000000000000000000001", "",
];

#[rustfmt::skip]
const IPV6_PIECES: &[&str] = &["0", "0", "0", "0000", "1", "aB", "ffff", "00a"];

#[rustfmt::skip]
const IPV6_ENDS: &[&str] = &[
    "", "", "", "", "1.2.3.4", "255.0.0.255", "1.2.3", "1.2.3.4.5", "1.02.3.4", "1.2.3.256", "00000",
    "g", "1%25eth0",
];

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "/", "/", "/", "/", "//", "\\", ".", "..", "/.", "/..", "%2e", "%2E", "?", "#", "@", ":", " ",
    "\t", "\n", "%", "%41", "%zz", "a", "B", "index.html", "q=1&r=2", "é", "😀", "C:", "c|", "'",
    "text-that-is-longer-than-a-block-of-any-kernel",
];

fn character() -> BoxedStrategy<String> {
    prop_oneof![9 => (0..128_u8).prop_map(char::from), 1 => any::<char>()]
        .prop_map(String::from)
        .boxed()
}

fn one_of(words: &'static [&str]) -> impl Strategy<Value = String> {
    select(words).prop_map(String::from)
}

fn text() -> BoxedStrategy<String> {
    vec(prop_oneof![6 => one_of(PIECES), 1 => character()], 0..7)
        .prop_map(|pieces| pieces.concat())
        .boxed()
}

fn ipv6() -> BoxedStrategy<String> {
    let pieces = |count| vec(select(IPV6_PIECES), count).prop_map(|pieces| pieces.join(":"));
    let compressed = (pieces(0..5), pieces(0..5)).prop_map(|(head, tail)| head + "::" + &tail);
    (prop_oneof![pieces(6..10), compressed], select(IPV6_ENDS))
        .prop_map(|(start, end)| {
            let colon = if end.is_empty() || start.ends_with(':') { "" } else { ":" };
            format!("[{start}{colon}{end}]")
        })
        .boxed()
}

pub fn host() -> BoxedStrategy<String> {
    let label = prop_oneof![
        10 => one_of(&LABELS[..8]), 4 => one_of(LABELS), 1 => one_of(NUMBERS), 1 => character()
    ];
    prop_oneof![
        6 => vec(label, 1..4).prop_map(|labels| labels.join(".")),
        1 => vec(select(NUMBERS), 1..6).prop_map(|numbers| numbers.join(".")),
        1 => ipv6(),
    ]
    .boxed()
}

fn host_and_port() -> impl Strategy<Value = String> {
    (host(), proptest::option::weighted(0.3, select(NUMBERS)))
        .prop_map(|(host, port)| port.map_or(host.clone(), |port| format!("{host}:{port}")))
}

fn authority() -> BoxedStrategy<String> {
    let userinfo = prop_oneof![
        8 => Just(String::new()),
        2 => one_of(&["u@", "u:p@", ":p@", "u:@", ":@", "@", "a@b:c:d@"]),
        1 => text().prop_map(|text| text + "@"),
    ];
    (userinfo, host_and_port()).prop_map(|(userinfo, host)| userinfo + &host).boxed()
}

/// All that follows the scheme's colon.
fn after_scheme() -> BoxedStrategy<String> {
    let with_authority = (select(SLASHES), authority(), select(&["/", "/", "/", "?", ""]), text())
        .prop_map(|(slashes, authority, sign, rest)| format!("{slashes}{authority}{sign}{rest}"));
    prop_oneof![4 => with_authority, 1 => text()].boxed()
}

/// Text that is shaped like an absolute URL, now and then with a stray character in any place.
pub fn absolute() -> BoxedStrategy<String> {
    let stray = proptest::option::weighted(0.2, (any::<prop::sample::Index>(), character()));
    (select(SCHEMES), after_scheme(), stray)
        .prop_map(|(scheme, rest, stray)| {
            let mut text: Vec<_> = format!("{scheme}:{rest}").chars().map(String::from).collect();
            if let Some((place, character)) = stray {
                text.insert(place.index(text.len() + 1), character);
            }
            text.concat()
        })
        .boxed()
}

pub fn reference() -> impl Strategy<Value = String> {
    prop_oneof![3 => text(), 1 => after_scheme(), 1 => absolute()]
}

pub fn url() -> impl Strategy<Value = Url> {
    let starts = ["file:///", "file:///C:/", "http://localhost/", "x:/", "x://", "x://h", "x:/.//"];
    let rare = (select(starts.to_vec()), text()).prop_map(|(start, rest)| [start, &rest].concat());
    prop_oneof![3 => absolute(), 1 => rare]
        .prop_map(|text| Url::parse(&text).or_else(|_| Url::parse("https://h.example/a/b?c#d")))
        .prop_map(Result::unwrap)
}

/// An attribute, and a value that is usually of its kind.
pub fn assignment() -> impl Strategy<Value = (Attribute, String)> {
    let any_attribute = || select(&Attribute::ALL[..]);
    let fitting = prop_oneof![
        1 => (Just(Attribute::Href), absolute()),
        3 => (Just(Attribute::Protocol), one_of(SCHEMES)),
        3 => (Just(Attribute::Host), host_and_port()),
        3 => (Just(Attribute::Hostname), host()),
        2 => (Just(Attribute::Port), one_of(NUMBERS)),
        12 => (any_attribute(), text()),
        1 => (any_attribute(), Just(String::new())),
    ];
    (fitting, proptest::option::weighted(0.2, text()))
        .prop_map(|((attribute, value), more)| (attribute, value + &more.unwrap_or_default()))
}
