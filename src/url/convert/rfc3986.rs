//! A [`Url`] for readers that hold to RFC 3986.

use alloc::string::String;

use crate::class;
use crate::kernel::Escaping;
use crate::percent::escape_around_escapes;
use crate::url::Url;

/// Up to the fragment, a URL differs from a URI only in characters that are no delimiters there.
/// `[` and `]` are the exception, and an IPv6 host is copied without this.
static OUTSIDE_GRAMMAR: Escaping = Escaping::outside(class::QUERY);

impl Url {
    /// The URL as a valid RFC 3986 URI, for stricter parsers such as [`Uri`](crate::uri::Uri).
    ///
    /// The standard lets through characters that the RFC does not, among them `|`, `[`, a second
    /// `#` and a stray `%`. Those are escaped, so each part still decodes to the same bytes.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let url = Url::parse("http://[::1]/a|b?c[]=100%&d=%41#e#f")?;
    /// assert_eq!(url.to_rfc3986(), "http://[::1]/a%7Cb?c%5B%5D=100%25&d=%41#e%23f");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn to_rfc3986(&self) -> String {
        let mut out = String::with_capacity(self.text.len());
        let write = |text, out: &mut String| escape_around_escapes(&OUTSIDE_GRAMMAR, text, out);
        write(self.slice(0..self.layout.host_start), &mut out);
        match self.host_str().unwrap_or_default() {
            ipv6 if ipv6.starts_with('[') => out.push_str(ipv6),
            name => write(name, &mut out),
        }
        write(self.slice(self.layout.host_end..self.layout.query_end), &mut out);
        if let Some(fragment) = self.fragment() {
            out.push('#');
            write(fragment, &mut out);
        }
        out
    }
}
