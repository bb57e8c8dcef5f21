//! `Url` against its own laws and against ada-url.
//!
//! The input is cut at each 0xFF, which no text holds. The first piece is parsed. In each later
//! one, the first byte picks an edit and the rest is its value.

#![no_main]

use libfuzzer_sys::fuzz_target;
use urlcodec::percent::RFC3986;
use urlcodec::uri::Uri;
use urlcodec::url::{Url, quirks};
use urlcodec::{Error, ErrorKind};

type Edit = fn(&mut Url, &str) -> Result<(), Error>;
type AdaEdit = fn(&mut ada_url::Url, &str);

/// The edits that the standard defines, each beside its twin.
const SHARED_EDITS: [(Edit, AdaEdit); 10] = [
    (
        |url, value| url.join(value).map(|joined| *url = joined),
        |ada, value| {
            if let Ok(joined) = ada_url::Url::parse(value, Some(ada.href())) {
                *ada = joined;
            }
        },
    ),
    (quirks::set_protocol, |ada, value| _ = ada.set_protocol(value)),
    (quirks::set_username, |ada, value| _ = ada.set_username(Some(value))),
    (quirks::set_password, |ada, value| _ = ada.set_password(Some(value))),
    (quirks::set_host, |ada, value| _ = ada.set_host(Some(value))),
    (quirks::set_hostname, |ada, value| _ = ada.set_hostname(Some(value))),
    (quirks::set_port, |ada, value| _ = ada.set_port(Some(value))),
    (quirks::set_pathname, |ada, value| _ = ada.set_pathname(Some(value))),
    (quirks::set_search, |ada, value| ada.set_search(Some(value))),
    (quirks::set_hash, |ada, value| ada.set_hash(Some(value))),
];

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
    let Some(mut url) = parse(&text) else { return };
    check_laws(&url);
    for (&choice, value) in pieces.filter_map(<[u8]>::split_first) {
        edit(&mut url, choice, &String::from_utf8_lossy(value));
        check_laws(&url);
    }
});

fn parse(text: &str) -> Option<Url> {
    let result = Url::parse(text);
    check_error(result.as_ref().err().copied(), text);
    let url = result.ok();
    compare(url.as_ref(), ada_url::Url::parse(text, None).ok().as_ref(), text);
    url
}

fn edit(url: &mut Url, choice: u8, value: &str) {
    let choice = usize::from(choice) % (SHARED_EDITS.len() + OWN_EDITS.len());
    let before = url.clone();
    let error = match SHARED_EDITS.get(choice) {
        Some((edit, ada_edit)) => {
            let error = edit(url, value).err();
            let mut ada = ada_url::Url::parse(before.as_str(), None).unwrap();
            ada_edit(&mut ada, value);
            // The standard leaves `localhost` and `/C|` as they are when the scheme becomes `file`,
            // though its parser does not. A `Url` is at once what the parser would make of it.
            if url.scheme() == "file" && before.scheme() != "file" {
                ada = ada_url::Url::parse(ada.href(), None).unwrap();
            }
            compare(Some(url), Some(&ada), value);
            error
        }
        None => OWN_EDITS[choice - SHARED_EDITS.len()](url, value).err(),
    };
    check_error(error, value);
    // The `host` attribute keeps the host before a bad port.
    if error.is_some_and(|error| error.kind() != ErrorKind::InvalidPort) {
        assert_eq!(attributes(url), attributes(&before));
    }
}

fn check_error(error: Option<Error>, input: &str) {
    let offset = error.and_then(|error| error.offset());
    assert!(offset.is_none_or(|offset| input.is_char_boundary(offset)), "{input:?}: {error:?}");
}

fn check_laws(url: &Url) {
    assert!(url.as_str().is_ascii());
    // The fast path takes no leading space, so the second of these is the full parser's.
    for text in [url.to_string(), format!(" {url}")] {
        assert_eq!(attributes(&Url::parse(&text).unwrap()), attributes(url));
    }
    Uri::parse(&url.to_rfc3986()).unwrap();
    let readable = Url::parse(&url.to_display()).unwrap();
    assert_eq!(readable.host_str(), url.host_str());
    assert!(readable.path().eq_ignore_ascii_case(url.path()));
    if let Ok(path) = url.to_file_path() {
        assert_eq!(Url::from_file_path(&path).unwrap().to_file_path().unwrap(), path);
    }
}

fn compare(url: Option<&Url>, ada: Option<&ada_url::Url>, input: &str) {
    let hosts = [url.map(quirks::hostname), ada.map(ada_url::Url::hostname)];
    if !differ_by_uts_46(hosts, input) {
        assert_eq!(url.map(attributes), ada.map(ada_attributes), "{input:?}");
        assert_eq!(url.map(quirks::origin), ada.map(ada_url::Url::origin), "{input:?}");
    }
}

/// Whether the two differ over an international domain, where ada-url 4.0 is no oracle:
///
/// - One right-to-left label puts every label under the Bidi rule. It accepts `1.ש`.
/// - Each joiner needs a context of its own. It accepts `a\u{94D}\u{200C}\u{200C}`.
/// - A label is put in NFC. It leaves `é\u{323}` and `가\u{11A8}` as they are.
/// - It lacks the Bidi class and the category of newer characters, such as U+0884 and U+0C3C.
///
/// The `idna` target checks these domains against another peer.
fn differ_by_uts_46(hosts: [Option<&str>; 2], input: &str) -> bool {
    let input = input.replace(['\t', '\n', '\r'], "");
    hosts[0] != hosts[1]
        && hosts.iter().flatten().any(|host| host.contains("xn--"))
        && !RFC3986.decode_bytes_lossy(&input).is_ascii()
}

fn attributes(url: &Url) -> [&str; 10] {
    use quirks::*;
    [href, protocol, username, password, host, hostname, port, pathname, search, hash]
        .map(|getter| getter(url))
}

fn ada_attributes(url: &ada_url::Url) -> [&str; 10] {
    [
        url.href(),
        url.protocol(),
        url.username(),
        url.password(),
        url.host(),
        url.hostname(),
        url.port(),
        url.pathname(),
        url.search(),
        url.hash(),
    ]
}
