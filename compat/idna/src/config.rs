//! The interface of idna 0.5, which 1.1 keeps but deprecates.

#![expect(deprecated)]

use alloc::borrow::Cow;
use alloc::string::String;

use urlcodec::idna::Options;

use crate::Errors;
use crate::uts46::{AsciiDenyList, DnsLength, Hyphens, UnicodeForm, verify_dns_length};

/// Options for converting a domain. All are off by default.
///
/// ```
/// # #![allow(deprecated)]
/// let config = idna::Config::default();
/// assert_eq!(config.to_ascii("faß.de").unwrap(), "xn--fa-hia.de");
/// assert_eq!(config.transitional_processing(true).to_ascii("faß.de").unwrap(), "fass.de");
/// assert!(config.check_hyphens(true).to_unicode("faß-.de").1.is_err());
/// ```
#[deprecated(note = "use `uts46::Uts46`, or the functions at the crate's root")]
#[derive(Clone, Copy)]
#[must_use]
pub struct Config {
    deny_list: AsciiDenyList,
    hyphens: Hyphens,
    dns_length: DnsLength,
    is_transitional: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            deny_list: AsciiDenyList::EMPTY,
            hyphens: Hyphens::Allow,
            dns_length: DnsLength::Ignore,
            is_transitional: false,
        }
    }
}

impl Config {
    /// Whether to apply [`AsciiDenyList::STD3`].
    pub fn use_std3_ascii_rules(self, value: bool) -> Self {
        Self { deny_list: if value { AsciiDenyList::STD3 } else { AsciiDenyList::EMPTY }, ..self }
    }

    /// Whether to apply [`Hyphens::CheckFirstLast`].
    pub fn check_hyphens(self, value: bool) -> Self {
        Self { hyphens: if value { Hyphens::CheckFirstLast } else { Hyphens::Allow }, ..self }
    }

    /// Whether converting to ASCII applies [`DnsLength::VerifyAllowRootDot`].
    pub fn verify_dns_length(self, value: bool) -> Self {
        let dns_length = if value { DnsLength::VerifyAllowRootDot } else { DnsLength::Ignore };
        Self { dns_length, ..self }
    }

    /// Whether to map as IDNA2003 did: `ß` to `ss`, `ς` to `σ`, and the two joiners to nothing.
    pub fn transitional_processing(self, value: bool) -> Self {
        Self { is_transitional: value, ..self }
    }

    /// Accepts only `false`, as in the original.
    ///
    /// # Panics
    ///
    /// If `value` is `true`.
    pub fn use_idna_2008_rules(self, value: bool) -> Self {
        assert!(!value, "IDNA 2008 rules are no longer supported");
        self
    }

    /// The ASCII form of a domain.
    ///
    /// # Errors
    ///
    /// If the domain is not valid by these options.
    pub fn to_ascii(self, domain: &str) -> Result<String, Errors> {
        let options = self.options().dns_length(self.dns_length.rule());
        options.to_ascii(&self.map(domain)).map(String::from).map_err(|_| Errors {})
    }

    /// The Unicode form of a domain, and whether it is valid. If it is not, U+FFFD marks each fault.
    pub fn to_unicode(self, domain: &str) -> (String, Result<(), Errors>) {
        crate::to_unicode_by(self.options(), &self.map(domain))
    }

    /// All the rules but that for lengths.
    fn options(self) -> Options {
        self.deny_list.options().hyphens(self.hyphens.rule())
    }

    /// Replaces UTS 46's deviation characters, if processing is transitional.
    fn map(self, domain: &str) -> Cow<'_, str> {
        if !self.is_transitional || domain.is_ascii() {
            return Cow::Borrowed(domain);
        }
        let mut mapped = String::with_capacity(domain.len());
        for character in domain.chars() {
            match character {
                '\u{200C}' | '\u{200D}' => {}
                'ς' => mapped.push('σ'),
                'ß' | 'ẞ' => mapped.push_str("ss"),
                other => mapped.push(other),
            }
        }
        Cow::Owned(mapped)
    }
}

/// The conversions of a [`Config`], onto the end of a string.
///
/// ```
/// # #![allow(deprecated)]
/// let mut address = String::from("post@");
/// idna::Idna::default().to_ascii("Bücher.example", &mut address).unwrap();
/// assert_eq!(address, "post@xn--bcher-kva.example");
/// ```
#[deprecated(note = "use `uts46::Uts46`, or the functions at the crate's root")]
#[derive(Default)]
pub struct Idna {
    config: Config,
}

impl Idna {
    /// Converts by `config`.
    pub fn new(config: Config) -> Self {
        Self { config }
    }

    /// Appends the ASCII form of a domain.
    ///
    /// # Errors
    ///
    /// If the domain is not valid. As in the original, a domain that changes is appended before
    /// lengths are checked, and that check then covers all of `out`.
    pub fn to_ascii(&mut self, domain: &str, out: &mut String) -> Result<(), Errors> {
        let check_lengths = |ascii: &str| {
            let fits =
                self.config.dns_length == DnsLength::Ignore || verify_dns_length(ascii, true);
            if fits { Ok(()) } else { Err(Errors {}) }
        };
        match self.config.options().to_ascii(&self.config.map(domain)).map_err(|_| Errors {})? {
            Cow::Borrowed(unchanged) => check_lengths(unchanged).map(|()| out.push_str(unchanged)),
            Cow::Owned(changed) => {
                out.push_str(&changed);
                check_lengths(out)
            }
        }
    }

    /// Appends the Unicode form of a domain.
    ///
    /// # Errors
    ///
    /// If the domain is not valid. It is appended all the same, with U+FFFD at each fault.
    pub fn to_unicode(&mut self, domain: &str, out: &mut String) -> Result<(), Errors> {
        let mapped = self.config.map(domain);
        let form = UnicodeForm::of_text(&mapped, self.config.options());
        let validity = form.validity();
        out.push_str(&form.into_text());
        validity
    }
}
