//! Hiding the secrets of an address, valid or not, for a log.

use core::fmt::{self, Write};
use core::ops::Range;

use crate::kernel::escape_of;
use crate::syntax::scheme::is_special_scheme;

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
/// assert_eq!(shown("https://example.com/@me\r\n"), "https://example.com/@me%0D%0A");
/// ```
///
/// - **The userinfo** is hidden whole, because a username may be a token. It runs to the last `@`
///   of the whole text, because a password may hold an unescaped `/`, `?` or `#`. Only a web
///   address (`http`, `https`, `ws`, `wss`, `ftp`, `file`) or a path, with no `:` before that `@`,
///   is trusted to have it in its path or query.
/// - **A value** runs from any `=` to the next `&` or `#`.
/// - **Control characters**, line separators and bidirectional controls are percent-encoded, so that
///   the text cannot forge or reorder a line of the log.
///
/// A text with none of these is shown as it is.
///
/// # What it cannot know
///
/// These stay: a secret in the host or the path, as in a webhook's URL; one in a query or fragment
/// with no `=` before it; the rest of a value after an unescaped `&` or `#`; and a password whose
/// `@` has been cut off or escaped.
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let userinfo = possible_userinfo(self.text).unwrap_or(0..0);
        let (mut in_value, mut was_hidden) = (false, false);
        for (offset, character) in self.text.char_indices() {
            in_value &= !matches!(character, '&' | '#');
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// The bytes that some reading of `text` takes for credentials.
fn possible_userinfo(text: &str) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let first = |range: Range<usize>, any_of: &[u8]| range.into_iter().find(is_in(bytes, any_of));
    let last = |range: Range<usize>, any_of: &[u8]| range.into_iter().rfind(is_in(bytes, any_of));
    let last_at_sign = last(0..bytes.len(), b"@")?;

    // Only the first colon can end a scheme: `jdbc:mysql://` may as well be a user and a password.
    let scheme_end = first(0..last_at_sign, b":@").unwrap_or(last_at_sign);
    let (start, is_web_address) = match (bytes, bytes.get(scheme_end..)?) {
        ([b'/', b'/', ..], _) => (2, true),
        (_, [b':', b'/', b'/', ..]) => (scheme_end + 3, is_special_scheme(text.get(..scheme_end)?)),
        ([b'/' | b'.' | b'?' | b'#', ..], _) => (0, true),
        _ => (0, false),
    };
    if !is_web_address {
        return Some(start..last_at_sign);
    }

    // A browser skips any further slashes before the authority.
    let after_slashes = match start {
        0 => 0,
        _ => (start..last_at_sign).find(|index| !is_in(bytes, b"/")(index)).unwrap_or(start),
    };
    let authority_end = first(after_slashes..bytes.len(), b"/?#").unwrap_or(bytes.len());
    let at_sign_in_authority = last(start..authority_end, b"@");
    match first(start..last_at_sign, b":") {
        None => Some(start..at_sign_in_authority?),
        Some(colon) if colon < authority_end || at_sign_in_authority.is_some() => {
            Some(start..last_at_sign)
        }
        // An address inside this one's path or query. The host before it is no password.
        Some(colon) => Some(last(start..colon, b"/?#&=")? + 1..last_at_sign),
    }
}

/// A test of whether the byte at an index is one of `any_of`.
fn is_in(bytes: &[u8], any_of: &[u8]) -> impl Fn(&usize) -> bool {
    move |&index| any_of.iter().any(|wanted| bytes.get(index) == Some(wanted))
}

/// Writes `character`, percent-encoded if a terminal or a log viewer would act on it.
fn write_harmless(character: char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let is_line_separator = matches!(character, '\u{2028}' | '\u{2029}');
    let is_bidi_control = matches!(
        character,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    if !(character.is_control() || is_line_separator || is_bidi_control) {
        return f.write_char(character);
    }
    let mut utf8 = [0; 4];
    let mut escapes = character.encode_utf8(&mut utf8).bytes().flat_map(escape_of);
    escapes.try_for_each(|byte| f.write_char(byte.into()))
}
