//! Guessing the mistake behind an address that failed to parse, for the error's message.
//!
//! A parser reports the first rule that is broken, which is often far from the cause: a `#` in a
//! password shows as an invalid port. This module reads the text again, loosely, as its author
//! probably meant it. It changes only the wording, and serves `Uri`, `Builder` and `Url` alike.

use super::ip;
use crate::class::AsciiSet;
use crate::error::Hint;
use crate::invariant::DebugExpect;
use crate::{Error, ErrorKind, class, kernel};

/// Adds a hint of the likely cause to `error`, whose offset counts from the start of `address`.
#[cold]
#[inline(never)]
pub(crate) fn diagnose(error: Error, address: &str) -> Error {
    let Some(offset) = error.offset() else { return error };
    let text = skip(address.as_bytes(), |byte| byte <= b' ');
    let hint = match error.kind() {
        ErrorKind::MissingScheme | ErrorKind::InvalidScheme => Some(without_scheme(text)),
        ErrorKind::TooLong | ErrorKind::OpaquePath => None,
        _ => from_authority(text).and_then(|rest| {
            let authority_start = address.len() - rest.len();
            in_authority(rest, offset.checked_sub(authority_start)?)
        }),
    };
    hint.map_or(error, |hint| error.with_hint(hint))
}

/// Adds a hint of the likely cause to `error`, where `host` was given on its own, as to a setter.
#[cold]
#[inline(never)]
pub(crate) fn diagnose_host(error: Error, host: &str) -> Error {
    let host = host.as_bytes();
    if is_all_in(&const { AsciiSet::ALL.without("@,;%:/?#") }, host) {
        return error;
    }
    let after_address = if let [b'[', ..] = host { split(host, b"]").1 } else { host };
    match in_host(host) {
        Some(hint) => error.with_hint(hint),
        None if has(after_address, b":/?#@") => error.with_hint(Hint::MoreThanAHost),
        None => error,
    }
}

/// The hint for a text that does not start with a valid scheme.
fn without_scheme(text: &[u8]) -> Hint {
    match text {
        [] => Hint::EmptyAddress,
        [b'/', b'/', ..] => Hint::NoScheme,
        _ if is_bare_path(text) => Hint::BarePath,
        _ => match split(text, b":/?#[") {
            (_, [b':', b'/', b'/', ..]) => Hint::MalformedScheme,
            (_, [b':' | b'[', ..]) if is_scp_style(text) => Hint::ScpStyle,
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
pub(crate) fn is_scp_style(text: &[u8]) -> bool {
    let (login, rest) = split(text, b":/?#[");
    let rest = match rest {
        [b'[', ..] => split(rest, b"]").1.get(1..).unwrap_or_default(),
        _ if login.is_empty() => return false,
        _ => rest,
    };
    let [b':', path @ ..] = rest else { return false };
    let (first_segment, after) = split(path, b"/?#");
    match first_segment {
        [] => matches!(after, [b'/', ..]) && has(login, b"@"),
        _ => !is_number(first_segment) && !has(first_segment, b"@:"),
    }
}

/// The text from the start of its authority, if it has one.
fn from_authority(text: &[u8]) -> Option<&[u8]> {
    let ([b':', rest @ ..] | rest) = skip(text, |byte| class::SCHEME.contains(byte));
    let is_slash = |byte| matches!(byte, b'/' | b'\\');
    match rest {
        [first, second, ..] if is_slash(*first) && is_slash(*second) => Some(skip(rest, is_slash)),
        _ => None,
    }
}

/// The mistake in `text`, which starts with an authority and is invalid at `offset`.
fn in_authority(text: &[u8], offset: usize) -> Option<Hint> {
    // Each mistake shows in one of these, or starts as an IPv6 address does. Most errors have none.
    let starts_like_ipv6 = matches!(skip(text, |byte| byte.is_ascii_hexdigit()), [b':', ..]);
    if !starts_like_ipv6 && is_all_in(&const { AsciiSet::ALL.without("@,;%") }, text) {
        return None;
    }
    let (authority, rest) = split(text, b"/?#");
    // A fault further on comes from the authority only if that is the start of `user:password`.
    if offset > authority.len() && !has(authority, b":") {
        return None;
    }
    let host_start = after_last_at_sign(authority);
    let host = authority.get(host_start..)?;
    if offset < host_start {
        return Some(Hint::UnescapedPassword);
    }

    let host_mistake = in_host(host).filter(|_| offset <= authority.len());
    // In `nats://a:1,nats://me:secret@b:2`, the later `@` belongs to the next URL.
    let lists_urls = host_mistake == Some(Hint::HostList) && matches!(host, [.., b':']);
    let is_cut_short = offset < after_last_at_sign(text)
        && has(authority, b":")
        && !lists_urls
        && !is_server_before_data(host, rest);
    if is_cut_short { Some(Hint::UnescapedPassword) } else { host_mistake }
}

/// Whether `host` is a real host and port, and the `@` in the `rest` after it is data, as in
/// `example.com:8080/@me`. If not, it is the start of credentials that a delimiter has cut short,
/// as in `app:8080/x@db`. Nothing proves either, so two signs out of three decide.
fn is_server_before_data(host: &[u8], rest: &[u8]) -> bool {
    let (name, port) = split(split(host, b",").0, b":");
    let has_server_name = has(name, b".") || name == b"localhost";
    let has_server_port = port.get(1..).is_some_and(is_number);
    let before_at_sign = split(rest, b"@").0;
    let has_usual_place =
        matches!(before_at_sign, [.., b'/']) || has(split(before_at_sign, b"?").1, b"=");
    let signs = u8::from(has_server_name) + u8::from(has_server_port) + u8::from(has_usual_place);
    signs >= 2 || matches!(host, [b'[', ..])
}

/// The mistake in an invalid host, which may have a port.
fn in_host(host: &[u8]) -> Option<Hint> {
    // A `;` also starts the properties of `sqlserver://db:1433;user=me`.
    if matches!(split(host, b",;"), ([_, ..], [_, next @ ..]) if !next.is_empty() && !has(next, b"="))
    {
        return Some(Hint::HostList);
    }
    let ([b'[', address @ ..] | address) = host;
    match split(address, b"%]") {
        (address, [b'%', ..]) if ip::is_ipv6(address) => Some(Hint::Ipv6Zone),
        _ if ip::is_ipv6(host) => Some(Hint::Ipv6WithoutBrackets),
        _ => None,
    }
}

/// Splits before the first of `delimiters`, or at the end.
#[inline]
fn split<'a>(text: &'a [u8], delimiters: &[u8]) -> (&'a [u8], &'a [u8]) {
    let rest = skip(text, |byte| delimiters.iter().all(|&delimiter| delimiter != byte));
    (text.get(..text.len() - rest.len()).debug_expect("the rest is a suffix"), rest)
}

#[inline]
fn has(text: &[u8], any_of: &[u8]) -> bool {
    !split(text, any_of).1.is_empty()
}

#[inline]
fn skip(mut text: &[u8], is_skipped: impl Fn(u8) -> bool) -> &[u8] {
    while let [first, rest @ ..] = text {
        if !is_skipped(*first) {
            break;
        }
        text = rest;
    }
    text
}

fn after_last_at_sign(text: &[u8]) -> usize {
    text.iter().rposition(|&byte| byte == b'@').map_or(0, |at_sign| at_sign + 1)
}

fn is_number(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

#[inline]
fn is_all_in(set: &AsciiSet, text: &[u8]) -> bool {
    kernel::span(set, text) == text.len()
}
