//! The library's errors, for people who do not call it from Rust.

use urlcodec::{Error, ErrorKind};

use super::character;

/// An error's message without its offset, which the command and the page give in their own ways.
pub struct Message {
    pub cause: String,
    /// Whether the offset is the start of a domain's label, with the fault somewhere in that label.
    pub is_in_label: bool,
    pub advice: Option<String>,
}

impl Message {
    /// The library's form is `CAUSE (CHARACTER) PLACE; ADVICE; in Rust, CALLS`. The character and
    /// the place are removed only as the exact text that the error's own values give, so whatever
    /// else it says stays.
    pub fn of(error: Error) -> Self {
        let whole = error.to_string();
        let message = whole.split_once("; in Rust, ").map_or(&*whole, |(message, _)| message);
        let (mut cause, advice) = match message.split_once("; ") {
            Some((cause, advice)) => (cause, Some(advice.into())),
            None => (message, None),
        };
        let mut remove = |end: &str| cause.strip_suffix(end).map(|rest| cause = rest).is_some();
        let is_in_label = error.offset().is_some_and(|at| remove(&format!(" at byte {at}")))
            && remove(" in the label");
        let culprit = error.character().filter(|&culprit| {
            remove(&format!(" (`{culprit}`)"))
                || remove(&format!(" ({})", character::code_point(culprit)))
        });
        let culprit = culprit.map(|culprit| format!(": {}", character::named(culprit)));
        Self { cause: format!("{cause}{}", culprit.unwrap_or_default()), is_in_label, advice }
    }

    /// The cause and the advice, as one sentence.
    pub fn sentence(self) -> String {
        Vec::from_iter([self.cause].into_iter().chain(self.advice)).join("; ")
    }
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
