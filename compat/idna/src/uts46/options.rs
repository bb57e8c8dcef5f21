//! The optional rules, and their names in urlcodec.

use urlcodec::class::{ALPHA, AsciiSet, DIGIT};
use urlcodec::idna::{self, Options};

/// What a domain may always hold.
const NEVER_DENIED: AsciiSet = ALPHA.union(DIGIT).with("-.");

/// The ASCII characters that make a domain invalid, whether they are typed or come of mapping.
///
/// ```
/// use idna::{AsciiDenyList, domain_to_ascii_cow};
///
/// const NO_WILDCARD: AsciiDenyList = AsciiDenyList::new(true, "*");
/// assert!(domain_to_ascii_cow(b"_dmarc.example", NO_WILDCARD).is_ok());
/// assert!(domain_to_ascii_cow("＊.example".as_bytes(), NO_WILDCARD).is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct AsciiDenyList {
    denied: AsciiSet,
}

impl AsciiDenyList {
    /// Nothing.
    pub const EMPTY: Self = Self { denied: AsciiSet::EMPTY };

    /// Everything but letters, digits, `-` and `.`: UTS 46's `UseSTD3ASCIIRules`.
    pub const STD3: Self = Self { denied: NEVER_DENIED.complement() };

    /// The URL Standard's forbidden domain code points, among them those of an IPv6 address.
    pub const URL: Self = Self::new(true, "#%/:<>?@[\\]^|");

    /// The characters of `deny_list`, and with `deny_glyphless` also the space and the controls.
    ///
    /// # Panics
    ///
    /// If `deny_list` has a letter, a digit, `-`, `.` or a character outside ASCII.
    pub const fn new(deny_glyphless: bool, deny_list: &str) -> Self {
        let mut rest = deny_list.as_bytes();
        while let [byte, tail @ ..] = rest {
            assert!(
                Self::STD3.denied.contains(*byte),
                "a deny list holds only ASCII other than letters, digits, `-` and `.`"
            );
            rest = tail;
        }
        let unlisted = if deny_glyphless { AsciiSet::range(b'!'..=b'~') } else { AsciiSet::ALL };
        Self { denied: unlisted.complement().with(deny_list) }
    }

    /// This list, and no other optional rule.
    #[inline]
    pub(crate) const fn options(self) -> Options {
        Options::LENIENT.deny(self.denied)
    }
}

/// Where in a label a hyphen may stand.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hyphens {
    /// Anywhere, as in browsers.
    Allow,
    /// Not first or last.
    CheckFirstLast,
    /// Not first or last, and not both third and fourth: UTS 46's `CheckHyphens`.
    Check,
}

impl Hyphens {
    #[inline]
    pub(crate) const fn rule(self) -> idna::Hyphens {
        match self {
            Self::Allow => idna::Hyphens::Allow,
            Self::CheckFirstLast => idna::Hyphens::CheckEnds,
            Self::Check => idna::Hyphens::Check,
        }
    }
}

/// Whether the ASCII form has to pass [`verify_dns_length`].
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DnsLength {
    /// No, as in browsers.
    Ignore,
    /// Yes, and it may end in a dot.
    VerifyAllowRootDot,
    /// Yes, and it may not end in a dot: UTS 46's `VerifyDnsLength`.
    Verify,
}

impl DnsLength {
    #[inline]
    pub(crate) const fn rule(self) -> idna::DnsLength {
        match self {
            Self::Ignore => idna::DnsLength::Ignore,
            Self::VerifyAllowRootDot => idna::DnsLength::CheckAllowingRootDot,
            Self::Verify => idna::DnsLength::Check,
        }
    }
}

/// Whether DNS can hold an ASCII domain: 1 to 63 bytes in each label, and at most 253 in all.
///
/// ```
/// use idna::uts46::verify_dns_length;
///
/// assert!(verify_dns_length("example.com.", true));
/// assert!(!verify_dns_length("example.com.", false));
/// ```
///
/// # Panics
///
/// In a debug build, if the domain is not ASCII.
pub fn verify_dns_length(domain_name: &str, allow_trailing_dot: bool) -> bool {
    debug_assert!(domain_name.is_ascii(), "DNS limits the length of the ASCII form");
    let labels = match domain_name.as_bytes() {
        [labels @ .., b'.'] if allow_trailing_dot => labels,
        labels => labels,
    };
    labels.len() <= 253
        && labels.split(|&byte| byte == b'.').all(|label| matches!(label.len(), 1..=63))
}
