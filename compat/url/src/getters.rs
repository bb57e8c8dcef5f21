//! Reading the components of a [`Url`].

use core::str::Split;

use urlcodec::url::Host as InnerHost;

use crate::{Host, Url};

/// # Components
///
/// Text is returned as it stands in the URL: ASCII, and still percent-encoded.
///
/// ```
/// let url = url::Url::parse("https://me:secret@example.com:8443/a%20b/c?q=1#top")?;
/// assert_eq!((url.scheme(), url.authority()), ("https", "me:secret@example.com:8443"));
/// assert_eq!((url.username(), url.password()), ("me", Some("secret")));
/// assert_eq!((url.host_str(), url.port()), (Some("example.com"), Some(8443)));
/// assert!(url.path_segments().unwrap().eq(["a%20b", "c"]));
/// assert_eq!((url.query(), url.fragment()), (Some("q=1"), Some("top")));
/// # Ok::<(), url::ParseError>(())
/// ```
impl Url {
    /// The scheme, in lower case and without its colon.
    #[inline]
    pub fn scheme(&self) -> &str {
        self.inner.scheme()
    }

    /// Whether the scheme is `http`, `https`, `ws`, `wss`, `ftp` or `file`.
    #[inline]
    pub fn is_special(&self) -> bool {
        self.inner.is_special()
    }

    /// Whether `//` follows the scheme.
    #[inline]
    pub fn has_authority(&self) -> bool {
        self.inner.has_authority()
    }

    /// All between `//` and the path; empty if there is no `//`.
    #[inline]
    pub fn authority(&self) -> &str {
        self.inner.authority()
    }

    /// Whether no `/` follows the scheme, as in `mailto:me@example.com`. The path of such a URL is
    /// opaque: it has no segments for a link to be relative to.
    #[inline]
    pub fn cannot_be_a_base(&self) -> bool {
        self.inner.cannot_be_a_base()
    }

    /// The username, which is empty if there is none.
    #[inline]
    pub fn username(&self) -> &str {
        self.inner.username()
    }

    /// The password. An empty one counts as none.
    #[inline]
    pub fn password(&self) -> Option<&str> {
        self.inner.password()
    }

    /// Whether there is a host that is not empty.
    #[inline]
    pub fn has_host(&self) -> bool {
        self.inner.has_host()
    }

    /// The host as it is written, with brackets around an IPv6 address.
    #[inline]
    pub fn host_str(&self) -> Option<&str> {
        self.inner.host_str()
    }

    /// The host as a name or an IP address.
    #[inline]
    pub fn host(&self) -> Option<Host<&str>> {
        match self.inner.host() {
            Some(InnerHost::Domain(name)) => Some(Host::Domain(name)),
            Some(InnerHost::Ipv4(address)) => Some(Host::Ipv4(address)),
            Some(InnerHost::Ipv6(address)) => Some(Host::Ipv6(address)),
            None => None,
        }
    }

    /// The host, unless it is an IP address.
    #[inline]
    pub fn domain(&self) -> Option<&str> {
        self.inner.domain()
    }

    /// The port, unless it is absent or the scheme's default.
    #[inline]
    pub fn port(&self) -> Option<u16> {
        self.inner.port()
    }

    /// The port, or else the default of `http`, `https`, `ws`, `wss` or `ftp`.
    #[inline]
    pub fn port_or_known_default(&self) -> Option<u16> {
        self.inner.port_or_known_default()
    }

    /// The path.
    #[inline]
    pub fn path(&self) -> &str {
        self.inner.path()
    }

    /// The segments of the path, or `None` if it does not start with `/`.
    #[inline]
    pub fn path_segments(&self) -> Option<Split<'_, char>> {
        self.inner.path_segments()
    }

    /// The query, without its `?`.
    #[inline]
    pub fn query(&self) -> Option<&str> {
        self.inner.query()
    }

    /// The fragment, without its `#`.
    #[inline]
    pub fn fragment(&self) -> Option<&str> {
        self.inner.fragment()
    }
}
