//! A URI reference and its parts.

use core::fmt;
use core::ops::Range;

use super::Segments;
use crate::Error;
use crate::input::{self, Source};
use crate::invariant::DebugExpect;
use crate::syntax::port::parse_port;

/// A valid [URI reference]: a URI such as `https://example.com/`, or a relative one such as `../a`.
///
/// It borrows its text and gives each part as written: nothing is decoded, lower-cased or removed,
/// and an absent part (`None`) differs from an empty one (`Some("")`). Comparison is by text; to
/// compare by meaning, [normalise](Self::normalize_into) first. `Debug` hides the password.
///
/// ```
/// use urlcodec::uri::Uri;
///
/// let uri = Uri::parse("https://example.com:443/k/../x?q=a%20b#")?;
/// assert_eq!(uri.scheme(), Some("https"));
/// assert_eq!(uri.userinfo(), None);
/// assert_eq!(uri.host(), Some("example.com"));
/// assert_eq!(uri.port(), Some("443"));
/// assert!(uri.segments().eq(["k", "..", "x"]));
/// assert_eq!(uri.query(), Some("q=a%20b"));
/// assert_eq!(uri.fragment(), Some(""));
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// [URI reference]: https://www.rfc-editor.org/rfc/rfc3986#section-4.1
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uri<'a> {
    pub(super) text: &'a str,
    pub(super) bounds: Bounds,
}

/// Where the parts meet. An absent part takes no room, so its bounds coincide.
///
/// ```text
/// https://user@example.com:443/search?q=1#top
///       |      |          |   |      |   '- query_end
///       |      |          |   |      '- path_end
///       |      |          |   '- path_start
///       |      |          '- host_end
///       |      '- host_start
///       '- after_scheme
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Bounds {
    pub(super) after_scheme: usize,
    pub(super) host_start: usize,
    pub(super) host_end: usize,
    pub(super) path_start: usize,
    pub(super) path_end: usize,
    pub(super) query_end: usize,
}

impl<'a> Uri<'a> {
    /// The whole text.
    #[inline]
    #[must_use]
    pub const fn as_str(&self) -> &'a str {
        self.text
    }

    /// The scheme, without its `:`. A relative reference has none.
    #[inline]
    #[must_use]
    pub fn scheme(&self) -> Option<&'a str> {
        self.text.get(..self.bounds.after_scheme.checked_sub(1)?)
    }

    /// The userinfo, host and port together, without the `//`.
    #[inline]
    #[must_use]
    pub fn authority(&self) -> Option<&'a str> {
        self.text.get(self.bounds.after_scheme + 2..self.bounds.path_start)
    }

    /// The userinfo, without its `@`.
    #[inline]
    #[must_use]
    pub fn userinfo(&self) -> Option<&'a str> {
        self.text.get(self.bounds.after_scheme + 2..self.bounds.host_start.checked_sub(1)?)
    }

    /// The host, with its brackets if it is an IP literal. `file:///a` has an empty one.
    #[inline]
    #[must_use]
    pub fn host(&self) -> Option<&'a str> {
        self.authority().and(self.text.get(self.bounds.host_start..self.bounds.host_end))
    }

    /// The port, without its `:`: any number of digits, or none.
    #[inline]
    #[must_use]
    pub fn port(&self) -> Option<&'a str> {
        self.text.get(self.bounds.host_end + 1..self.bounds.path_start)
    }

    /// The port as a number, unless it is absent or empty.
    ///
    /// ```
    /// use urlcodec::uri::Uri;
    ///
    /// assert_eq!(Uri::parse("http://example.com:080/")?.port_number(), Ok(Some(80)));
    /// assert!(Uri::parse("http://example.com:65536/")?.port_number().is_err());
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidPort`](crate::ErrorKind::InvalidPort) if it is above 65535, which the
    /// grammar allows.
    pub fn port_number(&self) -> Result<Option<u16>, Error> {
        port_number(self.text, self.bounds.host_end + 1..self.bounds.path_start)
    }

    /// The path, which every reference has, though it may be empty.
    #[inline]
    #[must_use]
    pub fn path(&self) -> &'a str {
        self.text
            .get(self.bounds.path_start..self.bounds.path_end)
            .debug_expect("the bounds are in the text")
    }

    /// The segments of the path, still encoded. An empty path has none, `/` has one empty segment,
    /// and `/a/` and `a/` both have `a` and an empty one.
    ///
    /// To make file names of them, use [`safe_segments_into`](super::safe_segments_into).
    ///
    /// ```
    /// assert!(urlcodec::uri::Uri::parse("/a/b%20c/")?.segments().eq(["a", "b%20c", ""]));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn segments(&self) -> Segments<'a> {
        Segments::of(self.path())
    }

    /// The query, without its `?`.
    #[inline]
    #[must_use]
    pub fn query(&self) -> Option<&'a str> {
        self.text.get(self.bounds.path_end + 1..self.bounds.query_end)
    }

    /// The fragment, without its `#`.
    #[inline]
    #[must_use]
    pub fn fragment(&self) -> Option<&'a str> {
        self.text.get(self.bounds.query_end + 1..)
    }

    /// Whether the path starts at a root.
    pub(super) fn is_rooted(&self) -> bool {
        matches!(self.path().as_bytes(), [b'/', ..])
    }

    /// The text before the password, and the text after it.
    fn around_password(&self) -> Option<(&'a str, &'a str)> {
        let colon = self.userinfo()?.bytes().position(|byte| byte == b':')?;
        let before = self.text.get(..=self.bounds.after_scheme + 2 + colon)?;
        Some((before, self.text.get(self.bounds.host_start - 1..)?))
    }
}

/// The value of the digits at `place` in `text`, if there are any.
pub(super) fn port_number(text: &str, place: Range<usize>) -> Result<Option<u16>, Error> {
    let start = place.start;
    let Some(digits @ [_, ..]) = text.as_bytes().get(place) else { return Ok(None) };
    parse_port(digits).map(Some).map_err(|error| error.shifted(start))
}

impl AsRef<str> for Uri<'_> {
    fn as_ref(&self) -> &str {
        self.text
    }
}

impl input::Sealed for Uri<'_> {
    #[inline]
    fn source(&self) -> Source<'_> {
        Source::Text(self.text)
    }
}

/// The whole text, password included. For a log, there is [`redact`](super::redact).
impl fmt::Display for Uri<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text)
    }
}

impl fmt::Debug for Uri<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.around_password() {
            Some((before, after)) => write!(f, "Uri(\"{before}***{after}\")"),
            None => write!(f, "Uri(\"{}\")", self.text),
        }
    }
}
