//! Where the components of a [`Url`] are in its text.

use crate::url::Url;

/// Indices into [`Url::as_str`], from [`Url::offsets`].
///
/// ```text
/// https://user:secret@example.com:8080/a/b?q=1#top
///      |      |       |          |    |   |   `query_end
///      |      |       |          |    |   `path_end
///      |      |       |          |    `path_start
///      |      |       |          `host_end
///      |      |       `host_start
///      |      `username_end
///      `scheme_end
/// ```
///
/// They never decrease from one field to the next. An absent component is an empty range where it
/// would stand: with no authority, the username and the host stand right after the scheme's colon.
///
/// ```
/// let at = urlcodec::url::Url::parse("mailto:me@example.com")?.offsets();
/// assert_eq!((at.scheme_end, at.host_start, at.host_end, at.path_start), (6, 7, 7, 7));
/// # Ok::<(), urlcodec::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Offsets {
    /// At the colon after the scheme.
    pub scheme_end: usize,
    /// At the `:` or `@` after the username, if there are credentials.
    pub username_end: usize,
    /// After the credentials and their `@`.
    pub host_start: usize,
    /// At the colon before the port, if there is one.
    pub host_end: usize,
    /// After the port, or after the `/.` that keeps a path such as `//a` from reading as a host.
    pub path_start: usize,
    /// At the `?`, if there is a query.
    pub path_end: usize,
    /// At the `#`, if there is a fragment.
    pub query_end: usize,
}

impl Url {
    /// Where the components start and end, to take several of them as one slice.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let url = Url::parse("https://me@example.com:8443/a?q=1#top")?;
    /// let at = url.offsets();
    /// assert_eq!(&url.as_str()[at.host_start..at.path_start], "example.com:8443");
    /// assert_eq!(&url.as_str()[..at.path_end], "https://me@example.com:8443/a");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[doc(alias = "Position", alias = "components")]
    #[inline]
    #[must_use]
    pub fn offsets(&self) -> Offsets {
        let layout = &self.layout;
        Offsets {
            scheme_end: layout.scheme_end as usize,
            username_end: layout.username_end as usize,
            host_start: layout.host_start as usize,
            host_end: layout.host_end as usize,
            path_start: layout.path_start as usize,
            path_end: layout.path_end as usize,
            query_end: layout.query_end as usize,
        }
    }
}
