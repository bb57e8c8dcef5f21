//! The [origin](https://url.spec.whatwg.org/#origin) of a URL.

use alloc::string::String;
use core::fmt::Write;
use core::sync::atomic::{AtomicUsize, Ordering};

use crate::{Host, Url};

/// What a browser's same-origin policy compares.
///
/// ```
/// use url::Url;
///
/// let page = Url::parse("https://example.com/a")?;
/// assert_eq!(page.origin(), Url::parse("https://example.com:443/b")?.origin());
///
/// let file = Url::parse("file:///etc/hosts")?;
/// assert_ne!(file.origin(), file.origin());
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// An origin that equals only its own clones.
    Opaque(OpaqueOrigin),
    /// A scheme, a host and a port.
    Tuple(String, Host<String>, u16),
}

/// The identity of an opaque origin; see [`Origin::new_opaque`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpaqueOrigin(usize);

impl Url {
    /// The origin: a tuple for `http`, `https`, `ws`, `wss` and `ftp`, and for a `blob:` URL that
    /// holds an `http` or `https` one. Every other URL gets a new opaque origin from each call.
    #[inline]
    pub fn origin(&self) -> Origin {
        // A `file:` URL is special too, but never has a port.
        match (self.port_or_known_default().filter(|_| self.is_special()), self.host()) {
            (Some(port), Some(host)) => Origin::Tuple(self.scheme().into(), host.to_owned(), port),
            _ if self.scheme() == "blob" => self.blob_origin(),
            _ => Origin::new_opaque(),
        }
    }

    fn blob_origin(&self) -> Origin {
        match Self::parse(self.path()) {
            Ok(held) if matches!(held.scheme(), "http" | "https") => held.origin(),
            _ => Origin::new_opaque(),
        }
    }
}

impl Origin {
    /// An origin that differs from every other.
    ///
    /// ```
    /// use url::Origin;
    ///
    /// let origin = Origin::new_opaque();
    /// assert_eq!(origin, origin.clone());
    /// assert_ne!(origin, Origin::new_opaque());
    /// ```
    #[inline]
    pub fn new_opaque() -> Self {
        static NEXT_ID: AtomicUsize = AtomicUsize::new(0);
        Self::Opaque(OpaqueOrigin(NEXT_ID.fetch_add(1, Ordering::Relaxed)))
    }

    /// Whether this is not an opaque origin.
    pub fn is_tuple(&self) -> bool {
        matches!(self, Self::Tuple(..))
    }

    /// The origin as the `Origin` header has it, which is `null` for an opaque one.
    ///
    /// ```
    /// let origin = url::Url::parse("https://bücher.example:8443/a")?.origin();
    /// assert_eq!(origin.ascii_serialization(), "https://xn--bcher-kva.example:8443");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    pub fn ascii_serialization(&self) -> String {
        match self {
            Self::Opaque(_) => "null".into(),
            Self::Tuple(scheme, host, port) => serialize(scheme, host, *port),
        }
    }

    /// As [`ascii_serialization`](Self::ascii_serialization), with a domain in its Unicode form.
    ///
    /// ```
    /// let origin = url::Url::parse("https://xn--bcher-kva.example/a")?.origin();
    /// assert_eq!(origin.unicode_serialization(), "https://bücher.example");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    pub fn unicode_serialization(&self) -> String {
        let Self::Tuple(scheme, Host::Domain(domain), port) = self else {
            return self.ascii_serialization();
        };
        // The idna crate marks what is wrong with an invalid domain with U+FFFD.
        let unicode = urlcodec::idna::to_unicode(domain)
            .unwrap_or_else(|_| idna::domain_to_unicode(domain).0.into());
        serialize(scheme, &Host::Domain(unicode), *port)
    }
}

fn serialize(scheme: &str, host: &Host<impl AsRef<str>>, port: u16) -> String {
    const TYPICAL_LEN: usize = 64;
    const INFALLIBLE: &str = "a `String` accepts all text";

    let mut text = String::with_capacity(TYPICAL_LEN);
    text.push_str(scheme);
    text.push_str("://");
    match host {
        Host::Domain(name) => text.push_str(name.as_ref()),
        address => write!(text, "{address}").expect(INFALLIBLE),
    }
    if !matches!((scheme, port), ("http" | "ws", 80) | ("https" | "wss", 443) | ("ftp", 21)) {
        write!(text, ":{port}").expect(INFALLIBLE);
    }
    text
}
