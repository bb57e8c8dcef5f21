//! Rewriting text that is already encoded, so that it still decodes to the same bytes.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

use super::RFC3986;
use crate::Error;
use crate::class::{RESERVED, UNRESERVED};
#[cfg(feature = "alloc")]
use crate::cursor::Cursor;
use crate::kernel::{self, Escaping, leading_escape};
use crate::sink::{Buffer, Sink};

/// Escapes the characters that a URL may not contain, and leaves valid escapes and all delimiters
/// alone.
///
/// This is for a finished URL. A `%` that starts no escape becomes `%25`, and a `#` after the first
/// becomes `%23`. Tidying twice changes nothing more.
///
/// It does not parse the URL, so it cannot encode a value, and it also escapes a non-ASCII host and
/// surrounding spaces. Call it before any check of the URL, since a browser finds the host `a` in
/// `http://a\@b`, but `b` once the `\` is escaped. For an address that a person typed, use
/// `Url::parse_with_default_scheme` and then `to_rfc3986`.
///
/// ```
/// use urlcodec::percent::tidy;
///
/// assert_eq!(tidy("http://[::1]/a%20b c?q[]=100%"), "http://[::1]/a%20b%20c?q[]=100%25");
/// ```
#[cfg(feature = "alloc")]
#[must_use]
#[inline]
pub fn tidy(url: &str) -> Cow<'_, str> {
    let mut tidied = Cursor::new(url);
    write_tidy(url, &mut tidied);
    tidied.finish()
}

/// Escapes the characters that a URL may not contain, to the start of `out`. Valid escapes and all
/// delimiters stay; a `%` that starts no escape, and a `#` after the first, are escaped. Check the
/// result and not the input, since escaping a `\` can change which host a browser finds.
///
/// ```
/// assert_eq!(urlcodec::percent::tidy_into("/a%20b c", &mut [0; 16]), Ok("/a%20b%20c"));
/// ```
///
/// # Errors
///
/// If `out` is too small.
#[inline]
pub fn tidy_into<'o>(url: &str, out: &'o mut [u8]) -> Result<&'o str, Error> {
    let mut buffer = Buffer::new(out);
    write_tidy(url, &mut buffer);
    buffer.finish()
}

/// Puts escapes in the normal form of [RFC 3986, 6.2.2]: hex digits in upper case, and unreserved
/// characters decoded. Everything else stays.
///
/// `%2E` is unreserved, so the result may hold new `.` and `..` segments.
///
/// ```
/// use urlcodec::percent::normalize;
///
/// assert_eq!(normalize("/%7euser/a%2fb")?, "/~user/a%2Fb");
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// At the first escape that is bad: normalising around it could make a new one, as in `%%34%31`.
///
/// [RFC 3986, 6.2.2]: https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2
#[cfg(feature = "alloc")]
#[inline]
pub fn normalize(text: &str) -> Result<Cow<'_, str>, Error> {
    RFC3986.check_escapes(text.as_bytes())?;
    let mut normalized = Cursor::new(text);
    write_normalized(text, &mut normalized);
    Ok(normalized.finish())
}

/// Puts escapes in RFC 3986's normal form, to the start of `out`: hex digits in upper case, and
/// unreserved characters decoded.
///
/// ```
/// assert_eq!(urlcodec::percent::normalize_into("/%7ea%2fb", &mut [0; 16]), Ok("/~a%2Fb"));
/// ```
///
/// # Errors
///
/// If an escape is bad; otherwise, if `out` is too small.
#[inline]
pub fn normalize_into<'o>(text: &str, out: &'o mut [u8]) -> Result<&'o str, Error> {
    RFC3986.check_escapes(text.as_bytes())?;
    let mut buffer = Buffer::new(out);
    write_normalized(text, &mut buffer);
    buffer.finish()
}

fn write_tidy(url: &str, out: &mut impl Sink) {
    const LEGAL: Escaping = Escaping::outside(UNRESERVED.union(RESERVED).without("#"));
    let hash = kernel::find(*b"##", url.as_bytes());
    let (before, fragment) = url.split_at_checked(hash).unwrap_or((url, ""));
    escape_around_escapes(&LEGAL, before, out);
    if let Some(fragment) = fragment.get(1..) {
        out.push_str("#");
        escape_around_escapes(&LEGAL, fragment, out);
    }
}

/// Escapes `text`, except for the valid escapes that it already has.
pub(crate) fn escape_around_escapes(escaping: &Escaping, text: &str, out: &mut impl Sink) {
    for (piece, value) in pieces(text) {
        match value {
            Some(_) => out.push_str(piece),
            None => out.push_escaped(escaping, piece.as_bytes()),
        }
    }
}

/// Normalises text that has no bad escape.
fn write_normalized(text: &str, out: &mut impl Sink) {
    for (piece, value) in pieces(text) {
        match value {
            Some(value) => out.push_escaped(RFC3986.escaping(), &[value]),
            None => out.push_str(piece),
        }
    }
}

/// Splits `text` into valid escapes, each with its value, and runs that have none.
fn pieces(mut text: &str) -> impl Iterator<Item = (&str, Option<u8>)> {
    core::iter::from_fn(move || {
        let (after_first, value) = (text.as_bytes().get(1..)?, leading_escape(text.as_bytes()));
        let len = if value.is_some() { 3 } else { 1 + kernel::find(*b"%%", after_first) };
        let piece;
        (piece, text) = text.split_at_checked(len)?;
        Some((piece, value))
    })
}
