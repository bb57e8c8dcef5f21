//! International domain names: conversion by UTS 46, and a display policy against look-alikes.
//!
#![doc = include_str!("../../docs/domains.md")]

mod display;
mod options;
#[cfg(test)]
mod tests;
mod unicode;
mod uts46;

use alloc::borrow::Cow;

pub use display::{Reason, Refusal, display_refusals, to_display};
pub use options::{DnsLength, Hyphens, Options};
use unicode::tables;
pub use uts46::marking::Marked;
use uts46::{convert, fast};

use crate::error::Hint;
use crate::{Error, ErrorKind};

/// The version of Unicode that the tables are from. It may rise in any release.
pub const UNICODE_VERSION: (u8, u8, u8) = tables::VERSION;

const EMPTY_DOMAIN: Error = Error::in_label(ErrorKind::EmptyLabel, 0).with_hint(Hint::EmptyDomain);

/// Whether `character` is drawn like a delimiter of URLs, and is not an everyday letter.
#[inline]
pub(crate) fn imitates_delimiter(character: char) -> bool {
    tables::delimiters::LOOK_ALIKES.binary_search(&character).is_ok()
}

/// The ASCII form of a domain, as a browser finds it: the URL Standard's [domain parser].
///
/// A domain that is all ASCII is only lower-cased, even if it has an invalid `xn--` label. Empty
/// labels, underscores, stray hyphens and any length pass. A domain that ends in a number is not
/// read as an IPv4 address here; that is the URL parser's job.
///
/// ```
/// use urlcodec::{ErrorKind, idna::to_ascii};
///
/// assert_eq!(to_ascii("Faß.de")?, "xn--fa-hia.de");
/// assert_eq!(to_ascii("_dmarc.Example.com.")?, "_dmarc.example.com.");
/// assert_eq!(to_ascii("a b/c.de").unwrap_err().kind(), ErrorKind::ForbiddenHostCharacter);
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// [`ErrorKind::ForbiddenHostCharacter`]; [`ErrorKind::EmptyLabel`] if the result would be empty;
/// and, unless the domain is all ASCII, those of [`to_unicode`].
///
/// [domain parser]: https://url.spec.whatwg.org/#concept-domain-to-ascii
#[inline]
pub fn to_ascii(domain: &str) -> Result<Cow<'_, str>, Error> {
    let unchanged = fast::lower_case_host_length(domain);
    if unchanged == domain.len() && !domain.is_empty() {
        return Ok(Cow::Borrowed(domain));
    }
    changed_to_ascii(domain, unchanged)
}

/// [`to_ascii`] for a domain whose first `unchanged` bytes are lower-case ASCII that is allowed.
fn changed_to_ascii(domain: &str, unchanged: usize) -> Result<Cow<'_, str>, Error> {
    if domain[unchanged..].is_ascii() {
        return ascii_to_ascii(domain);
    }
    let ascii = convert::to_ascii(domain, &Options::URL)?;
    if ascii.is_empty() { Err(EMPTY_DOMAIN) } else { Ok(ascii) }
}

/// [`to_ascii`] for a domain that is all ASCII, which needs none of Unicode's tables.
pub(crate) fn ascii_to_ascii(domain: &str) -> Result<Cow<'_, str>, Error> {
    let (mut label_start, mut has_capitals) = (0, false);
    for (offset, byte) in domain.bytes().enumerate() {
        if Options::URL.denied.contains(byte) {
            let error = Error::in_label(ErrorKind::ForbiddenHostCharacter, label_start);
            return Err(error.with_character(byte.into()));
        }
        label_start = if byte == b'.' { offset + 1 } else { label_start };
        has_capitals |= byte.is_ascii_uppercase();
    }
    match domain {
        "" => Err(EMPTY_DOMAIN),
        _ if has_capitals => Ok(Cow::Owned(domain.to_ascii_lowercase())),
        _ => Ok(Cow::Borrowed(domain)),
    }
}

/// The ASCII form of a domain that is fit for DNS: UTS 46's `ToASCII` with every check on.
///
/// ```
/// use urlcodec::{ErrorKind, idna::to_ascii_strict};
///
/// assert_eq!(to_ascii_strict("bücher.example")?, "xn--bcher-kva.example");
///
/// let error = to_ascii_strict("www.my_shop.example").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::NonStd3Character, Some(4)));
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`to_unicode`], and [`ErrorKind::NonStd3Character`], [`ErrorKind::MisplacedHyphen`],
/// [`ErrorKind::LabelTooLong`], [`ErrorKind::DomainTooLong`] and [`ErrorKind::EmptyLabel`]. A
/// trailing dot makes an empty label.
#[inline]
pub fn to_ascii_strict(domain: &str) -> Result<Cow<'_, str>, Error> {
    Options::STRICT.to_ascii(domain)
}

/// The Unicode form of a domain: UTS 46's `ToUnicode`, with the URL Standard's choice of checks.
///
/// The result may imitate another name, and ASCII characters of any kind pass through. To show a
/// name from a stranger, use [`to_display`].
///
/// ```
/// use urlcodec::idna::to_unicode;
///
/// assert_eq!(to_unicode("XN--WGV71A.jp")?, "日本.jp");
/// assert!(to_unicode("xn--a.example").is_err());
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// [`ErrorKind::DisallowedCharacter`], [`ErrorKind::LeadingCombiningMark`],
/// [`ErrorKind::JoinerRule`], [`ErrorKind::BidiRule`] and [`ErrorKind::TooLong`]. For an `xn--`
/// label also [`ErrorKind::InvalidAceLabel`], [`ErrorKind::NotNormalized`] and those of
/// [`punycode::decode`](crate::punycode::decode).
#[inline]
pub fn to_unicode(domain: &str) -> Result<Cow<'_, str>, Error> {
    Options::LENIENT.to_unicode(domain)
}

/// [`to_unicode`], or on any error the whole input as it is: the URL Standard's
/// [domain to Unicode](https://url.spec.whatwg.org/#concept-domain-to-unicode).
///
/// ```
/// use urlcodec::idna::to_unicode_lossy;
///
/// assert_eq!(to_unicode_lossy("xn--bcher-kva.example"), "bücher.example");
/// assert_eq!(to_unicode_lossy("xn--bcher-kva.xn--a"), "xn--bcher-kva.xn--a");
/// ```
#[must_use]
pub fn to_unicode_lossy(domain: &str) -> Cow<'_, str> {
    to_unicode(domain).unwrap_or(Cow::Borrowed(domain))
}

/// Whether two domains have the same [ASCII form](to_ascii). As in URLs, a trailing dot makes a
/// different host, and IP addresses are not parsed.
///
/// ```
/// use urlcodec::idna::same_domain;
///
/// assert!(same_domain("MÜNCHEN.de", "xn--mnchen-3ya.de")?);
/// assert!(!same_domain("faß.de", "fass.de")?);
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// That of [`to_ascii`] for `first`, or else for `second`.
pub fn same_domain(first: &str, second: &str) -> Result<bool, Error> {
    Ok(to_ascii(first)? == to_ascii(second)?)
}
