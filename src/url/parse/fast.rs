//! The fast path: one pass that finds how much of an address the parser would leave as it is.
//!
//! Nearly every real URL has `://` and a host in lower case, and most have nothing to escape. Such
//! a URL needs only its offsets and a copy. The pass refuses nothing: the parser takes over where it
//! stops.
//!
//! It is a second parser of the authority: it also reads credentials, an IPv4 address and a port
//! that are written as they would be serialized, which makes such URLs two to three times as fast.

use super::path::end_of_plain_path;
use crate::class::{self, AsciiSet, CAPITALS};
use crate::kernel::Kernel;
use crate::syntax::ip;
use crate::syntax::port::{parse_port, split_digits};
use crate::syntax::scheme::{Scheme, split_scheme};
use crate::url::layout::{UrlLayout, offset};
use crate::url::{Host, escape};

/// What most hosts consist of. Neither the domain parser nor the opaque-host parser changes these.
const PLAIN_DOMAIN: AsciiSet = class::UNRESERVED.difference(CAPITALS);

/// The start of an input that is its own serialization.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prefix {
    pub(super) len: usize,
    pub(super) next: Resume,
}

/// The state of the parser at the end of a [`Prefix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resume {
    SchemeStart,
    /// Just after the scheme's colon.
    AfterScheme,
    PathStart,
    Path,
    Query,
    Fragment,
}

impl Prefix {
    /// Leaves all of the input to the states.
    pub(super) const NONE: Self = Self { len: 0, next: Resume::SchemeStart };

    /// Whether the prefix is all of `text`, and a whole URL.
    #[inline]
    pub(super) fn is_all_of(self, text: &str) -> bool {
        self.len == text.len()
            && matches!(self.next, Resume::Path | Resume::Query | Resume::Fragment)
    }
}

/// The prefix of `input` that needs no work. `layout` is then right up to the part in which the
/// prefix ends. It is filled in place, because a copy of fields that were just written stalls the
/// CPU.
#[inline(always)]
pub(super) fn prefix(kernel: impl Kernel, input: &str, layout: &mut UrlLayout) -> Prefix {
    let bytes = input.as_bytes();
    let (scheme, name_len) = match Scheme::leading_special(bytes) {
        Some(special) => special,
        None => match split_scheme(bytes) {
            Some((name, _)) if !name.iter().any(u8::is_ascii_uppercase) => {
                (Scheme::Other, name.len())
            }
            _ => return Prefix::NONE,
        },
    };
    let len = name_len + ":".len();
    *layout = UrlLayout::new(scheme, offset(name_len), offset(len + "//".len()));
    if bytes[len..].starts_with(b"//") {
        if let Some(prefix) = through_host(kernel, bytes, layout) {
            return prefix;
        }
    }
    Prefix { len, next: Resume::AfterScheme }
}

/// The prefix of an address that has a scheme and `//`, if it includes the host.
#[inline(always)]
fn through_host(kernel: impl Kernel, bytes: &[u8], layout: &mut UrlLayout) -> Option<Prefix> {
    let (scheme, mut len) = (layout.scheme, layout.host_start as usize);
    if scheme != Scheme::File {
        let mut host_end = kernel.end_of_span(&PLAIN_DOMAIN, bytes, len);
        if !ends_authority(&bytes[host_end..]) {
            if let Some((username_end, at_sign)) = credentials(kernel, bytes, len) {
                len = at_sign + 1;
                (layout.username_end, layout.host_start) = (offset(username_end), offset(len));
                host_end = kernel.end_of_span(&PLAIN_DOMAIN, bytes, len);
            }
        }
        let name = &bytes[len..host_end];
        if name.is_empty() {
            return None;
        }
        if scheme.is_special() && ip::ends_in_number(name) {
            let (address, []) = ip::read_ipv4(name)? else { return None };
            layout.host = Host::Ipv4(address);
        }
        len = host_end;
        layout.host_end = offset(len);
        if let [b':', after_colon @ ..] = &bytes[len..] {
            // The serializer drops leading zeros, and the scheme's default port.
            let (digits @ [b'1'..=b'9', ..], _) = split_digits(after_colon) else { return None };
            layout.port = Some(scheme.unless_default(parse_port(digits).ok())?);
            len += ":".len() + digits.len();
        }
        layout.path_start = offset(len);
    }

    match &bytes[len..] {
        // A special URL is yet to get its slash, and the drive of `file:///C|/` its colon.
        [] | [b'?' | b'#', ..] | [b'/', _, b'|', ..] => {
            return Some(Prefix { len, next: Resume::PathStart });
        }
        [b'/', ..] => len = end_of_plain_path(kernel, bytes, len),
        _ => return None,
    }
    let mut next = Resume::Path;
    layout.path_end = offset(len);
    if bytes.get(len) == Some(&b'?') {
        len = kernel.end_of_span(&escape::SPECIAL_QUERY.keep, bytes, len + 1);
        next = Resume::Query;
    }
    layout.query_end = offset(len);
    if bytes.get(len) == Some(&b'#') {
        len = kernel.end_of_span(&escape::FRAGMENT.keep, bytes, len + 1);
        next = Resume::Fragment;
    }
    Some(Prefix { len, next })
}

fn ends_authority(rest: &[u8]) -> bool {
    matches!(rest, [] | [b'/' | b'?' | b'#', ..])
}

/// The end of the username and the index of the `@`, if credentials stand at `start` as they would
/// be serialized.
#[inline(always)]
fn credentials(kernel: impl Kernel, bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    let username_end = kernel.end_of_span(&escape::USERINFO.keep, bytes, start);
    let end = match bytes.get(username_end) {
        Some(b':') => kernel.end_of_span(&escape::USERINFO.keep, bytes, username_end + 1),
        _ => username_end,
    };
    // The serializer drops an empty password, and empty credentials.
    let is_serialized = end > start && end != username_end + 1;
    (is_serialized && bytes.get(end) == Some(&b'@')).then_some((username_end, end))
}
