//! [`Host`]: a name or an IP address.

use alloc::string::String;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};

use urlcodec::class::AsciiSet;
use urlcodec::percent::encode_with_set;
use urlcodec::url::{Host as InnerHost, encode_set};

use crate::ParseError;

/// <https://url.spec.whatwg.org/#forbidden-host-code-point>
const FORBIDDEN: AsciiSet = AsciiSet::of("\0\t\n\r #/:<>?@[\\]^|");

/// The host of a URL. `Display` writes it as a URL does, with brackets around an IPv6 address.
///
/// ```
/// use url::{Host, Url};
///
/// assert_eq!(Url::parse("https://Example.com/")?.host(), Some(Host::Domain("example.com")));
/// assert_eq!(Host::parse("[0:0::1]")?.to_string(), "[::1]");
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Debug, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_derive::Serialize, serde_derive::Deserialize))]
pub enum Host<S = String> {
    /// A domain in lower-case ASCII; or, in a URL that is not [special](crate::Url::is_special),
    /// any name, percent-encoded.
    Domain(S),
    /// An IPv4 address.
    Ipv4(Ipv4Addr),
    /// An IPv6 address.
    Ipv6(Ipv6Addr),
}

impl Host<String> {
    /// Parses a host as that of an `https:` URL is parsed.
    ///
    /// ```
    /// use url::Host;
    ///
    /// assert_eq!(Host::parse("Bücher.example")?, Host::Domain("xn--bcher-kva.example"));
    /// assert_eq!(Host::parse("0x7F.1")?.to_string(), "127.0.0.1");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `input` is empty, is no valid domain, or looks like an IP address but is none.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        match InnerHost::parse(input) {
            Ok(InnerHost::Domain(name)) => Ok(Self::Domain(name)),
            Ok(InnerHost::Ipv4(address)) => Ok(Self::Ipv4(address)),
            Ok(InnerHost::Ipv6(address)) => Ok(Self::Ipv6(address)),
            Err(error) => Err(ParseError::in_host(error, || true)),
        }
    }

    /// Parses a host as that of a URL that is not [special](crate::Url::is_special) is parsed: all
    /// but an IPv6 address is a name, and keeps its case.
    ///
    /// ```
    /// use url::Host;
    ///
    /// assert_eq!(Host::parse_opaque("Bücher")?, Host::Domain("B%C3%BCcher"));
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `input` has a forbidden character, or starts with `[` but is no IPv6 address.
    pub fn parse_opaque(input: &str) -> Result<Self, ParseError> {
        if input.starts_with('[') {
            Self::parse(input)
        } else if input.bytes().any(|byte| FORBIDDEN.contains(byte)) {
            Err(ParseError::InvalidDomainCharacter)
        } else {
            Ok(Self::Domain(encode_with_set(input, encode_set::C0_CONTROL).into_owned()))
        }
    }
}

impl Host<&str> {
    /// The same host, no longer borrowed from its URL.
    #[inline]
    pub fn to_owned(&self) -> Host<String> {
        match *self {
            Self::Domain(name) => Host::Domain(name.into()),
            Self::Ipv4(address) => Host::Ipv4(address),
            Self::Ipv6(address) => Host::Ipv6(address),
        }
    }
}

impl<S: AsRef<str>> fmt::Display for Host<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Domain(name) => f.pad(name.as_ref()),
            Self::Ipv4(address) => address.fmt(f),
            // Through `write!`, since the url crate applies no width or precision to this one.
            Self::Ipv6(address) => write!(f, "{}", InnerHost::<&str>::Ipv6(*address)),
        }
    }
}

impl<S: PartialEq<T>, T> PartialEq<Host<T>> for Host<S> {
    fn eq(&self, other: &Host<T>) -> bool {
        match self {
            Self::Domain(name) => matches!(other, Host::Domain(other) if name == other),
            Self::Ipv4(address) => matches!(other, Host::Ipv4(other) if address == other),
            Self::Ipv6(address) => matches!(other, Host::Ipv6(other) if address == other),
        }
    }
}
