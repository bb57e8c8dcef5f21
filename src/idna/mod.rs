//! International domain names: [UTS 46], non-transitional, as the [URL Standard] applies it.
//!
//! | To | Use |
//! |---|---|
//! | connect to, store or look up a host, as a browser would | [`to_ascii`] |
//! | register a name, or put it in DNS or a certificate | [`to_ascii_strict`] |
//! | show a host to a person | [`to_display`] |
//! | read a name that you trust | [`to_unicode`], [`to_unicode_lossy`] |
//! | tell whether two spellings name one host | [`same_domain`] |
//!
//! ```
//! use urlcodec::idna;
//!
//! assert_eq!(idna::to_ascii("MÜNCHEN。de")?, "xn--mnchen-3ya.de");
//! assert_eq!(idna::to_display("xn--mnchen-3ya.de"), "münchen.de");
//! # Ok::<(), urlcodec::Error>(())
//! ```
//!
//! Each function takes a whole domain, with no port and no percent-escapes. The kind of an error
//! names the rule, and its offset is the start of the label. A label that is not ASCII may hold
//! [`MAX_CODE_POINTS`](crate::punycode::MAX_CODE_POINTS) in its Unicode form, whichever form it is
//! given in; nothing else is limited, except by the strict rules.
//!
//! [UTS 46]: https://www.unicode.org/reports/tr46/
//! [URL Standard]: https://url.spec.whatwg.org/#idna

mod bidi;
mod display;
mod fast;
mod mapping;
mod nfc;
mod policy;
mod process;
mod properties;
mod refusal;
mod tables;
#[cfg(test)]
mod tests;
mod trie;
mod validity;

use alloc::borrow::Cow;
use alloc::string::String;

pub use display::{display_refusals, to_display};
pub use refusal::{Reason, Refusal};
use validity::{HOST, Rules};

use crate::sink::Trim;
use crate::{Error, ErrorKind};

/// The version of Unicode that the tables are from. It may rise in a minor release.
pub const UNICODE_VERSION: (u8, u8, u8) = tables::VERSION;

const EMPTY_DOMAIN: Error = Error::in_label(ErrorKind::EmptyLabel, 0);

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
    if fast::plain_length(domain) == domain.len() && !domain.is_empty() {
        return Ok(Cow::Borrowed(domain));
    }
    changed_to_ascii(domain).map(Cow::Owned)
}

fn changed_to_ascii(domain: &str) -> Result<String, Error> {
    let ascii = if domain.is_ascii() {
        lower_case_host(domain)?
    } else if let Some(ascii) = fast::to_ascii(domain) {
        ascii
    } else {
        process::to_ascii(domain, Rules::Host)?
    };
    if ascii.is_empty() { Err(EMPTY_DOMAIN) } else { Ok(ascii.trimmed()) }
}

fn lower_case_host(ascii: &str) -> Result<String, Error> {
    let bytes = ascii.as_bytes();
    let Some(offset) = bytes.iter().position(|&byte| !HOST.contains(byte)) else {
        return Ok(ascii.to_ascii_lowercase());
    };
    let start = bytes[..offset].iter().rposition(|&byte| byte == b'.').map_or(0, |dot| dot + 1);
    Err(Error::in_label(ErrorKind::ForbiddenHostCharacter, start)
        .with_character(bytes[offset].into()))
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
pub fn to_ascii_strict(domain: &str) -> Result<Cow<'_, str>, Error> {
    if fast::is_plain_and_strict(domain) {
        return Ok(Cow::Borrowed(domain));
    }
    process::to_ascii(domain, Rules::Strict).map(|ascii| borrow_if_same(domain, ascii))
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
pub fn to_unicode(domain: &str) -> Result<Cow<'_, str>, Error> {
    if fast::is_plain(domain) {
        return Ok(Cow::Borrowed(domain));
    }
    process::to_unicode(domain).map(|unicode| borrow_if_same(domain, unicode))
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

fn borrow_if_same(input: &str, output: String) -> Cow<'_, str> {
    if output == input { Cow::Borrowed(input) } else { Cow::Owned(output.trimmed()) }
}
