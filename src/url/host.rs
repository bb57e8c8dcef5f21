//! Hosts, and the [host parser](https://url.spec.whatwg.org/#host-parsing).

use alloc::string::String;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};
use core::str::FromStr;

use super::scheme::Scheme;
use super::{escape, ip, scan};
use crate::class::{self, AsciiSet};
use crate::error::{Error, ErrorKind};
use crate::sink::Sink;
use crate::{idna, uri};

/// <https://url.spec.whatwg.org/#forbidden-host-code-point>
const FORBIDDEN: AsciiSet = AsciiSet::of("\0\t\n\r #/:<>?@[\\]^|");

/// The host of a URL. `Display` writes it as a URL does, with brackets around an IPv6 address.
///
/// ```
/// use core::net::Ipv4Addr;
/// use urlcodec::url::Host;
///
/// assert_eq!(Host::parse("0x7F.1")?, Host::Ipv4(Ipv4Addr::LOCALHOST));
/// assert_eq!(Host::parse("Bücher.example")?.to_string(), "xn--bcher-kva.example");
/// # Ok::<(), urlcodec::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Host<S = String> {
    /// A domain in lower-case ASCII; or, in a URL that is not [special](super::Url::is_special),
    /// an opaque host: any name as it was written, even one that looks like an IPv4 address.
    Domain(S),
    /// An IPv4 address.
    Ipv4(Ipv4Addr),
    /// An IPv6 address.
    Ipv6(Ipv6Addr),
}

impl Host {
    /// Parses a host as that of an `https:` URL is parsed.
    ///
    /// # Errors
    ///
    /// If `text` is empty, is refused by [`idna::to_ascii`] once percent-decoded, or looks like an
    /// IP address but is none.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut serialized = String::new();
        push_host(&mut serialized, Scheme::Https, text)?;
        Ok(Host::from_serialized(&serialized, Scheme::Https).to_owned())
    }
}

impl<'a> Host<&'a str> {
    /// Reads back what [`push_host`] wrote.
    pub(super) fn from_serialized(host: &'a str, scheme: Scheme) -> Self {
        let ipv4 = || ip::parse_ipv4(host).filter(|_| scheme.is_special()).map(Self::Ipv4);
        ip::parse_ipv6(host).map(Self::Ipv6).or_else(ipv4).unwrap_or(Self::Domain(host))
    }

    /// The same host, no longer borrowed from its URL.
    #[must_use]
    pub fn to_owned(&self) -> Host {
        match *self {
            Self::Domain(name) => Host::Domain(name.into()),
            Self::Ipv4(address) => Host::Ipv4(address),
            Self::Ipv6(address) => Host::Ipv6(address),
        }
    }
}

impl FromStr for Host {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text)
    }
}

impl<S: AsRef<str>> fmt::Display for Host<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Domain(name) => f.pad(name.as_ref()),
            Self::Ipv4(address) => address.fmt(f),
            Self::Ipv6(address) => {
                let mut text = String::new();
                ip::push_ipv6(&mut text, *address);
                f.pad(&text)
            }
        }
    }
}

/// Parses `host` for a URL with `scheme`, and appends its serialization.
pub(super) fn push_host(out: &mut String, scheme: Scheme, host: &str) -> Result<(), Error> {
    if host.starts_with('[') {
        ip::push_ipv6(out, ip::parse_ipv6(host).ok_or(Error::at(ErrorKind::InvalidIpv6, 0))?);
        return Ok(());
    }
    match scheme {
        Scheme::Other => return push_opaque_host(out, host),
        Scheme::File if host.is_empty() => return Ok(()),
        _ if host.is_empty() => return Err(Error::at(ErrorKind::MissingHost, 0)),
        _ => {}
    }
    if scheme != Scheme::File && scan::is_plain_domain(host) {
        out.push_str(host);
        return Ok(());
    }
    let start = out.len();
    push_domain(out, host)?;
    let domain = out.get(start..).unwrap_or_default();
    if uri::ends_in_number(domain.as_bytes()) {
        let address = ip::parse_ipv4(domain).ok_or(Error::at(ErrorKind::InvalidIpv4, 0))?;
        out.truncate(start);
        ip::push_ipv4(out, address);
    } else if scheme == Scheme::File && domain == "localhost" {
        out.truncate(start);
    }
    Ok(())
}

fn push_domain(out: &mut String, host: &str) -> Result<(), Error> {
    // The domain parser would only lowercase these, and allocate to do so.
    if scan::span(&class::UNRESERVED, host) == host.len() {
        let start = out.len();
        out.push_str(host);
        out.get_mut(start..).map(str::make_ascii_lowercase);
        return Ok(());
    }
    let decoded = escape::decode(host)?;
    let domain = idna::to_ascii(&decoded).map_err(|error| {
        error.relocated(escape::offset_before_decoding(host, error.offset().unwrap_or(0)))
    })?;
    out.push_str(&domain);
    Ok(())
}

/// <https://url.spec.whatwg.org/#concept-opaque-host-parser>
fn push_opaque_host(out: &mut String, host: &str) -> Result<(), Error> {
    let index = scan::find(&FORBIDDEN, host);
    if let Some(&byte) = host.as_bytes().get(index) {
        return Err(Error::at(ErrorKind::ForbiddenHostCharacter, index).with_character(byte.into()));
    }
    out.push_escaped(&escape::C0_CONTROL, host.as_bytes());
    Ok(())
}
