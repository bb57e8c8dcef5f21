//! The [origin](https://url.spec.whatwg.org/#origin) of a URL.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use super::scheme::Scheme;
use super::{Host, Url};

/// What a browser's same-origin policy compares. `Display` writes it as the `Origin` header does.
///
/// `==` is the same-origin check. Like a NaN, an opaque origin equals nothing, so two `data:` or
/// `file:` URLs never pass it. A [`TupleOrigin`] can be the key of a map.
///
/// ```
/// use urlcodec::url::Url;
///
/// let page = Url::parse("https://example.com/a")?;
/// assert_eq!(page.origin(), Url::parse("blob:https://EXAMPLE.com:443/b")?.origin());
/// assert_eq!(page.origin().to_string(), "https://example.com");
///
/// let file = Url::parse("file:///etc/hosts")?;
/// assert_ne!(file.origin(), file.origin());
/// assert_eq!(file.origin().to_string(), "null");
/// # Ok::<(), urlcodec::Error>(())
/// ```
#[derive(Clone, Debug)]
pub enum Origin {
    /// The origin of a URL that shares it with no other.
    Opaque,
    /// The origin of an `http`, `https`, `ws`, `wss` or `ftp` URL.
    Tuple(TupleOrigin),
}

/// A scheme, a host and a port.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TupleOrigin {
    scheme: String,
    host: Host,
    port: u16,
}

impl Url {
    /// The origin. A `blob:` URL has that of the `http` or `https` URL inside it, and a `file:` URL
    /// has an opaque one.
    #[must_use]
    pub fn origin(&self) -> Origin {
        let tuple = if self.scheme() == "blob" {
            let inner = Self::parse(self.path()).ok();
            inner
                .filter(|inner| matches!(inner.layout.scheme, Scheme::Http | Scheme::Https))
                .and_then(|inner| TupleOrigin::of(&inner))
        } else {
            TupleOrigin::of(self)
        };
        tuple.map_or(Origin::Opaque, Origin::Tuple)
    }
}

impl Origin {
    /// Whether this is not an opaque origin.
    #[must_use]
    pub fn is_tuple(&self) -> bool {
        matches!(self, Self::Tuple(_))
    }

    /// The same as `to_string`: `https://example.com:8443`, or `null` for an opaque origin.
    #[must_use]
    pub fn ascii_serialization(&self) -> String {
        self.to_string()
    }
}

impl TupleOrigin {
    fn of(url: &Url) -> Option<Self> {
        // The schemes with a default port are the ones with a tuple origin.
        let default_port = url.layout.scheme.default_port()?;
        let port = url.port().unwrap_or(default_port);
        Some(Self { scheme: url.scheme().into(), host: url.host()?.to_owned(), port })
    }

    /// The scheme, without its colon.
    #[must_use]
    pub fn scheme(&self) -> &str {
        &self.scheme
    }

    /// The host.
    #[must_use]
    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The port, even if it is the scheme's default.
    #[must_use]
    pub fn port(&self) -> u16 {
        self.port
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Tuple(this), Self::Tuple(other)) if this == other)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Opaque => f.pad("null"),
            Self::Tuple(tuple) => tuple.fmt(f),
        }
    }
}

impl fmt::Display for TupleOrigin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scheme, host, port } = self;
        f.pad(&if Scheme::of(scheme).default_port() == Some(*port) {
            format!("{scheme}://{host}")
        } else {
            format!("{scheme}://{host}:{port}")
        })
    }
}
