//! Slicing a [`Url`] between its components.

use core::ops::{Index, Range, RangeFrom, RangeFull, RangeTo};

use crate::Url;

/// A place in a URL, for a range that slices it.
///
/// A component's `Before` and `After` leave out its delimiters. Those of an absent component stand
/// where it would.
///
/// ```
/// use url::{Position, Url};
///
/// let url = Url::parse("https://example.com:8443/a?q=1#top")?;
/// assert_eq!(&url[Position::BeforeHost..Position::AfterPort], "example.com:8443");
/// assert_eq!(&url[Position::BeforePath..Position::AfterQuery], "/a?q=1");
/// assert_eq!(&url[Position::AfterQuery..], "#top");
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Position {
    /// The start of the URL.
    BeforeScheme,
    /// Before the scheme's `:`.
    AfterScheme,
    /// After `://`, or after the scheme's `:` if there is no authority.
    BeforeUsername,
    /// Before the password's `:`, or else before the `@`.
    AfterUsername,
    /// After the password's `:`.
    BeforePassword,
    /// Before the `@`; but after it if there is a username and no password.
    AfterPassword,
    /// After the `@`.
    BeforeHost,
    /// Before the port's `:`.
    AfterHost,
    /// After the port's `:`.
    BeforePort,
    /// The end of the authority.
    AfterPort,
    /// The start of the path.
    BeforePath,
    /// Before the `?`.
    AfterPath,
    /// After the `?`.
    BeforeQuery,
    /// Before the `#`.
    AfterQuery,
    /// After the `#`.
    BeforeFragment,
    /// The end of the URL.
    AfterFragment,
}

impl Url {
    /// The index of `position` in the URL's text. Inlined, the match is decided at compile time.
    #[inline(always)]
    pub(crate) fn offset(&self, position: Position) -> usize {
        let at = self.inner.offsets();
        let has_password = at.host_start - at.username_end > "@".len();

        match position {
            Position::BeforeScheme => 0,
            Position::AfterScheme => at.scheme_end,
            Position::BeforeUsername if self.has_authority() => at.scheme_end + "://".len(),
            Position::BeforeUsername => at.host_start,
            Position::AfterUsername => at.username_end,
            Position::BeforePassword => at.username_end + usize::from(has_password),
            Position::AfterPassword => at.host_start - usize::from(has_password),
            Position::BeforeHost => at.host_start,
            Position::AfterHost => at.host_end,
            Position::BeforePort => at.host_end + usize::from(self.port().is_some()),
            Position::AfterPort if self.has_authority() => at.path_start,
            Position::AfterPort => at.host_end,
            Position::BeforePath => at.path_start,
            Position::AfterPath => at.path_end,
            Position::BeforeQuery => at.query_end.min(at.path_end + "?".len()),
            Position::AfterQuery => at.query_end,
            Position::BeforeFragment => self.as_str().len().min(at.query_end + "#".len()),
            Position::AfterFragment => self.as_str().len(),
        }
    }
}

impl Index<Range<Position>> for Url {
    type Output = str;

    #[inline]
    fn index(&self, range: Range<Position>) -> &str {
        &self.as_str()[self.offset(range.start)..self.offset(range.end)]
    }
}

impl Index<RangeFrom<Position>> for Url {
    type Output = str;

    #[inline]
    fn index(&self, range: RangeFrom<Position>) -> &str {
        &self.as_str()[self.offset(range.start)..]
    }
}

impl Index<RangeTo<Position>> for Url {
    type Output = str;

    #[inline]
    fn index(&self, range: RangeTo<Position>) -> &str {
        &self.as_str()[..self.offset(range.end)]
    }
}

impl Index<RangeFull> for Url {
    type Output = str;

    #[inline]
    fn index(&self, _: RangeFull) -> &str {
        self.as_str()
    }
}
