//! The base of a builder: a URI reference, or a URL as a browser writes it.

use super::host;
use crate::class::{self, AsciiSet};
use crate::error::Hint;
use crate::invariant::DebugExpect;
use crate::kernel::Escaping;
use crate::percent::escape_around_escapes;
use crate::sink::Sink;
use crate::syntax::diagnosis::diagnose;
use crate::syntax::scheme::is_special_scheme;
use crate::uri::Uri;
use crate::uri::parse::{self, Alphabets};
use crate::{Error, ErrorKind};

/// A browser leaves each of these unescaped somewhere after the host.
const VISIBLE: AsciiSet = AsciiSet::range(b'!'..=b'~');

static BROWSER: Alphabets = Alphabets {
    first_segment: VISIBLE.without("\\?#/:"),
    // Browsers read a `\` in a path as `/` and other clients as data, so no escaping of it is safe.
    path: VISIBLE.without("\\?#"),
    query: VISIBLE.without("#"),
    fragment: VISIBLE,
};

/// Whether a base's path, query and fragment keep to RFC 3986.
#[derive(Clone, Copy)]
pub(super) enum Conformance {
    Valid,
    NeedsEscapes,
}

impl Conformance {
    /// Writes some of the base's path, query or fragment as valid RFC 3986.
    #[inline]
    pub(super) fn write(self, text: &str, out: &mut impl Sink) {
        match self {
            Self::Valid => out.push_str(text),
            Self::NeedsEscapes => {
                escape_around_escapes(&const { Escaping::outside(class::QUERY) }, text, out);
            }
        }
    }
}

/// The path as written so far.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PathSoFar {
    /// Nothing, which becomes `/` if nothing is added.
    ImpliedRoot,
    /// Nothing, and `/` would mean something else: in `amqp://mq/` it names another virtual host.
    Empty,
    Root,
    EndsInName,
    EndsInSlash,
    /// After a scheme and no slash, as in `mailto:a@b`.
    Opaque,
}

/// A base, in the pieces that a builder writes at different times.
pub(super) struct Base<'a> {
    pub(super) before_path: &'a str,
    pub(super) has_authority: bool,
    /// Without the extra slashes.
    pub(super) path: &'a str,
    pub(super) path_so_far: PathSoFar,
    /// The slashes that end the path, after the first.
    pub(super) extra_slashes: &'a str,
    pub(super) query: &'a str,
    pub(super) fragment: Option<&'a str>,
    pub(super) conformance: Conformance,
}

impl<'a> Base<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Error> {
        let (mut parsed, mut conformance) =
            (parse::reference(text, &parse::RFC_3986), Conformance::Valid);
        if let Err(error) = parsed {
            (parsed, conformance) = (parse_leniently(text, error), Conformance::NeedsEscapes);
        }
        let base = parsed.as_ref().map_err(|error| diagnose(*error, text))?;
        let bounds = &base.bounds;
        if host::is_missing(base) {
            return Err(Error::at(ErrorKind::MissingHost, bounds.host_start));
        }
        let has_authority = base.authority().is_some();
        let (mut path, mut extra_slashes) = (base.path(), "");
        let path_so_far = match path.as_bytes() {
            _ if base.scheme().is_some() && !has_authority && !base.is_rooted() => {
                PathSoFar::Opaque
            }
            [] if base.scheme().is_none_or(is_special_scheme) => PathSoFar::ImpliedRoot,
            [] => PathSoFar::Empty,
            [b'/'] => PathSoFar::Root,
            [before @ .., b'/'] => {
                let extra = before.iter().rev().take_while(|&&byte| byte == b'/').count();
                (path, extra_slashes) =
                    path.split_at_checked(path.len() - extra).debug_expect("slashes are ASCII");
                PathSoFar::EndsInSlash
            }
            _ => PathSoFar::EndsInName,
        };
        Ok(Self {
            before_path: text
                .get(..bounds.path_start)
                .debug_expect("the path starts within the text"),
            has_authority,
            path,
            path_so_far,
            extra_slashes,
            query: base.query().unwrap_or(""),
            fragment: base.fragment(),
            conformance,
        })
    }
}

/// Finds the parts of a `text` that RFC 3986 refuses with `strict_error`. Those after the authority
/// may hold what a browser leaves unescaped.
#[inline]
fn parse_leniently(text: &str, strict_error: Error) -> Result<Uri<'_>, Error> {
    parse::reference(text, &BROWSER).map_err(|error| match error.character() {
        // With a `:`, the first segment was meant as a scheme or as a host.
        _ if error.kind() == ErrorKind::InvalidScheme => strict_error,
        Some('\\') => error.with_hint(Hint::BackslashInPath),
        _ => error,
    })
}
