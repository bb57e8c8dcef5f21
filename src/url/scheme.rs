//! Schemes, and what the special ones change.

use alloc::borrow::Cow;

use super::scan;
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
    /// The special schemes, the most common first.
    pub(super) const SPECIAL: [Self; 6] =
        [Self::Https, Self::Http, Self::File, Self::Wss, Self::Ws, Self::Ftp];

    #[inline]
    pub(super) fn of(lowercase_name: &str) -> Self {
        let is_named = |scheme: &Self| scheme.name() == lowercase_name;
        Self::SPECIAL.into_iter().find(is_named).unwrap_or(Self::Other)
    }

    /// The scheme that a valid name in any case stands for, and that name in lower case.
    #[inline]
    pub(super) fn normalize(name: &str) -> (Self, Cow<'_, str>) {
        match Self::of(name) {
            Self::Other if name.bytes().any(|byte| byte.is_ascii_uppercase()) => {
                let name = name.to_ascii_lowercase();
                (Self::of(&name), Cow::Owned(name))
            }
            scheme => (scheme, Cow::Borrowed(name)),
        }
    }

    /// The name of a special scheme. It is empty for the others.
    #[inline]
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Http => "http",
            Self::Https => "https",
            Self::Ws => "ws",
            Self::Wss => "wss",
            Self::Ftp => "ftp",
            Self::File => "file",
            Self::Other => "",
        }
    }

    #[inline]
    pub(super) fn is_special(self) -> bool {
        self != Self::Other
    }

    #[inline]
    pub(super) fn default_port(self) -> Option<u16> {
        match self {
            Self::Http | Self::Ws => Some(80),
            Self::Https | Self::Wss => Some(443),
            Self::Ftp => Some(21),
            Self::File | Self::Other => None,
        }
    }

    /// The port as a URL holds it: the default counts as none.
    #[inline]
    pub(super) fn unless_default(self, port: Option<u16>) -> Option<u16> {
        port.filter(|_| port != self.default_port())
    }

    /// Whether `byte` separates path segments: a backslash does so only in special URLs.
    #[inline]
    pub(super) fn is_slash(self, byte: Option<u8>) -> bool {
        byte == Some(b'/') || byte == Some(b'\\') && self.is_special()
    }

    /// What starts the path, the query or the fragment.
    #[inline]
    pub(super) fn authority_ends(self) -> &'static AsciiSet {
        if self.is_special() {
            &const { AsciiSet::of("/\\?#") }
        } else {
            &const { AsciiSet::of("/?#") }
        }
    }
}

/// The scheme that `text` starts with, in any case, if a colon follows it.
#[inline]
pub(super) fn leading_name(text: &str) -> Option<&str> {
    if !text.as_bytes().first()?.is_ascii_alphabetic() {
        return None;
    }
    let (name, rest) = text.split_at(scan::span(&class::SCHEME, text));
    rest.starts_with(':').then_some(name)
}
