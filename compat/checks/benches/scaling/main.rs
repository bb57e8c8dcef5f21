//! How the time of every editing call grows, on awkward values and on URLs with one long part.
//!
//! `python3 .ci/compat scaling` builds this with and without the patch, and compares the verdicts.
//! Arguments pick the rows whose names hold them.

mod growth;

use std::iter::repeat_n;
use std::net::Ipv4Addr;

use form_urlencoded::Serializer;
use growth::{Bench, Subject};
use url::{Url, quirks};

/// Each takes a way of its own through an editor of paths.
const SEGMENTS: [&str; 11] =
    ["a", "", r"a\b", r".\", ".\t", "\n..", "..", "%2e", "C|", "é /?#", ".a"];

type Edit<T> = fn(&mut T, &str);

/// The calls that take text, each with two short values and a piece of a long one.
#[rustfmt::skip]
const SETTERS: &[(&str, [&str; 3], Edit<Url>)] = &[
    ("set_scheme", ["ws", "ssh", "A\t"], |url, text| _ = url.set_scheme(text)),
    ("set_username", ["a", "bc", "é@:"], |url, text| _ = url.set_username(text)),
    ("set_password", ["a", "bc", "é@:"], |url, text| _ = url.set_password(Some(text))),
    ("set_host", ["a", "bc", "%41é."], |url, text| _ = url.set_host(Some(text))),
    ("set_port", ["1", "22", "0"], |url, text| _ = url.set_port(text.parse().ok())),
    ("set_path", ["/a", "b/c", "/é\\\t/../."], |url, text| url.set_path(text)),
    ("set_query", ["a", "bc", "é\t'#"], |url, text| url.set_query(Some(text))),
    ("set_fragment", ["a", "bc", "é\t#"], |url, text| url.set_fragment(Some(text))),
    ("set_href", ["a:b", "ws:c", "a:/../"], |url, text| _ = quirks::set_href(url, text)),
    ("set_protocol", ["ws:", "ssh:", "A\t"], |url, text| _ = quirks::set_protocol(url, text)),
    ("quirks::set_username", ["a", "bc", "é@"], |url, text| _ = quirks::set_username(url, text)),
    ("quirks::set_password", ["a", "bc", "é@"], |url, text| _ = quirks::set_password(url, text)),
    ("quirks::set_host", ["a:1", "bc", "é\t."], |url, text| _ = quirks::set_host(url, text)),
    ("set_hostname", ["a", "bc", "é\t."], |url, text| _ = quirks::set_hostname(url, text)),
    ("quirks::set_port", ["1", "22", "0\t"], |url, text| _ = quirks::set_port(url, text)),
    ("set_pathname", ["/a", "b/c", "é\\\t/../"], quirks::set_pathname),
    ("set_search", ["?a", "bc", "é\t?"], quirks::set_search),
    ("set_hash", ["#a", "bc", "é\t#"], quirks::set_hash),
    ("append_pair", ["a", "", "é &"], |url, text| _ = url.query_pairs_mut().append_pair(text, text)),
    ("append_key_only", ["a", "", "é &"], |url, text| _ = url.query_pairs_mut().append_key_only(text)),
];

type ShortEdit = fn(&mut Url);

#[rustfmt::skip]
const OTHER_EDITS: &[(&str, ShortEdit)] = &[
    ("set_username(\"\")", |url| _ = url.set_username("")),
    ("set_password(None)", |url| _ = url.set_password(None)),
    ("set_host(None)", |url| _ = url.set_host(None)),
    ("set_ip_host", |url| _ = url.set_ip_host(Ipv4Addr::LOCALHOST.into())),
    ("set_port(None)", |url| _ = url.set_port(None)),
    ("set_query(None)", |url| url.set_query(None)),
    ("set_fragment(None)", |url| url.set_fragment(None)),
    ("query_pairs_mut", |url| _ = url.query_pairs_mut()),
    ("query_pairs_mut, clear", |url| _ = url.query_pairs_mut().clear().finish()),
    ("pop", |url| _ = url.path_segments_mut().map(|mut path| _ = path.pop())),
    ("pop_if_empty", |url| _ = url.path_segments_mut().map(|mut path| _ = path.pop_if_empty())),
    ("clear", |url| _ = url.path_segments_mut().map(|mut path| _ = path.clear())),
];

#[rustfmt::skip]
#[expect(deprecated)]
const APPENDERS: &[(&str, Edit<String>)] = &[
    ("Serializer::append_pair", |out, text| _ = Serializer::new(out).append_pair(text, text)),
    ("Serializer::append_key_only", |out, text| _ = Serializer::new(out).append_key_only(text)),
    ("Serializer::extend_pairs",
        |out, text| _ = Serializer::new(out).extend_pairs(text.split('.').map(|key| (key, key)))),
    ("Serializer::extend_keys_only",
        |out, text| _ = Serializer::new(out).extend_keys_only::<_, &str>(text.split('.'))),
    ("Serializer::clear", |out, text| {
        let start = out.len();
        Serializer::for_suffix(out, start).append_key_only(text).clear();
    }),
    ("Encoded::append_to", |out, text| urlencoding::Encoded(text).append_to(out)),
    ("Idna::to_ascii", |out, text| _ = idna::Idna::default().to_ascii(text, out)),
    ("Idna::to_unicode", |out, text| _ = idna::Idna::default().to_unicode(text, out)),
];

fn main() {
    let bench = Bench { filters: std::env::args().skip(1).collect() };
    let url = |(pattern, piece)| Subject::new(pattern, piece, |text| Url::parse(text).unwrap());
    let paths = [("https://me:pw@h:1/*", "a/"), ("git://h/*", "a/"), ("git://h/a?*", "q")].map(url);
    let others = [
        ("file:///C:/*", "a/"),
        ("git:/.//*", "a/"),
        ("https://h/*", "/"),
        ("https://h/a?q#*", "f"),
        ("git://*@h/", "u"),
        ("git://*/", "h"),
        ("data:*", "a"),
    ];
    let others = others.map(url);

    for url in paths.iter().chain(&others) {
        short_edits(&bench, url);
    }
    for url in &paths {
        for segment in SEGMENTS {
            long_edits_of_segments(&bench, url, segment);
        }
    }
    for &(name, [.., piece], set) in SETTERS {
        for url in &paths[..2] {
            bench.long(name, url, &|url, pieces| set(url, &piece.repeat(pieces)));
        }
    }
    bench.long("query_pairs_mut, extend_pairs", &others[3], &|url, pieces| {
        url.query_pairs_mut().extend_pairs(repeat_n(("é", " "), pieces));
    });

    let form = Subject::new("*", "a=b&", str::to_owned);
    for &(name, append) in APPENDERS {
        bench.repeated(name, &form, &|out, _| append(out, "é a.xn--tda"));
        bench.long(name, &form, &|out, pieces| append(out, &"é a.".repeat(pieces)));
    }
}

fn short_edits(bench: &Bench, url: &Subject<Url>) {
    for &(name, values, set) in SETTERS {
        bench.repeated(&format!("{name}, one value"), url, &|url, _| set(url, values[0]));
        bench
            .repeated(&format!("{name}, two values"), url, &|url, call| set(url, values[call % 2]));
    }
    for &(name, edit) in OTHER_EDITS {
        bench.repeated(name, url, &|url, _| edit(url));
    }
    for segment in SEGMENTS {
        bench.repeated(&format!("push({segment:?})"), url, &|url, _| {
            _ = url.path_segments_mut().map(|mut path| _ = path.push(segment));
        });
    }
}

fn long_edits_of_segments(bench: &Bench, url: &Subject<Url>, segment: &str) {
    bench.long(&format!("extend({segment:?})"), url, &|url, pieces| {
        url.path_segments_mut().unwrap().extend(repeat_n(segment, pieces));
    });
    bench.long(&format!("push({segment:?}) and pop"), url, &|url, pieces| {
        let mut path = url.path_segments_mut().unwrap();
        (0..pieces).for_each(|_| _ = path.push(segment).pop_if_empty().pop());
    });
}
