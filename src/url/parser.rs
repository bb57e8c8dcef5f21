//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
//!
//! The standard describes a machine that takes one code point at a time. This parser reaches the
//! same results by cutting the input into its parts first, and writing each straight to the output.

use super::draft::Draft;
use super::host::push_host;
use super::path::{leading_drive, starts_with_drive_letter};
use super::scheme::{self, Scheme};
use super::whitespace::{self, TAB_OR_NEWLINE};
use super::{Url, ip, scan};
use crate::class::AsciiSet;
use crate::error::{Error, ErrorKind};

/// Room for a missing slash and a few escapes, so that most URLs take one allocation.
const SPARE_CAPACITY: usize = 16;

pub(super) fn parse(input: &str, base: Option<&Url>) -> Result<Url, Error> {
    let (trimmed, skipped) = whitespace::trim(input);
    let cleaned;
    let reference = match Reference::cut(trimmed) {
        (reference, "") => reference,
        _ => {
            cleaned = whitespace::without_tabs_and_newlines(trimmed);
            Reference::cut(&cleaned).0
        }
    };
    resolve(reference, base, trimmed.len() + SPARE_CAPACITY)
        .map_err(|error| whitespace::relocate(error, trimmed).shifted(skipped))
}

/// The input in three pieces. In every state of the standard's machine, the first `#` starts the
/// fragment, and the first `?` before it the query.
struct Reference<'a> {
    body: &'a str,
    query: Option<&'a str>,
    fragment: Option<&'a str>,
}

impl<'a> Reference<'a> {
    /// Cuts up `text` as far as its first tab or newline, and returns what is left. Those are rare,
    /// and so cost no pass of their own.
    #[inline]
    fn cut(text: &'a str) -> (Self, &'a str) {
        let (body, mut rest) = scan::split_before(&const { TAB_OR_NEWLINE.with("?#") }, text);
        let mut take = |sign, ends| {
            let piece;
            (piece, rest) = scan::split_before(ends, rest.strip_prefix(sign)?);
            Some(piece)
        };
        let query = take('?', &const { TAB_OR_NEWLINE.with("#") });
        let fragment = take('#', &TAB_OR_NEWLINE);
        (Self { body, query, fragment }, rest)
    }

    fn is_only_a_fragment(&self) -> bool {
        self.body.is_empty() && self.query.is_none() && self.fragment.is_some()
    }
}

fn resolve(reference: Reference<'_>, base: Option<&Url>, capacity: usize) -> Result<Url, Error> {
    let Reference { body, query, fragment } = reference;
    let (mut draft, rest, base) = match (scheme::split(body), base) {
        (Some((name, rest)), _) => {
            let draft = Draft::new(name, capacity);
            // `http:x` is relative to an `http:` base, and so for each special scheme.
            let base =
                base.filter(|base| base.is_special() && base.layout.scheme == draft.scheme());
            (draft, rest, base)
        }
        (None, None) => return Err(Error::at(ErrorKind::MissingScheme, 0)),
        (None, Some(base)) if base.cannot_be_a_base() && !reference.is_only_a_fragment() => {
            return Err(Error::at(ErrorKind::OpaquePath, 0));
        }
        (None, Some(base)) => {
            let inherited = base.layout.query_end as usize;
            (Draft::new(base.scheme(), capacity.saturating_add(inherited)), body, Some(base))
        }
    };

    let scheme = draft.scheme();
    let after_two_slashes = scheme.strip_slash(rest).and_then(|rest| scheme.strip_slash(rest));
    match (scheme, after_two_slashes, base) {
        (_, None, Some(base)) => relative(&mut draft, rest, base),
        (Scheme::Other, None, None) if rest.starts_with('/') => draft.path().push_path(rest),
        (Scheme::Other, None, None) => draft.path().push_opaque(rest),
        (Scheme::File, None, None) => file_without_host(&mut draft, rest),
        (Scheme::File, Some(rest), _) if starts_with_drive_letter(rest) => {
            file_without_host(&mut draft, rest);
        }
        _ => {
            let rest = match (scheme, after_two_slashes) {
                (Scheme::File | Scheme::Other, Some(rest)) => rest,
                // The other special schemes always have a host, after any number of slashes.
                _ => rest.trim_start_matches(['/', '\\']),
            };
            let start = body.len() - rest.len();
            let path = authority(&mut draft, rest).map_err(|error| error.shifted(start))?;
            draft.path().push_path(path);
        }
    }

    let inherited_query = base.filter(|_| rest.is_empty()).and_then(Url::query);
    draft.finish(query.or(inherited_query), fragment)
}

