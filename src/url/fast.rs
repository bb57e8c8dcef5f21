//! The fast path: one pass that finds how much of an address the parser would leave as it is.
//!
//! Nearly every real URL has a special scheme, a lower-case host and no credentials, and most have
//! nothing to escape. Such a URL needs only its offsets and a copy. The pass refuses nothing: the
//! parser takes over where it stops, or from the start if it could not read the authority.

use super::host::PLAIN_DOMAIN;
use super::layout::{UrlLayout, offset};
use super::scan::plain_path_len;
use super::scheme::Scheme;
use super::{Host, escape, ip, port};
use crate::kernel::dispatched;

/// The start of an input that is its own serialization.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prefix {
    pub(super) len: usize,
    /// The offsets are right up to the part in which the prefix ends.
    pub(super) layout: UrlLayout,
    pub(super) next: Resume,
}

/// The state of the parser at the end of a [`Prefix`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resume {
    PathStart,
    Path,
    Query,
    Fragment,
    /// The prefix is the whole input, and a whole URL.
    Done,
}

/// The prefix of `input` that needs no work, if that includes the whole authority.
#[inline]
pub(super) fn prefix(input: &str) -> Option<Prefix> {
    let bytes = input.as_bytes();
    let scheme = Scheme::SPECIAL.into_iter().find(|scheme| {
        matches!(bytes.strip_prefix(scheme.name().as_bytes()), Some([b':', b'/', b'/', ..]))
    })?;
    after_scheme(scheme, bytes)
}

dispatched! {
    fn after_scheme<'a>(kernel, scheme: Scheme, bytes: &'a [u8]) -> Option<Prefix> {
        let host_start = scheme.name().len() + "://".len();
        let mut layout = UrlLayout::new(scheme, offset(scheme.name().len()), offset(host_start));
        let mut len = host_start;

        if scheme != Scheme::File {
            len += kernel.span(&PLAIN_DOMAIN, &bytes[len..]);
            layout.host = plain_host(&bytes[host_start..len])?;
            layout.host_end = offset(len);
            if let [b':', digits @ ..] = &bytes[len..] {
                let (port, port_len) = port::leading_canonical(digits)?;
                layout.port = Some(scheme.unless_default(Some(port))?);
                len += 1 + port_len;
            }
            layout.path_start = offset(len);
        }

        match &bytes[len..] {
            // The drive of `file:///C|/` is yet to get its colon.
            [] | [b'?' | b'#', ..] | [b'/', _, b'|', ..] => {
                return Some(Prefix { len, layout, next: Resume::PathStart });
            }
            [b'/', ..] => len += plain_path_len(kernel, &bytes[len..]),
            _ => return None,
        }
        let mut next = Resume::Path;
        layout.path_end = offset(len);
        if let [b'?', query @ ..] = &bytes[len..] {
            len += 1 + kernel.span(&escape::SPECIAL_QUERY.keep, query);
            next = Resume::Query;
        }
        layout.query_end = offset(len);
        if let [b'#', fragment @ ..] = &bytes[len..] {
            len += 1 + kernel.span(&escape::FRAGMENT.keep, fragment);
            next = Resume::Fragment;
        }
        Some(Prefix { len, layout, next: if len == bytes.len() { Resume::Done } else { next } })
    }
}

/// The kind of a host of [`PLAIN_DOMAIN`] characters, if the host parser would leave it as it is.
#[inline]
fn plain_host(name: &[u8]) -> Option<Host<()>> {
    if ip::ends_in_number(name) {
        ip::parse_dotted_decimal(name).map(Host::Ipv4)
    } else {
        (!name.is_empty()).then_some(Host::Domain(()))
    }
}
