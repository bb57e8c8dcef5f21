//! Guessing the mistake behind an address that failed to parse, for the error's message.
//!
//! A parser reports the first rule that is broken, which is often far from the cause: a `#` in a
//! password shows as an invalid port. This module reads the text again, loosely, as its author
//! probably meant it. It changes only the wording, and serves `Uri`, `Builder` and `Url` alike.

use super::ip;
use crate::class::AsciiSet;
use crate::error::Hint;
use crate::invariant::DebugExpect;
use crate::{Error, ErrorKind, class};

/// The set of these characters, built at compile time.
macro_rules! any_of {
    ($characters:literal) => {
        &const { AsciiSet::of($characters) }
    };
}

/// What ends the `[user@]host` of an scp-style address, or shows that there is none.
const LOGIN_ENDS: &AsciiSet = any_of!(":/?#[");

/// Adds a hint of the likely cause to `error`, whose offset counts from the start of `address`.
#[inline(never)]
pub(crate) fn diagnose(error: Error, address: &str) -> Error {
    let Some(offset) = error.offset() else { return error };
    let text = split_while(address.as_bytes(), |byte| byte <= b' ').1;
    let hint = match (error.kind(), opening(text)) {
        (ErrorKind::TooLong | ErrorKind::OpaquePath, _) => None,
        // A relative reference may start with `'` or `(`, and have its error further on.
        (_, Some(hint)) if offset <= address.len() - text.len() => Some(hint),
        (ErrorKind::MissingScheme | ErrorKind::InvalidScheme, _) => Some(without_scheme(text)),
        _ => from_authority(text).and_then(|rest| {
            let authority_start = address.len() - rest.len();
            in_authority(rest, offset.checked_sub(authority_start)?)
        }),
    };
    hint.map_or(error, |hint| error.with_hint(hint))
}

/// Adds a hint of the likely cause to `error`, where `host` was given on its own, as to a setter.
#[inline(never)]
pub(crate) fn diagnose_host(error: Error, host: &str) -> Error {
    let host = host.as_bytes();
    let after_address = if let [b'[', ..] = host { split(host, any_of!("]")).1 } else { host };
    match opening(host).or_else(|| in_host(host)) {
        Some(hint) => error.with_hint(hint),
        None if has(after_address, any_of!(":/?#@")) => error.with_hint(Hint::MoreThanAHost),
        None => error,
    }
}

/// The hint for a text that starts with what a settings file or a sentence puts before an address.
pub(crate) fn opening(text: &[u8]) -> Option<Hint> {
    match text {
        // Also U+2018 to U+201F, the typographic quotes, and the guillemets.
        [b'"' | b'\'' | b'`', ..] | [0xE2, 0x80, 0x98..=0x9F, ..] | [0xC2, 0xAB | 0xBB, ..] => {
            Some(Hint::Quoted)
        }
        [b'<' | b'(', ..] => Some(Hint::Bracketed),
        [0xEF, 0xBB, 0xBF, ..] => Some(Hint::ByteOrderMark),
        _ => None,
    }
}

/// The hint for a text that does not start with a valid scheme.
fn without_scheme(text: &[u8]) -> Hint {
    match text {
        [] => Hint::EmptyAddress,
        [b'/', b'/', ..] => Hint::NoScheme,
        _ if is_bare_path(text) => Hint::BarePath,
        _ => match split(text, LOGIN_ENDS) {
            (_, [b':', b'/', b'/', ..]) => Hint::MalformedScheme,
            (login, rest) if is_login_and_path(login, rest) => Hint::ScpStyle,
            _ => Hint::NoScheme,
        },
    }
}

/// Whether `text` starts as only a path, a query or a fragment does. Two slashes start a host.
pub(crate) fn is_bare_path(text: &[u8]) -> bool {
    match text {
        [b'/', b'/', ..] => false,
        [b'/' | b'\\' | b'?' | b'#', ..] => true,
        [b'.', b'.', after @ ..] | [b'.' | b'~', after @ ..] => {
            matches!(after, [] | [b'/' | b'\\' | b'?' | b'#', ..])
        }
        _ => false,
    }
}

/// `[user@]host:path`, where the path is neither a port nor a password.
#[cfg(feature = "url")]
pub(crate) fn is_scp_style(text: &[u8]) -> bool {
    let (login, rest) = split(text, LOGIN_ENDS);
    is_login_and_path(login, rest)
}

