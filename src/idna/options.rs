//! The checks that UTS 46 leaves to the caller.

use core::ops::Range;

use crate::ErrorKind;
use crate::class::{ALPHA, AsciiSet, DIGIT};

/// What the STD3 rules allow in a domain.
const STD3: AsciiSet = ALPHA.union(DIGIT).with("-.");

/// UTS 46's `ToASCII` and `ToUnicode`, with your choice of the optional checks.
///
/// Start from [`LENIENT`](Self::LENIENT), [`URL`](Self::URL) or [`STRICT`](Self::STRICT). Valid
/// characters, `xn--` labels, the Bidi rule and the joiner rule are always checked.
///
/// ```
/// use urlcodec::idna::{DnsLength, Hyphens, Options};
///
/// const RESOLVER: Options =
///     Options::STRICT.hyphens(Hyphens::Allow).dns_length(DnsLength::CheckAllowingRootDot);
///
/// assert_eq!(RESOLVER.to_ascii("ab--ü.de.")?, "xn--ab---3ra.de.");
/// assert!(RESOLVER.to_ascii("a_ü.de").is_err());
/// assert_eq!(Options::LENIENT.to_ascii("[::1]")?, "[::1]");
/// # Ok::<(), urlcodec::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub(super) denied: AsciiSet,
    pub(super) hyphens: Hyphens,
    pub(super) dns_length: DnsLength,
}

/// Where a label may have a hyphen: UTS 46's `CheckHyphens`.
///
/// ```
/// use urlcodec::idna::{Hyphens, Options};
///
/// let options = Options::LENIENT.hyphens(Hyphens::CheckEnds);
/// assert!(options.to_ascii("r3---edge.example").is_ok());
/// assert!(options.to_ascii("edge-.example").is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hyphens {
    /// Anywhere, as in URLs.
    Allow,
    /// Not first or last.
    CheckEnds,
    /// Not first or last, and not both third and fourth, which is reserved for prefixes like `xn--`.
    Check,
}

/// Whether the ASCII form must fit in DNS, with 1 to 63 bytes in each label and at most 253 in
/// all: UTS 46's `VerifyDnsLength`.
///
/// ```
/// use urlcodec::idna::{DnsLength, Options};
///
/// let options = Options::LENIENT.dns_length(DnsLength::CheckAllowingRootDot);
/// assert!(options.to_ascii("example.com.").is_ok());
/// assert!(options.to_ascii("example..com").is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DnsLength {
    /// Any length passes, and so do empty labels.
    Ignore,
    /// It must fit, apart from one trailing dot.
    CheckAllowingRootDot,
    /// It must fit, and a trailing dot makes an empty label.
    Check,
}

impl Options {
    /// None of the optional checks. Any ASCII passes, and so does the empty domain.
    pub const LENIENT: Self =
        Self { denied: AsciiSet::EMPTY, hyphens: Hyphens::Allow, dns_length: DnsLength::Ignore };

    /// Denies the URL Standard's [forbidden domain code points][forbidden]: controls, space and
    /// `#%/:<>?@[\]^|`.
    ///
    /// [forbidden]: https://url.spec.whatwg.org/#forbidden-domain-code-point
    pub const URL: Self =
        Self::LENIENT.deny(AsciiSet::range(b'\0'..=b' ').with("#%/:<>?@[\\]^|\x7F"));

    /// Every check. The only ASCII allowed is that of the STD3 rules: letters, digits and hyphens.
    pub const STRICT: Self =
        Self::LENIENT.deny(AsciiSet::ALL).hyphens(Hyphens::Check).dns_length(DnsLength::Check);

    /// Also denies these characters, even where they come from mapping or from an `xn--` label.
    /// Letters, digits, `-` and `.` are never denied.
    ///
    /// ```
    /// use urlcodec::{class::AsciiSet, idna::Options};
    ///
    /// let no_wildcards = Options::URL.deny(AsciiSet::of("*"));
    /// assert!(no_wildcards.to_ascii("＊.example").is_err());
    /// ```
    #[must_use]
    pub const fn deny(self, characters: AsciiSet) -> Self {
        Self { denied: self.denied.union(characters).difference(STD3), ..self }
    }

    /// No longer denies these characters.
    ///
    /// ```
    /// use urlcodec::{class::AsciiSet, idna::Options};
    ///
    /// let records = Options::STRICT.allow(AsciiSet::of("_"));
    /// assert_eq!(records.to_ascii("_dmarc.bücher.de")?, "_dmarc.xn--bcher-kva.de");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[must_use]
    pub const fn allow(self, characters: AsciiSet) -> Self {
        Self { denied: self.denied.difference(characters), ..self }
    }

    /// Sets the rule for hyphens. It applies to the Unicode form of a label.
    ///
    /// ```
    /// use urlcodec::idna::{Hyphens, Options};
    ///
    /// assert!(Options::STRICT.hyphens(Hyphens::Allow).to_ascii("-a.example").is_ok());
    /// ```
    #[must_use]
    pub const fn hyphens(self, hyphens: Hyphens) -> Self {
        Self { hyphens, ..self }
    }

    /// Sets the rule for lengths. Only [`to_ascii`](Self::to_ascii) applies it.
    ///
    /// ```
    /// use urlcodec::idna::{DnsLength, Options};
    ///
    /// assert!(Options::URL.dns_length(DnsLength::Check).to_ascii(&"a".repeat(64)).is_err());
    /// ```
    #[must_use]
    pub const fn dns_length(self, dns_length: DnsLength) -> Self {
        Self { dns_length, ..self }
    }

    pub(super) fn denies(&self, character: char) -> bool {
        u8::try_from(character).is_ok_and(|byte| self.denied.contains(byte))
    }

    /// The kind of error for a denied character.
    pub(super) fn denial(&self) -> ErrorKind {
        if self.denied == Self::STRICT.denied {
            ErrorKind::NonStd3Character
        } else {
            ErrorKind::ForbiddenHostCharacter
        }
    }
}

impl Hyphens {
    /// Where a label, as bytes or as characters, first breaks this rule.
    pub(super) fn misplaced<T: PartialEq + From<u8>>(self, label: &[T]) -> Option<Range<usize>> {
        let hyphen = T::from(b'-');
        match (self, label) {
            (Self::Allow, _) => None,
            (_, [first, ..]) if *first == hyphen => Some(0..1),
            (_, [before @ .., last]) if *last == hyphen => Some(before.len()..label.len()),
            (Self::Check, [_, _, third, fourth, ..]) if *third == hyphen && *fourth == hyphen => {
                Some(2..4)
            }
            _ => None,
        }
    }
}
