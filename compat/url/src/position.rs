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
    /// The index of `position` in the URL's text.
    #[inline(always)] // Callers name a constant position, which leaves one arm.
    pub(crate) fn offset(&self, position: Position) -> usize {
        let start = |component: &str| component.as_ptr().addr() - self.as_str().as_ptr().addr();
        let end = |component: &str| start(component) + component.len();
        let url_end = self.as_str().len();
        let authority_start =
            || self.scheme().len() + if self.has_authority() { "://".len() } else { ":".len() };
        let username_end = || authority_start() + self.username().len();
        let host_start = || self.host_str().map_or_else(authority_start, start);
        let host_end = || self.host_str().map_or_else(authority_start, end);

        match position {
            Position::BeforeScheme => 0,
            Position::AfterScheme => self.scheme().len(),
            Position::BeforeUsername => authority_start(),
            Position::AfterUsername => username_end(),
            Position::BeforePassword => self.password().map_or_else(username_end, start),
            Position::AfterPassword => self.password().map_or_else(host_start, end),
            Position::BeforeHost => host_start(),
            Position::AfterHost => host_end(),
            Position::BeforePort => host_end() + usize::from(self.port().is_some()),
            Position::AfterPort if self.has_authority() => start(self.path()),
            Position::AfterPort => authority_start(),
            Position::BeforePath => start(self.path()),
            Position::AfterPath => end(self.path()),
            Position::BeforeQuery => self.query().map_or_else(|| end(self.path()), start),
            Position::AfterQuery => self.fragment().map_or(url_end, |text| start(text) - "#".len()),
            Position::BeforeFragment => self.fragment().map_or(url_end, start),
            Position::AfterFragment => url_end,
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