/// Whether a text that was split before [`LOGIN_ENDS`] is an scp-style address.
fn is_login_and_path(login: &[u8], rest: &[u8]) -> bool {
    let rest = match rest {
        [b'[', ..] => split(rest, any_of!("]")).1.get(1..).unwrap_or_default(),
        _ if login.is_empty() => return false,
        _ => rest,
    };
    let [b':', path @ ..] = rest else { return false };
    match split(path, any_of!("/?#@:")) {
        (_, [b'@' | b':', ..]) => false,
        ([], after) => matches!(after, [b'/', ..]) && has(login, any_of!("@")),
        (first_segment, _) => !is_number(first_segment),
    }
}

/// The text from the start of its authority, if it has one.
fn from_authority(text: &[u8]) -> Option<&[u8]> {
    // The colon may be the very thing that is missing.
    let ([b':', rest @ ..] | rest) = split_while(text, |byte| class::SCHEME.contains(byte)).1;
    let is_slash = |byte| matches!(byte, b'/' | b'\\');
    match rest {
        [first, second, ..] if is_slash(*first) && is_slash(*second) => {
            Some(split_while(rest, is_slash).1)
        }
        _ => None,
    }
}

/// The mistake in `text`, which starts with an authority and is invalid at `offset`.
fn in_authority(text: &[u8], offset: usize) -> Option<Hint> {
    let (host_start, host, rest) = around_host(text);
    if offset < host_start {
        return Some(Hint::UnescapedPassword);
    }

    let host_mistake = if offset <= host_start + host.len() { in_host(host) } else { None };
    // In `nats://a:1,nats://me:secret@b:2`, the later `@` belongs to the next URL.
    let lists_urls = host_mistake == Some(Hint::HostList) && matches!(host, [.., b':']);
    let is_cut_short = has(text.get(offset..)?, any_of!("@"))
        && has(text.get(..host_start + host.len())?, any_of!(":"))
        && !lists_urls
        && !is_server_before_data(host, rest);
    if is_cut_short { Some(Hint::UnescapedPassword) } else { host_mistake }
}

/// Of the authority that `text` starts with: where the host starts, the host with its port, and the
/// text after them.
fn around_host(text: &[u8]) -> (usize, &[u8], &[u8]) {
    let mut from_host = text;
    loop {
        match split(from_host, any_of!("@/?#")) {
            (_, [b'@', after @ ..]) => from_host = after,
            (host, rest) => return (text.len() - from_host.len(), host, rest),
        }
    }
}

/// Whether `host` is a real host and port, and the `@` in the `rest` after it is data, as in
/// `example.com:8080/@me`. If not, it is the start of credentials that a delimiter has cut short,
/// as in `app:8080/x@db`. Nothing proves either, so two signs out of three decide.
fn is_server_before_data(host: &[u8], rest: &[u8]) -> bool {
    let (name, after_name) = split(host, any_of!(":,"));
    let has_server_name = has(name, any_of!(".")) || name == b"localhost";
    let has_server_port =
        matches!(after_name, [b':', port @ ..] if is_number(split(port, any_of!(",")).0));
    let has_usual_place = || {
        let before_at_sign = split(rest, any_of!("@")).0;
        matches!(before_at_sign, [.., b'/'])
            || has(split(before_at_sign, any_of!("?")).1, any_of!("="))
    };
    match (has_server_name, has_server_port) {
        _ if matches!(host, [b'[', ..]) => true,
        (true, true) => true,
        (false, false) => false,
        _ => has_usual_place(),
    }
}

/// The mistake in an invalid host, which may have a port.
fn in_host(host: &[u8]) -> Option<Hint> {
    if !has(host, any_of!(",;%")) {
        return ip::is_ipv6(host).then_some(Hint::Ipv6WithoutBrackets);
    }
    // A `;` also starts the properties of `sqlserver://db:1433;user=me`.
    if let ([_, ..], [_, next @ ..]) = split(host, any_of!(",;")) {
        if !next.is_empty() && !has(next, any_of!("=")) {
            return Some(Hint::HostList);
        }
    }
    let ([b'[', address @ ..] | address) = host;
    matches!(ip::read_ipv6(address), Some((_, [b'%', ..]))).then_some(Hint::Ipv6Zone)
}

/// Splits before the first of `delimiters`, or at the end.
fn split<'a>(text: &'a [u8], delimiters: &AsciiSet) -> (&'a [u8], &'a [u8]) {
    split_while(text, |byte| !delimiters.contains(byte))
}

fn has(text: &[u8], any_of: &AsciiSet) -> bool {
    !split(text, any_of).1.is_empty()
}

fn split_while(text: &[u8], goes_on: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    let len = text.iter().position(|&byte| !goes_on(byte)).unwrap_or(text.len());
    text.split_at_checked(len).debug_expect("the count is of bytes of the text")
}

fn is_number(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}
