//! Characters, hosts and URLs in words, for the command line and for the web page.

use urlcodec::class::{Class, classify};
use urlcodec::idna;
use urlcodec::percent::Codec;
use urlcodec::url::Url;

/// A label and its value.
pub type Part = (&'static str, String);

pub struct Character {
    pub shown: String,
    pub code_point: String,
    pub class: &'static str,
    pub utf8: String,
    pub result: String,
}

pub fn character(codec: Codec, character: char) -> Character {
    let text = character.to_string();
    let utf8: Vec<_> = text.bytes().map(|byte| format!("{byte:02X}")).collect();
    Character {
        shown: match character {
            ' ' => "space".into(),
            '\\' => text.clone(),
            _ => visible(&text),
        },
        code_point: format!("U+{:04X}", u32::from(character)),
        class: match classify(text.as_bytes()[0]) {
            Class::Unreserved => "unreserved",
            Class::GenDelim => "gen-delim",
            Class::SubDelim => "sub-delim",
            Class::Percent => "percent",
            Class::Excluded => "excluded",
            Class::NonAscii => "non-ASCII",
        },
        utf8: utf8.join(" "),
        result: codec.encode(&text).into_owned(),
    }
}

/// A domain in its ASCII form, in its Unicode form, and as it should be shown.
pub fn host(ascii: &str) -> Vec<Part> {
    let refusals: Vec<_> = idna::display_refusals(ascii).iter().map(ToString::to_string).collect();
    let verdict = match &refusals[..] {
        [] => "yes".into(),
        _ => format!("no, show {}: {}", idna::to_display(ascii), refusals.join("; ")),
    };
    vec![
        ("ASCII host", ascii.into()),
        ("Unicode host", idna::to_unicode_lossy(ascii).into()),
        ("safe to show", verdict),
    ]
}

/// The parts that `url` has, as written; and its segments and pairs, decoded.
pub fn url(url: &Url) -> Vec<Part> {
    let present = |label, value: Option<&str>| value.map(|value| (label, value.to_owned()));
    let mut parts = vec![("URL", url.to_string()), ("scheme", url.scheme().into())];
    parts.extend(present("user", Some(url.username()).filter(|name| !name.is_empty())));
    parts.extend(present("password", url.password()));
    match url.domain().filter(|_| url.is_special()) {
        Some(domain) => parts.extend(host(domain)),
        None => parts.extend(present("host", url.host_str())),
    }
    parts.extend(url.port().map(|port| ("port", port.to_string())));
    parts.push(("path", url.path().into()));
    for segment in url.path_segments().into_iter().flatten().filter(|segment| !segment.is_empty()) {
        parts.push(("  segment", visible(&urlcodec::percent::PATH_SEGMENT.decode_lossy(segment))));
    }
    parts.extend(present("query", url.query()));
    for (name, value) in url.query_pairs() {
        parts.push(("  pair", format!("{} = {}", visible(&name), visible(&value))));
    }
    parts.extend(present("fragment", url.fragment()));
    parts.push(("origin", url.origin().ascii_serialization()));
    parts
}

/// `text` with Rust's escapes for the characters that would hide, combine or move the cursor.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}
