//! The fast path: one pass that finds how much of an address the parser would leave as it is.
//!
//! Nearly every real URL has `://` and a host in lower case, and most have nothing to escape. Such
//! a URL needs only its offsets and a copy. The pass refuses nothing: the parser takes over where it
//! stops.

use core::net::Ipv6Addr;

use crate::class::{self, AsciiSet, CAPITALS};
use crate::kernel::{self, Kernel, Search};
use crate::url::host::numeral::Numeral;
use crate::url::host::{ip, port};
use crate::url::layout::UrlLayout;
use crate::url::scan::end_of_plain_path;
use crate::url::scheme::Scheme;
use crate::url::{Host, escape};

/// What most hosts consist of. Neither the domain parser nor the opaque-host parser changes these.
const PLAIN_DOMAIN: AsciiSet = class::UNRESERVED.difference(CAPITALS);

/// The start of an input that is its own serialization.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prefix {
    pub(crate) len: usize,
    pub(crate) next: Resume,
}

/// The state of the parser at the end of a [`Prefix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resume {
    SchemeStart,
    NoScheme,
    /// Just after the scheme's colon.
    AfterScheme,
    Port,
    PathStart,
    Path,
    Query,
    Fragment,
}

impl Prefix {
    /// Whether the prefix is all of `text`, and a whole URL.
    #[inline]
    pub(crate) fn is_all_of(self, text: &str) -> bool {
        self.len == text.len()
            && matches!(self.next, Resume::Path | Resume::Query | Resume::Fragment)
    }
}

/// The prefix of `input` that needs no work. `layout` is then right up to the part in which the
/// prefix ends. It is filled in place, because a copy of fields that were just written stalls the
/// CPU.
#[inline(always)]
pub(crate) fn prefix(kernel: impl Kernel, input: &str, layout: &mut UrlLayout) -> Prefix {
    let (scheme, name_len) = match leading_scheme(kernel, input) {
        Ok(scheme) => scheme,
        Err(next) => return Prefix { len: 0, next },
    };
    let len = name_len + ":".len();
    *layout = UrlLayout::new(scheme, offset(name_len), offset(len + "//".len()));
    if input.as_bytes()[len..].starts_with(b"//") {
        if let Some(prefix) = through_host(kernel, input.as_bytes(), layout) {
            return prefix;
        }
    }
    Prefix { len, next: Resume::AfterScheme }
}

/// [`layout::offset`](super::layout::offset) without its test, which would slow every parse. The
/// caller has checked the input's length.
#[inline]
fn offset(index: usize) -> u32 {
    index as u32
}

/// The scheme and the length of its name, if that is in lower case; or else where to start.
#[inline(always)]
fn leading_scheme(kernel: impl Kernel, input: &str) -> Result<(Scheme, usize), Resume> {
    const LOWER_CASE_NAME: AsciiSet = class::SCHEME.difference(CAPITALS);

    let bytes = input.as_bytes();
    let special = Scheme::SPECIAL
        .into_iter()
        .find(|scheme| matches!(bytes.strip_prefix(scheme.name().as_bytes()), Some([b':', ..])));
    if let Some(scheme) = special {
        return Ok((scheme, scheme.name().len()));
    }
    if !bytes.first().is_some_and(u8::is_ascii_alphabetic) {
        return Err(Resume::NoScheme);
    }
    let len = kernel.end_of_span(&LOWER_CASE_NAME, bytes, 0);
    match bytes.get(len) {
        Some(b':') => Ok((Scheme::Other, len)),
        Some(b'A'..=b'Z' | b'\t' | b'\n' | b'\r') => Err(Resume::SchemeStart),
        _ => Err(Resume::NoScheme),
    }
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
            let (address, address_len) = serialized_ipv6(&bytes[len..])?;
            (layout.host, host_end) = (Host::Ipv6(address), len + address_len);
        } else if scheme.is_special() && ip::ends_in_number(name) {
            layout.host = Host::Ipv4(ip::parse_dotted_decimal(name)?);
        }
        len = host_end;
        layout.host_end = offset(len);
        if let [b':', digits @ ..] = &bytes[len..] {
            let (port, port_len) = port::leading_canonical(digits)?;
            if scheme.default_port() == Some(port) {
                let prefix = Prefix { len, next: Resume::Port };
                return ends_authority(&digits[port_len..]).then_some(prefix);
            }
            layout.port = Some(port);
            len += 1 + port_len;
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

#[inline]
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

/// The IPv6 address that `bytes` starts with and its length, if it is written as it is serialized.
fn serialized_ipv6(bytes: &[u8]) -> Option<(Ipv6Addr, usize)> {
    let len = "[]".len() + kernel::find(*b"]]", bytes.strip_prefix(b"[")?);
    let address = ip::parse_ipv6(bytes.get(..len)?)?;
    let mut room = Numeral::new();
    (ip::serialize_ipv6(address, &mut room).as_bytes() == &bytes[..len]).then_some((address, len))
}
