//! The offsets that the url crate keeps in a `Url`, worked out from ours.

use crate::Url;

/// Where the components of a URL are in its text; see [`internal_components`].
#[derive(Clone, Copy)]
pub struct InternalComponents {
    /// The index of the scheme's `:`.
    pub scheme_end: u32,
    /// The index after the username.
    pub username_end: u32,
    /// The index of the host.
    pub host_start: u32,
    /// The index after the host.
    pub host_end: u32,
    /// The port, unless it is absent or the scheme's default.
    pub port: Option<u16>,
    /// The index of the path.
    pub path_start: u32,
    /// The index of the query's `?`.
    pub query_start: Option<u32>,
    /// The index of the fragment's `#`.
    pub fragment_start: Option<u32>,
}

/// The offsets of the components of `url`.
///
/// ```
/// # #[cfg(feature = "expose_internals")] {
/// let url = url::Url::parse("https://example.com/a?q").unwrap();
/// let components = url::quirks::internal_components(&url);
/// assert_eq!((components.path_start, components.query_start), (19, Some(21)));
/// # }
/// ```
#[inline]
pub fn internal_components(url: &Url) -> InternalComponents {
    let at = url.inner.offsets();
    // The casts lose nothing, since a URL holds at most `u32::MAX` bytes.
    InternalComponents {
        scheme_end: at.scheme_end as u32,
        username_end: at.username_end as u32,
        host_start: at.host_start as u32,
        host_end: at.host_end as u32,
        port: url.port(),
        path_start: at.path_start as u32,
        query_start: (at.path_end < at.query_end).then_some(at.path_end as u32),
        fragment_start: (at.query_end < url.as_str().len()).then_some(at.query_end as u32),
    }
}
