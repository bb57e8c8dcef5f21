//! The library's errors, for people who do not call it from Rust.
//!
//! Its messages have the form `CAUSE (CHARACTER) PLACE; ADVICE`, in which only the cause is always
//! there. The command and the page each give the place in their own way.

use urlcodec::{Error, ErrorKind};

use super::character;

/// What is wrong, without its place.
pub fn cause(error: Error) -> String {
    let message = error.to_string();
    let later_parts = [" (`", " (U+", " in the label at byte ", " at byte ", "; "];
    let end = later_parts.iter().filter_map(|start| message.find(start)).min();
    let cause = &message[..end.unwrap_or(message.len())];
    match error.character() {
        Some(culprit) => format!("{cause}: {}", character::named(culprit)),
        None => cause.into(),
    }
}

/// Whether the offset is the start of a domain's label, and the fault is somewhere in that label.
pub fn is_placed_by_label(error: Error) -> bool {
    error.to_string().contains(" in the label at byte ")
}

/// How to correct the address or domain `text`. Advice that names a Rust item is left out.
pub fn address_advice(error: Error, text: &str) -> Option<String> {
    let message = error.to_string();
    let (_, advice) = message.split_once("; ")?;
    let advice = match text.as_bytes() {
        [_, b':', b'\\' | b'/', ..] if error.kind() == ErrorKind::MissingHost => {
            "the URL of a file is written as in file:///C:/dir"
        }
        _ if advice.contains("percent::USERINFO") => {
            "in a user name or password, write `/` as %2F, `?` as %3F, `#` as %23 and `@` as %40"
        }
        _ if advice.replace("[::", "").contains("::") => return None,
        _ => advice,
    };
    Some(advice.into())
}

/// The kinds of bad escape that call for different advice.
#[derive(Clone, Copy)]
pub enum DecodingFault {
    /// A `%` that starts no escape.
    StrayPercent,
    /// `%uXXXX`, which only JavaScript's `escape()` writes.
    JavaScriptEscape,
    /// Escaped bytes that are not UTF-8.
    NotUtf8,
}

impl DecodingFault {
    pub fn of(error: Error) -> Option<Self> {
        match error.kind() {
            ErrorKind::TruncatedEscape | ErrorKind::InvalidEscape => Some(Self::StrayPercent),
            ErrorKind::LegacyEscape => Some(Self::JavaScriptEscape),
            ErrorKind::InvalidUtf8
            | ErrorKind::TruncatedUtf8
            | ErrorKind::OverlongUtf8
            | ErrorKind::Surrogate
            | ErrorKind::CodePointOutOfRange => Some(Self::NotUtf8),
            _ => None,
        }
    }
}
