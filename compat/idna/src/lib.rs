//! A drop-in replacement for idna 1.1, built on [`urlcodec`].
//!
//! It converts international domain names to ASCII and back, by [UTS 46]. The functions here cover
//! the usual cases, and [`uts46`] has every option.
//!
//! ```
//! assert_eq!(idna::domain_to_ascii("Bücher.example").unwrap(), "xn--bcher-kva.example");
//! assert_eq!(idna::domain_to_unicode("xn--bcher-kva.example").0, "bücher.example");
//! ```
//!
//! The crate always needs a heap, and never needs `std`.
//!
//! [UTS 46]: https://www.unicode.org/reports/tr46/

#![no_std]

extern crate alloc;

mod config;
pub mod punycode;
pub mod uts46;

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

#[expect(deprecated)]
pub use config::{Config, Idna};
use urlcodec::idna::Options;
pub use uts46::AsciiDenyList;
use uts46::{DnsLength, Hyphens, UnicodeForm, Uts46};

/// The domain is not valid. To learn which rule it breaks, use [`urlcodec::idna`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Errors {}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Errors")
    }
}

impl core::error::Error for Errors {}

impl From<Errors> for Result<(), Errors> {
    fn from(errors: Errors) -> Self {
        Err(errors)
    }
}

/// The ASCII form of a domain. Every ASCII character passes, as does the empty string.
///
/// ```
/// assert_eq!(idna::domain_to_ascii("[::1]").unwrap(), "[::1]");
/// assert!(idna::domain_to_ascii("xn--a.example").is_err());
/// ```
///
/// # Errors
///
/// If the domain is not valid.
pub fn domain_to_ascii(domain: &str) -> Result<String, Errors> {
    Options::LENIENT.to_ascii(domain).map(String::from).map_err(|_| Errors {})
}

/// The ASCII form of a domain that is fit for DNS: [`AsciiDenyList::STD3`], [`Hyphens::Check`] and
/// [`DnsLength::Verify`].
///
/// ```
/// assert_eq!(idna::domain_to_ascii_strict("ü.de").unwrap(), "xn--tda.de");
/// assert!(idna::domain_to_ascii_strict("_dmarc.ü.de").is_err());
/// ```
///
/// # Errors
///
/// If the domain is not valid by those rules.
pub fn domain_to_ascii_strict(domain: &str) -> Result<String, Errors> {
    Options::STRICT.to_ascii(domain).map(String::from).map_err(|_| Errors {})
}

/// The ASCII form of a domain, borrowed if nothing changes.
///
/// ```
/// use idna::{AsciiDenyList, domain_to_ascii_cow};
///
/// assert_eq!(domain_to_ascii_cow(b"Example.COM", AsciiDenyList::URL).unwrap(), "example.com");
/// assert!(domain_to_ascii_cow(b"example.com/", AsciiDenyList::URL).is_err());
/// ```
///
/// # Errors
///
/// If the domain is not UTF-8, is not valid, or has a denied character.
#[inline]
pub fn domain_to_ascii_cow(
    domain: &[u8],
    ascii_deny_list: AsciiDenyList,
) -> Result<Cow<'_, str>, Errors> {
    Uts46::new().to_ascii(domain, ascii_deny_list, Hyphens::Allow, DnsLength::Ignore)
}

/// [`domain_to_ascii_cow`], but an owned domain that does not change keeps its allocation.
///
/// ```
/// let host = idna::domain_to_ascii_from_cow(b"example.com".to_vec().into(), idna::AsciiDenyList::URL);
/// assert_eq!(host.unwrap(), "example.com");
/// ```
///
/// # Errors
///
/// If the domain is not UTF-8, is not valid, or has a denied character.
pub fn domain_to_ascii_from_cow(
    domain: Cow<'_, [u8]>,
    ascii_deny_list: AsciiDenyList,
) -> Result<Cow<'_, str>, Errors> {
    let owned = match domain {
        Cow::Borrowed(bytes) => return domain_to_ascii_cow(bytes, ascii_deny_list),
        Cow::Owned(bytes) => String::from_utf8(bytes).map_err(|_| Errors {})?,
    };
    match ascii_deny_list.options().to_ascii(&owned) {
        Ok(Cow::Borrowed(_)) => Ok(Cow::Owned(owned)),
        Ok(Cow::Owned(changed)) => Ok(Cow::Owned(changed)),
        Err(_) => Err(Errors {}),
    }
}

/// The Unicode form of a domain, and whether it is valid. If it is not, U+FFFD marks each fault,
/// and the text is fit only for showing to a person.
///
/// ```
/// let (text, validity) = idna::domain_to_unicode("xn--tda.xn--0");
/// assert_eq!((text.as_str(), validity.is_ok()), ("ü.\u{FFFD}n--0", false));
/// ```
pub fn domain_to_unicode(domain: &str) -> (String, Result<(), Errors>) {
    to_unicode_by(Options::LENIENT, domain)
}

fn to_unicode_by(options: Options, domain: &str) -> (String, Result<(), Errors>) {
    let form = UnicodeForm::of_text(domain, options);
    let validity = form.validity();
    (form.into_text().into_owned(), validity)
}