/// A path that keeps the base's authority: the [relative], relative slash, [file] and file slash
/// states.
///
/// [relative]: https://url.spec.whatwg.org/#relative-state
/// [file]: https://url.spec.whatwg.org/#file-state
fn relative(draft: &mut Draft, reference: &str, base: &Url) {
    let scheme = draft.scheme();
    let after_slash = scheme.strip_slash(reference);
    let segments = after_slash.unwrap_or(reference);
    draft.copy_authority(base);
    let mut path = draft.path();
    if reference.is_empty() {
        return path.push_serialized(base.path());
    }
    match (scheme, after_slash) {
        (Scheme::File, _) if starts_with_drive_letter(segments) => {}
        (Scheme::File, Some(_)) => path.push_serialized(leading_drive(base.path()).unwrap_or("")),
        (_, Some(_)) => {}
        (_, None) => {
            path.push_serialized(base.path());
            path.shorten();
        }
    }
    path.push_segments(segments);
}

fn file_without_host(draft: &mut Draft, path: &str) {
    draft.credentials("", "");
    draft.port(None);
    draft.path().push_path(path);
}

/// The [authority], host, port and file host states. Returns the path that follows.
///
/// [authority]: https://url.spec.whatwg.org/#authority-state
fn authority<'a>(draft: &mut Draft, text: &'a str) -> Result<&'a str, Error> {
    let scheme = draft.scheme();
    let ends_of_bare_host = match scheme {
        // It has no credentials and no port, so the host parser is left to refuse `@` and `:`.
        Scheme::File => scheme.slashes(),
        Scheme::Other => &const { AsciiSet::of("/@:") },
        _ => &const { AsciiSet::of("/\\@:") },
    };
    let (host, rest) = scan::split_before(ends_of_bare_host, text);
    if rest.starts_with(['@', ':']) {
        let (authority, path) = scan::split_before(scheme.slashes(), text);
        return full_authority(draft, authority).map(|()| path);
    }
    draft.credentials("", "");
    push_host(draft.host(), scheme, host)?;
    draft.port(None);
    Ok(rest)
}

/// An authority with credentials or a port.
fn full_authority(draft: &mut Draft, text: &str) -> Result<(), Error> {
    let scheme = draft.scheme();
    let host_start = scan::after_last(b'@', text);
    let userinfo = text.get(..host_start.saturating_sub(1)).unwrap_or_default();
    let (username, password) = scan::split_before(&const { AsciiSet::of(":") }, userinfo);
    draft.credentials(username, password.get(1..).unwrap_or_default());

    let (host, port) = split_port(text.get(host_start..).unwrap_or_default());
    if host.is_empty() {
        return Err(Error::at(ErrorKind::MissingHost, host_start));
    }
    push_host(draft.host(), scheme, host).map_err(|error| error.shifted(host_start))?;

    let port = port.filter(|digits| !digits.is_empty()).map(parse_port).transpose();
    draft.port(port.map_err(|error| error.shifted(host_start + host.len() + 1))?);
    Ok(())
}

/// Splits at the first colon outside brackets.
pub(super) fn split_port(text: &str) -> (&str, Option<&str>) {
    let mut is_in_brackets = false;
    let plain_len = scan::find(&const { AsciiSet::of(":[") }, text);
    let colon = text.bytes().skip(plain_len).position(|byte| {
        is_in_brackets = byte == b'[' || is_in_brackets && byte != b']';
        byte == b':' && !is_in_brackets
    });
    match colon.and_then(|colon| text.split_at_checked(plain_len + colon)) {
        Some((host, rest)) => (host, rest.get(1..)),
        None => (text, None),
    }
}

pub(super) fn parse_port(digits: &str) -> Result<u16, Error> {
    ip::parse_digits(digits.as_bytes(), 10)
        .and_then(|number| u16::try_from(number).ok())
        .filter(|_| !digits.is_empty())
        .ok_or(Error::at(ErrorKind::InvalidPort, 0))
}
