//! A drop-in replacement for the `url` crate, built on [`urlcodec`].
//!
//! Name it under `[patch.crates-io]`, and every crate in the build that uses `url` uses this one.
//! `docs/migrating.md` in the repository has the steps, and lists the results that differ.
//!
//! ```
//! use url::Url;
//!
//! let mut url = Url::parse("https://münchen.de/api/")?.join("search")?;
//! url.query_pairs_mut().append_pair("q", "a&b c");
//! assert_eq!(url.as_str(), "https://xn--mnchen-3ya.de/api/search?q=a%26b+c");
//! # Ok::<(), url::ParseError>(())
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | file paths and `Url::socket_addrs`; without it the crate needs only `alloc` |
//! | `serde` | `Serialize` and `Deserialize` for [`Url`] and [`Host`] |
//! | `expose_internals` | `quirks::internal_components` |
//! | `debugger_visualizer` | a Natvis view of [`Url`] for the Windows debuggers |

#![no_std]
#![cfg_attr(feature = "debugger_visualizer", debugger_visualizer(natvis_file = "../url.natvis"))]
#![expect(clippy::result_unit_err, reason = "the signatures are the url crate's")]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod error;
#[cfg(all(feature = "std", any(unix, windows, target_os = "wasi", target_os = "hermit")))]
mod file_path;
mod getters;
mod host;
mod input;
#[cfg(any(feature = "serde", feature = "expose_internals"))]
mod internals;
mod options;
mod origin;
mod position;
mod query;
pub mod quirks;
mod relative;
mod segments;
#[cfg(feature = "serde")]
mod serialization;
mod setters;
#[cfg(all(feature = "std", any(unix, windows, target_os = "wasi", target_os = "hermit")))]
mod socket;
mod traits;
mod violation;

use alloc::format;
use alloc::string::String;

use urlcodec::{Error, ErrorKind};

pub use error::ParseError;
pub use form_urlencoded::{self, EncodingOverride};
pub use host::Host;
pub use options::ParseOptions;
pub use origin::{OpaqueOrigin, Origin};
pub use position::Position;
pub use query::UrlQuery;
pub use segments::PathSegmentsMut;
pub use violation::SyntaxViolation;

/// An absolute URL, parsed and normalised as the [URL Standard](https://url.spec.whatwg.org/) says.
///
/// It wraps a [`urlcodec::url::Url`], so converting either way is a move, with no parse or copy.
///
/// ```
/// let url = url::Url::parse("https://example.com/?page=2")?;
/// assert_eq!(url.as_urlcodec().query_value("page").unwrap(), "2");
///
/// let inner = urlcodec::url::Url::from(url);
/// assert_eq!(url::Url::from(inner).query(), Some("page=2"));
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Url {
    inner: urlcodec::url::Url,
}

impl Url {
    /// Parses an absolute URL.
    ///
    /// ```
    /// use url::{ParseError, Url};
    ///
    /// assert_eq!(Url::parse("HTTP://Example.com:80/a/../b c")?.as_str(), "http://example.com/b%20c");
    /// assert_eq!(Url::parse("/b"), Err(ParseError::RelativeUrlWithoutBase));
    /// # Ok::<(), ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the scheme is missing, or the host or the port is invalid.
    #[inline]
    pub fn parse(input: &str) -> Result<Self, ParseError> {
        match urlcodec::url::Url::parse(input) {
            Ok(inner) => Ok(Self { inner }),
            Err(error) => Self::after_refusal(error, input, None),
        }
    }

    /// Parses `input` as a link on the page at this URL. A relative path replaces the last segment,
    /// unless this URL's path ends in `/`.
    ///
    /// ```
    /// let page = url::Url::parse("https://example.com/docs/intro")?;
    /// assert_eq!(page.join("faq#top")?.as_str(), "https://example.com/docs/faq#top");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the host or the port is invalid, or if this URL
    /// [cannot be a base](Self::cannot_be_a_base) and `input` needs one.
    #[inline]
    pub fn join(&self, input: &str) -> Result<Self, ParseError> {
        match self.inner.join(input) {
            Ok(inner) => Ok(Self { inner }),
            Err(error) => Self::after_refusal(error, input, Some(self)),
        }
    }

    /// The url crate's result for a text that urlcodec has refused.
    #[cold]
    fn after_refusal(error: Error, text: &str, base: Option<&Self>) -> Result<Self, ParseError> {
        if error.kind() == ErrorKind::MissingHost && text.as_bytes().contains(&b'@') {
            if let Some(text) = input::without_empty_credentials(text, base) {
                return Self::options().base_url(base).parse(&text);
            }
        }
        Err(ParseError::in_url(error, text, base))
    }

    /// The whole URL.
    #[inline]
    pub fn as_str(&self) -> &str {
        self.inner.as_str()
    }

    /// The whole URL, without a copy.
    #[inline]
    #[deprecated(since = "2.3.0", note = "use Into<String>")]
    pub fn into_string(self) -> String {
        self.into()
    }

    /// The same URL with urlcodec's methods. The url crate has no such method.
    #[inline]
    pub fn as_urlcodec(&self) -> &urlcodec::url::Url {
        &self.inner
    }

    /// For tests: checks that parsing the URL's text gives the same text and components.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), String> {
        fn components(url: &Url) -> impl PartialEq {
            let authority = (url.username(), url.password(), url.host(), url.port());
            (url.as_str(), url.scheme(), authority, url.path(), url.query(), url.fragment())
        }
        match Self::parse(self.as_str()) {
            Ok(again) if components(&again) == components(self) => Ok(()),
            other => Err(format!("the text of {self:?} parses as {other:?}")),
        }
    }
}
