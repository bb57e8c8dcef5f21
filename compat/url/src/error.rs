//! [`ParseError`], and which of its variants stands for each of urlcodec's errors.

use core::fmt;

use urlcodec::{Error, ErrorKind};

use crate::Url;
use crate::input::{self, SchemeKind};

/// Why a URL or a host was refused.
///
/// ```
/// use url::{ParseError, Url};
///
/// let error = Url::parse("https://example.com:99999/").unwrap_err();
/// assert_eq!(error, ParseError::InvalidPort);
/// assert_eq!(error.to_string(), "invalid port number");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The host is empty where one is needed.
    EmptyHost,
    /// A domain has a forbidden character, or breaks a rule of UTS 46.
    IdnaError,
    /// The port is not a number from 0 to 65535.
    InvalidPort,
    /// The host ends in a number but is no IPv4 address.
    InvalidIpv4Address,
    /// The host starts with `[` but is no IPv6 address.
    InvalidIpv6Address,
    /// The host of a URL that is not [special](Url::is_special) has a forbidden character.
    InvalidDomainCharacter,
    /// There is neither a scheme nor a base.
    RelativeUrlWithoutBase,
    /// There is no scheme, and the base [cannot be one](Url::cannot_be_a_base).
    RelativeUrlWithCannotBeABaseBase,
    /// A URL that [cannot be a base](Url::cannot_be_a_base) cannot have a host.
    SetHostOnCannotBeABaseUrl,
    /// The URL would be longer than `u32::MAX` bytes.
    Overflow,
}

impl ParseError {
    /// The variant for an error in parsing `text` against `base`.
    pub(crate) fn in_url(error: Error, text: &str, base: Option<&Url>) -> Self {
        match error.kind() {
            ErrorKind::MissingScheme => Self::RelativeUrlWithoutBase,
            ErrorKind::OpaquePath => Self::RelativeUrlWithCannotBeABaseBase,
            ErrorKind::InvalidPort => Self::InvalidPort,
            _ => Self::in_host(error, || {
                let colon = text.bytes().position(|byte| byte == b':');
                let text = input::trim(colon.map_or("", |colon| &text[..=colon]));
                let text = input::without_tabs_and_newlines(text);
                match input::split_scheme(&text) {
                    Some((scheme, _)) => SchemeKind::of(scheme) != SchemeKind::Other,
                    None => base.is_some_and(Url::is_special),
                }
            }),
        }
    }

    /// The variant for an error in a host. Only a special URL's host is read as a domain.
    pub(crate) fn in_host(error: Error, is_special: impl FnOnce() -> bool) -> Self {
        match error.kind() {
            // `EmptyLabel` is a domain of nothing but characters that UTS 46 ignores.
            ErrorKind::MissingHost
            | ErrorKind::EmptyLabel
            | ErrorKind::CredentialsOrPortNotAllowed => Self::EmptyHost,
            ErrorKind::InvalidIpv4 => Self::InvalidIpv4Address,
            ErrorKind::InvalidIpv6 => Self::InvalidIpv6Address,
            // A label that is too long has an offset, and a URL that is too long has none.
            ErrorKind::TooLong if error.offset().is_none() => Self::Overflow,
            _ if is_special() => Self::IdnaError,
            _ => Self::InvalidDomainCharacter,
        }
    }
}

/// For the setters that return no `Result`. A URL that is too long is the only error left to them.
#[inline]
#[track_caller]
pub(crate) fn expect_within_limit(result: Result<(), Error>) {
    result.expect("a URL holds at most `u32::MAX` bytes");
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Programs compare these messages, so they are the url crate's, byte for byte.
        f.write_str(match self {
            Self::EmptyHost => "empty host",
            Self::IdnaError => "invalid international domain name",
            Self::InvalidPort => "invalid port number",
            Self::InvalidIpv4Address => "invalid IPv4 address",
            Self::InvalidIpv6Address => "invalid IPv6 address",
            Self::InvalidDomainCharacter => "invalid domain character",
            Self::RelativeUrlWithoutBase => "relative URL without a base",
            Self::RelativeUrlWithCannotBeABaseBase => "relative URL with a cannot-be-a-base base",
            Self::SetHostOnCannotBeABaseUrl => "a cannot-be-a-base URL doesn’t have a host to set",
            Self::Overflow => "URLs more than 4 GB are not supported",
        })
    }
}

impl core::error::Error for ParseError {}

impl From<idna::Errors> for ParseError {
    fn from(_: idna::Errors) -> Self {
        Self::IdnaError
    }
}
