//! The faults in a URL's text that the parser repairs or lets pass.

mod scan;

use core::fmt;

pub(crate) use scan::report_all;

/// A fault that does not stop the parser: one of the URL Standard's
/// [validation errors](https://url.spec.whatwg.org/#validation-error).
///
/// ```
/// use std::cell::RefCell;
/// use url::{SyntaxViolation, Url};
///
/// let found = RefCell::new(Vec::new());
/// let record = |violation| found.borrow_mut().push(violation);
/// Url::options().syntax_violation_callback(Some(&record)).parse(r"https://example.com\100%")?;
/// assert_eq!(found.take(), [SyntaxViolation::Backslash, SyntaxViolation::PercentDecode]);
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxViolation {
    /// A `\` was read as `/`.
    Backslash,
    /// The text starts or ends with a control character or a space.
    C0SpaceIgnored,
    /// The authority has an `@`.
    EmbeddedCredentials,
    /// The slashes before the authority are not `//`.
    ExpectedDoubleSlash,
    /// No `//` follows `file:`.
    ExpectedFileDoubleSlash,
    /// A `file:` URL has a drive letter, and a host or a base.
    FileWithHostAndWindowsDrive,
    /// A character should have been percent-encoded.
    NonUrlCodePoint,
    /// The fragment has a NUL.
    NullInFragment,
    /// A `%` is not followed by two hex digits.
    PercentDecode,
    /// A tab or newline inside the text was dropped.
    TabOrNewlineIgnored,
    /// The authority has one more `@`.
    UnencodedAtSign,
}

impl SyntaxViolation {
    /// The message that `Display` writes.
    pub fn description(&self) -> &'static str {
        // Programs compare these messages, so they are the url crate's, byte for byte.
        match self {
            Self::Backslash => "backslash",
            Self::C0SpaceIgnored => {
                "leading or trailing control or space character are ignored in URLs"
            }
            Self::EmbeddedCredentials => {
                "embedding authentication information (username or password) in an URL is not \
                 recommended"
            }
            Self::ExpectedDoubleSlash => "expected //",
            Self::ExpectedFileDoubleSlash => "expected // after file:",
            Self::FileWithHostAndWindowsDrive => "file: with host and Windows drive letter",
            Self::NonUrlCodePoint => "non-URL code point",
            Self::NullInFragment => "NULL characters are ignored in URL fragment identifiers",
            Self::PercentDecode => "expected 2 hex digits after %",
            Self::TabOrNewlineIgnored => "tabs or newlines are ignored in URLs",
            Self::UnencodedAtSign => "unencoded @ sign in username or password",
        }
    }
}

impl fmt::Display for SyntaxViolation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description())
    }
}
