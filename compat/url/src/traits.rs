//! Formatting and converting a [`Url`].

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::{ParseError, Url};

impl fmt::Display for Url {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Every component. Unlike urlcodec's `Debug`, this shows the password.
impl fmt::Debug for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: [(&str, &dyn fmt::Debug); 9] = [
            ("scheme", &self.scheme()),
            ("cannot_be_a_base", &self.cannot_be_a_base()),
            ("username", &self.username()),
            ("password", &self.password()),
            ("host", &self.host()),
            ("port", &self.port()),
            ("path", &self.path()),
            ("query", &self.query()),
            ("fragment", &self.fragment()),
        ];
        let mut output = f.debug_struct("Url");
        for (name, value) in fields {
            output.field(name, value);
        }
        output.finish()
    }
}

impl FromStr for Url {
    type Err = ParseError;

    #[inline]
    fn from_str(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

impl TryFrom<&str> for Url {
    type Error = ParseError;

    #[inline]
    fn try_from(input: &str) -> Result<Self, ParseError> {
        Self::parse(input)
    }
}

// This stays the only `AsRef`: with a second, `url.as_ref()` in a dependent would be ambiguous.
impl AsRef<str> for Url {
    #[inline]
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl From<Url> for String {
    #[inline]
    fn from(url: Url) -> Self {
        url.inner.into()
    }
}

impl From<urlcodec::url::Url> for Url {
    #[inline]
    fn from(inner: urlcodec::url::Url) -> Self {
        Self { inner }
    }
}

impl From<Url> for urlcodec::url::Url {
    #[inline]
    fn from(url: Url) -> Self {
        url.inner
    }
}
