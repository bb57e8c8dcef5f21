//! The base of a builder: a URI reference, or a URL as a browser writes it.

use crate::class::{self, AsciiSet};
use crate::error::Hint;
use crate::kernel::{Escaping, Portable};
use crate::percent::escape_around_escapes;
use crate::sink::Sink;
use crate::uri::parse::{Parser, character_at};
use crate::uri::reference::Bounds;
use crate::{Error, ErrorKind};

/// A browser leaves each of these unescaped somewhere after the host.
const VISIBLE: AsciiSet = AsciiSet::range(b'!'..=b'~');

/// Browsers read a `\` in a path as `/` and other clients as data, so no escaping of it is safe.
const PATH: AsciiSet = VISIBLE.without("\\?#");

const QUERY: AsciiSet = VISIBLE.without("#");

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

/// Finds the parts of a `text` that RFC 3986 refuses with `strict_error`. Those after the authority
/// may hold what a browser leaves unescaped.
#[cold]
#[inline(never)]
pub(super) fn parse_leniently(text: &str, strict_error: &Error) -> Result<Bounds, Error> {
    let mut parser = Parser::new(Portable, text);
    let after_scheme = parser.scheme();
    let (mut host_start, mut host_end) = (after_scheme, after_scheme);
    if parser.eat_two_slashes() {
        (host_start, host_end) = parser.authority()?;
    }

    let path_start = parser.position();
    if path_start == 0 {
        // With a `:`, the first segment was meant as a scheme or as a host.
        parser.skip(&const { PATH.without("/:") });
        if parser.eat(b':') {
            return Err(*strict_error);
        }
    }
    parser.skip(&PATH);

    let path_end = parser.position();
    if parser.eat(b'?') {
        parser.skip(&QUERY);
    }

    let query_end = parser.position();
    if parser.eat(b'#') {
        parser.skip(&VISIBLE);
    }

    let end = parser.position();
    match text.as_bytes().get(end) {
        None => Ok(Bounds { after_scheme, host_start, host_end, path_start, path_end, query_end }),
        Some(b'\\') => {
            let backslash = character_at(ErrorKind::UnexpectedCharacter, text, end);
            Err(backslash.with_hint(Hint::BackslashInPath))
        }
        Some(_) => Err(character_at(ErrorKind::UnexpectedCharacter, text, end)),
    }
}
