//! Hiding the secrets of an address, valid or not, for a log.

use core::fmt::{self, Write};
use core::ops::{Range, RangeFrom};

use crate::invisible::disturbs_line;
use crate::kernel::escape_of;
use crate::syntax::scheme::Scheme;

/// Formats any text for a log, with `***` in place of its userinfo and of every value after `=`.
///
/// The text need not be valid, since the addresses that get logged are often the ones that failed
/// to parse. Where it can be read in two ways, whatever either reading calls a secret is hidden.
///
/// ```
/// use urlcodec::uri::redact;
///
/// let shown = |text| redact(text).to_string();
/// assert_eq!(shown("mongodb://app:2024/Secret@db/shop"), "mongodb://***@db/shop");
/// assert_eq!(shown("app:Secret@proxy:3128"), "***@proxy:3128");
/// assert_eq!(shown("https://example.com/?user=me&key=Secret"), "https://example.com/?user=***&key=***");
/// assert_eq!(shown("Server=db;Pwd=Se&cret;"), "Server=***");
/// assert_eq!(shown("https://example.com/@me\r\n"), "https://example.com/@me%0D%0A");
/// ```
///
/// - **The userinfo** is hidden whole, because a username may be a token. It runs to the last `@`
///   of the whole text, because a password may hold an unescaped `/`, `?` or `#`. Only a web
///   address (`http`, `https`, `ws`, `wss`, `ftp`, `file`) or a path, with no `:` before that `@`,
///   is trusted to have it in its path or query.
/// - **A value** runs from any `=` to the next `&` or `#`. In a list separated by `;`, as ODBC,
///   ADO.NET and JDBC write it, a value may hold those and may be quoted, so all that follows the
///   first `=` is hidden.
/// - **Control characters**, line separators and bidirectional controls are percent-encoded, so that
///   the text cannot forge or reorder a line of the log.
///
/// A text with none of these is shown as it is.
///
/// # What it cannot know
///
/// These stay: a secret in the host or the path, as in a webhook's URL; one in a query or fragment
/// with no `=` before it; the rest of a value after an unescaped `&` or `#`, where there is no `;`
/// or in a query, even the one of `/page;session=1?a=2&b`; and a password whose `@` has been cut off
/// or escaped.
#[inline]
pub fn redact(text: &str) -> Redacted<'_> {
    Redacted { text }
}

/// Text that hides its secrets when it is formatted, with `Display` or `Debug`. See [`redact`].
///
/// ```
/// let redacted = urlcodec::uri::redact("nats://Secret@mq");
/// assert_eq!(format!("{redacted} {redacted:?}"), r#"nats://***@mq "nats://***@mq""#);
/// ```
#[derive(Clone, Copy)]
#[must_use = "nothing is hidden until this is formatted"]
pub struct Redacted<'a> {
    text: &'a str,
}

impl fmt::Display for Redacted<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.text.as_bytes();
        let userinfo = possible_userinfo(bytes).unwrap_or(0..0);
        let is_list = is_semicolon_list(bytes);
        let (mut in_value, mut was_hidden) = (false, false);
        for (offset, character) in self.text.char_indices() {
            in_value &= is_list || !matches!(character, '&' | '#');
            let is_hidden = in_value || userinfo.contains(&offset);
            if !is_hidden {
                write_harmless(character, f)?;
            } else if !was_hidden {
                f.write_str("***")?;
            }
            in_value |= character == '=';
            was_hidden = is_hidden;
        }
        Ok(())
    }
}

impl fmt::Debug for Redacted<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// What the start of a text shows it to be.
#[derive(Clone, Copy)]
enum Shape {
    /// A web address or a link to one, whose authority starts at this index.
    Web(usize),
    /// The same for `file`, where a third slash starts the path.
    File(usize),
    /// A link that is a path, a query or a fragment.
    Path,
    /// Anything else. What is before this index is a scheme and `://`, or nothing.
    Other(usize),
}

