//! Schemes, and what the special ones change.

use crate::class::{self, AsciiSet};

/// One of the [special schemes](https://url.spec.whatwg.org/#special-scheme), or any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scheme {
    Http,
    Https,
    Ws,
    Wss,
    Ftp,
    File,
    Other,
}

impl Scheme {
    pub(super) fn of(lowercase_name: &str) -> Self {
        match lowercase_name {
            "http" => Self::Http,
            "https" => Self::Https,
            "ws" => Self::Ws,
            "wss" => Self::Wss,
            "ftp" => Self::Ftp,
            "file" => Self::File,
            _ => Self::Other,
        }
    }

    pub(super) fn is_special(self) -> bool {
        self != Self::Other
    }

    pub(super) fn default_port(self) -> Option<u16> {
        match self {
            Self::Http | Self::Ws => Some(80),
            Self::Https | Self::Wss => Some(443),
            Self::Ftp => Some(21),
            Self::File | Self::Other => None,
        }
    }

    /// What separates path segments: a backslash does so only in special URLs.
    pub(super) fn slashes(self) -> &'static AsciiSet {
        if self.is_special() {
            &const { AsciiSet::of("/\\") }
        } else {
            &const { AsciiSet::of("/") }
        }
    }

    /// What follows the slash that `text` starts with.
    pub(super) fn strip_slash(self, text: &str) -> Option<&str> {
        match text.as_bytes().first()? {
            b'/' => text.get(1..),
            b'\\' if self.is_special() => text.get(1..),
            _ => None,
        }
    }
}

/// How many bytes at the start of `text` could be a scheme.
fn name_len(text: &str) -> usize {
    match text.as_bytes().first() {
        Some(first) if first.is_ascii_alphabetic() => super::scan::span(&class::SCHEME, text),
        _ => 0,
    }
}

/// The scheme that `text` starts with, in any case, and what follows its colon.
#[inline]
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    if let Some(rest) = text.strip_prefix("https:") {
        return Some(("https", rest));
    }
    if let Some(rest) = text.strip_prefix("http:") {
        return Some(("http", rest));
    }
    let (name, rest) = text.split_at_checked(name_len(text))?;
    Some((name, rest.strip_prefix(':')?)).filter(|_| !name.is_empty())
}
