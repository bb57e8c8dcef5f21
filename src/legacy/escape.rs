//! ECMAScript's [`escape` and `unescape`], which work on UTF-16 code units.
//!
//! [`escape` and `unescape`]: https://tc39.es/ecma262/#sec-escape-string

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

use crate::class::{ALPHA, DIGIT};
#[cfg(feature = "alloc")]
use crate::cursor::Cursor;
use crate::kernel::{Escaping, escape_of, escape_value, leading_escape};
use crate::sink::{Buffer, Sink};
use crate::{Error, ErrorKind};

/// ECMAScript's `unescape`: `%XX` is a Latin-1 character, `%uXXXX` is a UTF-16 code unit, and any
/// other `%` stays as written.
///
/// ```
/// assert_eq!(urlcodec::legacy::unescape("caf%E9 %u20AC %uD83D%uDE00")?, "café € 😀");
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// At a surrogate that is not half of a pair, since a Rust string cannot hold one.
#[cfg(feature = "alloc")]
#[inline]
pub fn unescape(text: &str) -> Result<Cow<'_, str>, Error> {
    let mut unescaped = Cursor::new(text);
    write_unescaped(text, &mut unescaped)?;
    Ok(unescaped.finish())
}

/// ECMAScript's `unescape`, to the start of `out`.
///
/// ```
/// assert_eq!(urlcodec::legacy::unescape_into("%E9%u20AC", &mut [0; 8]), Ok("é€"));
/// ```
///
/// # Errors
///
/// At a surrogate that is not half of a pair; otherwise, if `out` is too small.
#[inline]
pub fn unescape_into<'o>(text: &str, out: &'o mut [u8]) -> Result<&'o str, Error> {
    let mut buffer = Buffer::new(out);
    write_unescaped(text, &mut buffer)?;
    buffer.finish()
}

/// ECMAScript's `escape`, for an old system that accepts nothing else.
///
/// ```
/// # #![allow(deprecated)]
/// assert_eq!(urlcodec::legacy::escape("café + €"), "caf%E9%20+%20%u20AC");
/// ```
#[cfg(feature = "alloc")]
#[deprecated = "only `unescape` can read the result; use `encode_uri_component` unless an old peer needs this"]
#[must_use]
#[inline]
pub fn escape(text: &str) -> Cow<'_, str> {
    let mut escaped = Cursor::new(text);
    write_escaped(text, &mut escaped);
    escaped.finish()
}

/// ECMAScript's `escape`, to the start of `out`.
///
/// ```
/// # #![allow(deprecated)]
/// assert_eq!(urlcodec::legacy::escape_into("é€", &mut [0; 16]), Ok("%E9%u20AC"));
/// ```
///
/// # Errors
///
/// If `out` is too small.
#[deprecated = "only `unescape` can read the result; use `percent::URI_COMPONENT` unless an old peer needs this"]
#[inline]
pub fn escape_into<'o>(text: &str, out: &'o mut [u8]) -> Result<&'o str, Error> {
    let mut buffer = Buffer::new(out);
    write_escaped(text, &mut buffer);
    buffer.finish()
}

fn write_escaped(text: &str, out: &mut impl Sink) {
    const LATIN_1: Escaping = Escaping::outside(ALPHA.union(DIGIT).with("@*_+-./"));
    for unit in text.encode_utf16() {
        match unit.to_be_bytes() {
            [0, byte] => out.push_escaped(&LATIN_1, &[byte]),
            bytes => {
                let [[_, a, b], [_, c, d]] = bytes.map(escape_of);
                [b'%', b'u', a, b, c, d].into_iter().for_each(|byte| out.push_char(byte.into()));
            }
        }
    }
}

fn write_unescaped(text: &str, out: &mut impl Sink) -> Result<(), Error> {
    let mut offset = 0;
    while let Some(rest) = text.get(offset..) {
        let Some(first) = rest.chars().next() else { break };
        let (character, width) =
            match (wide_escape(rest.as_bytes()), leading_escape(rest.as_bytes())) {
                (Some(wide), _) => wide.map_err(|kind| Error::at(kind, offset))?,
                (None, Some(byte)) => (byte.into(), 3),
                (None, None) => (first, first.len_utf8()),
            };
        out.push_char(character);
        offset += width;
    }
    Ok(())
}

/// If `input` starts with `%uXXXX`: the character of that, or of that and the next, and the width.
#[inline]
pub(super) fn wide_escape(input: &[u8]) -> Option<Result<(char, usize), ErrorKind>> {
    const WIDTH: usize = "%uXXXX".len();
    let first = code_unit(input)?;
    let second = input.get(WIDTH..).and_then(code_unit);
    Some(match char::decode_utf16([first, second.unwrap_or(0)]).next()? {
        Ok(character) => Ok((character, WIDTH * character.len_utf16())),
        Err(_) => Err(ErrorKind::Surrogate),
    })
}

fn code_unit(input: &[u8]) -> Option<u16> {
    let &[b'%', b'u', a, b, c, d, ..] = input else { return None };
    Some(u16::from_be_bytes([escape_value(a, b)?, escape_value(c, d)?]))
}