impl Shape {
    #[inline]
    fn of(text: &[u8]) -> Self {
        // A browser drops tabs and newlines, and reads a backslash as a slash.
        let second = first(text, 1.., |byte| !matches!(byte, b'\t' | b'\n' | b'\r'));
        // Only the first colon can end a scheme: `jdbc:mysql://` may as well be a user and a password.
        let scheme_end = first(text, 0.., |byte| matches!(byte, b':' | b'@'));
        match (text, text.split_at_checked(scheme_end)) {
            ([b'/', ..], _) if matches!(text.get(second), Some(b'/' | b'\\')) => {
                Self::Web(second + 1)
            }
            (_, Some((scheme, [b':', b'/', b'/', ..]))) => match Scheme::of(scheme) {
                Scheme::Other => Self::Other(scheme_end + "://".len()),
                Scheme::File => Self::File(scheme_end + "://".len()),
                _ => Self::Web(scheme_end + "://".len()),
            },
            ([b'/' | b'.' | b'?' | b'#', ..], _) => Self::Path,
            _ => Self::Other(0),
        }
    }
}

/// The bytes that some reading of `text` takes for credentials.
#[inline]
fn possible_userinfo(text: &[u8]) -> Option<Range<usize>> {
    let last_at_sign = last(text, 0..text.len(), |byte| byte == b'@')?;
    let (start, after_slashes) = match Shape::of(text) {
        Shape::Other(start) => return Some(start..last_at_sign),
        Shape::Path => (0, 0),
        Shape::File(start) => (start, start),
        // A browser skips any further slashes before the authority.
        Shape::Web(start) => (
            start,
            first(text, start.., |byte| !matches!(byte, b'/' | b'\\' | b'\t' | b'\n' | b'\r')),
        ),
    };
    let authority_end = first(text, after_slashes.., |byte| matches!(byte, b'/' | b'?' | b'#'));
    let at_sign_in_authority = last(text, start..authority_end, |byte| byte == b'@');
    let colon = first(text, start.., |byte| byte == b':');
    if colon > last_at_sign {
        Some(start..at_sign_in_authority?)
    } else if colon < authority_end || at_sign_in_authority.is_some() {
        Some(start..last_at_sign)
    } else {
        // An address inside this one's path or query. The host before it is no password.
        let is_before_address = |byte| matches!(byte, b'/' | b'?' | b'#' | b'&' | b'=');
        Some(last(text, start..colon, is_before_address)? + 1..last_at_sign)
    }
}

/// Whether some reading of `text` takes it for `name=value` pairs that are separated by `;`.
#[inline]
fn is_semicolon_list(text: &[u8]) -> bool {
    let index_of = |wanted, start| first(text, start.., move |byte| byte == wanted);
    let (semicolon, query) = (index_of(b';', 0), index_of(b'?', 0));
    let starts_outside_query = index_of(b'=', 0) < query;
    let path_start = match Shape::of(text) {
        Shape::Other(_) => {
            let in_query = index_of(b';', query);
            let has_later_pair = index_of(b'=', in_query) < index_of(b'&', in_query);
            return semicolon < text.len() && starts_outside_query || has_later_pair;
        }
        Shape::Web(start) | Shape::File(start) => index_of(b'/', start),
        Shape::Path => 0,
    };
    // `/page;session=1?a=2` has an ordinary query, but the `?` of `/db;password=a?b&c` starts no pair.
    let end_of_value = |start| first(text, start.., |byte| matches!(byte, b'&' | b'#'));
    let is_before_query = semicolon > path_start && index_of(b'=', query) < end_of_value(semicolon);
    starts_outside_query && semicolon < query.min(index_of(b'#', 0)) && !is_before_query
}

/// The index of the first byte in `range` that `is_wanted`, or the length of `text`.
fn first(text: &[u8], range: RangeFrom<usize>, is_wanted: impl Fn(u8) -> bool) -> usize {
    let mut indices = range.start..text.len();
    indices
        .find(|&index| text.get(index).is_some_and(|&byte| is_wanted(byte)))
        .unwrap_or(text.len())
}

/// The index of the last byte in `range` that `is_wanted`.
fn last(text: &[u8], mut range: Range<usize>, is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    range.rfind(|&index| text.get(index).is_some_and(|&byte| is_wanted(byte)))
}

/// Writes `character`, percent-encoded if a terminal or a log viewer would act on it.
#[inline]
fn write_harmless(character: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if !disturbs_line(character) {
        return f.write_char(character);
    }
    let mut utf8 = [0; 4];
    let mut escapes = character.encode_utf8(&mut utf8).bytes().flat_map(escape_of);
    escapes.try_for_each(|byte| f.write_char(byte.into()))
}
