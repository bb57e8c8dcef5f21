//! Reading and writing escapes. This uses none of the crate's codecs, so that it can check them.

use std::{iter, string::String, vec::Vec};

use super::Part;
use crate::class::UNRESERVED;

/// The bytes that `text` stands for, with `None` for a `%` that starts no escape.
pub(super) fn read(text: &str) -> impl Iterator<Item = Option<u8>> {
    let mut rest = text.as_bytes();
    iter::from_fn(move || {
        let (byte, length) = match (rest.first()?, escape_at_start(rest)) {
            (_, Some(byte)) => (Some(byte), 3),
            (b'%', None) => (None, 1),
            (&byte, None) => (Some(byte), 1),
        };
        rest = &rest[length..];
        Some(byte)
    })
}

fn escape_at_start(text: &[u8]) -> Option<u8> {
    let &[b'%', high, low, ..] = text else { return None };
    u8::try_from(char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?).ok()
}

/// The bytes that `text` stands for. A `%` that starts no escape stays.
pub(super) fn decode(text: &str) -> Vec<u8> {
    read(text).map(|byte| byte.unwrap_or(b'%')).collect()
}

/// The same text for every spelling of the same bytes. A `%` that starts no escape becomes `%%`,
/// because a server may refuse it where it accepts `%25`.
pub(super) fn normalize(text: &str) -> String {
    let mut normal = String::new();
    for byte in read(text) {
        match byte {
            Some(byte) if UNRESERVED.contains(byte) => normal.push(byte.into()),
            Some(byte) => push_escape(byte, [UPPER, UPPER], &mut normal),
            None => normal.push_str("%%"),
        }
    }
    normal
}

/// Valid `text`, with the hex digits of its escapes in upper case.
pub(super) fn in_upper_case(text: &str) -> String {
    let mut upper = String::from(text);
    for (index, _) in text.match_indices('%') {
        upper[index..index + "%xx".len()].make_ascii_uppercase();
    }
    upper
}

/// One of the valid ways to encode a value.
#[derive(Clone, Copy)]
pub(super) enum Spelling {
    /// Escapes all but the unreserved characters.
    Usual,
    LowerCase,
    FewestEscapes,
    MostEscapes,
    /// Escapes every other byte needlessly, with one hex digit in each case.
    Mixed,
}

impl Spelling {
    pub(super) const ALL: [Self; 5] =
        [Self::Usual, Self::LowerCase, Self::FewestEscapes, Self::MostEscapes, Self::Mixed];

    pub(super) fn encode(self, part: Part, value: &str) -> String {
        let literal = part.literal();
        let digits = match self {
            Self::LowerCase => [LOWER, LOWER],
            Self::Mixed => [UPPER, LOWER],
            _ => [UPPER, UPPER],
        };
        let mut encoded = String::new();
        for (index, byte) in value.bytes().enumerate() {
            let is_plus = byte == b' ' && part == Part::FormValue;
            let is_kept = match self {
                _ if byte == b'/' && part == Part::Path => true,
                Self::Usual | Self::LowerCase => is_plus || UNRESERVED.contains(byte),
                Self::FewestEscapes => is_plus || literal.contains(byte),
                Self::MostEscapes => false,
                Self::Mixed => index % 2 == 1 && (is_plus || literal.contains(byte)),
            };
            if is_kept {
                encoded.push(if is_plus { '+' } else { byte.into() });
            } else {
                push_escape(byte, digits, &mut encoded);
            }
        }
        encoded
    }
}

const UPPER: &[u8; 16] = b"0123456789ABCDEF";
const LOWER: &[u8; 16] = b"0123456789abcdef";

fn push_escape(byte: u8, [high, low]: [&[u8; 16]; 2], out: &mut String) {
    out.push('%');
    out.push(high[usize::from(byte / 16)].into());
    out.push(low[usize::from(byte % 16)].into());
}
