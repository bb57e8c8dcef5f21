//! The attributes of JavaScript's [`URL` class](https://url.spec.whatwg.org/#url-class).
//!
//! Every value is a string, and an absent component is an empty one. The setters take what they can
//! of a value, and return `Err(())` where a script would see no effect.
//!
//! ```
//! use url::{Url, quirks};
//!
//! let mut url = Url::parse("https://example.com/?q=1")?;
//! assert_eq!(quirks::set_host(&mut url, "example.org:8443/ignored"), Ok(()));
//! assert_eq!((quirks::host(&url), quirks::search(&url)), ("example.org:8443", "?q=1"));
//! assert_eq!(quirks::domain_to_ascii("Bücher.example"), "xn--bcher-kva.example");
//! # Ok::<(), url::ParseError>(())
//! ```

use alloc::borrow::Cow;
use alloc::string::String;

use urlcodec::ErrorKind;
use urlcodec::url::quirks;

use crate::error::expect_within_limit;
#[cfg(feature = "expose_internals")]
pub use crate::internals::{InternalComponents, internal_components};
use crate::{Host, ParseError, Url, input};

/// The ASCII form of a domain; empty if it is invalid or an IP address.
pub fn domain_to_ascii(domain: &str) -> String {
    match Host::parse(domain) {
        Ok(Host::Domain(ascii)) => ascii,
        Ok(Host::Ipv4(_) | Host::Ipv6(_)) | Err(_) => String::new(),
    }
}

/// The Unicode form of a domain; empty if it is invalid or an IP address.
pub fn domain_to_unicode(domain: &str) -> String {
    let ascii = domain_to_ascii(domain);
    if ascii.is_empty() {
        return ascii;
    }
    match urlcodec::idna::to_unicode_lossy(&ascii) {
        Cow::Borrowed(_) => ascii,
        Cow::Owned(unicode) => unicode,
    }
}

/// The origin, or `null`.
pub fn origin(url: &Url) -> String {
    url.origin().ascii_serialization()
}

/// The whole URL.
#[inline]
pub fn href(url: &Url) -> &str {
    quirks::href(&url.inner)
}

/// The scheme and its colon.
#[inline]
pub fn protocol(url: &Url) -> &str {
    quirks::protocol(&url.inner)
}

/// The username.
#[inline]
pub fn username(url: &Url) -> &str {
    quirks::username(&url.inner)
}

/// The password.
#[inline]
pub fn password(url: &Url) -> &str {
    quirks::password(&url.inner)
}

/// The host, and the port if there is one.
#[inline]
pub fn host(url: &Url) -> &str {
    quirks::host(&url.inner)
}

/// The host without the port.
#[inline]
pub fn hostname(url: &Url) -> &str {
    quirks::hostname(&url.inner)
}

/// The port.
#[inline]
pub fn port(url: &Url) -> &str {
    quirks::port(&url.inner)
}

/// The path.
#[inline]
pub fn pathname(url: &Url) -> &str {
    quirks::pathname(&url.inner)
}

/// The query with its `?`, unless it is empty.
#[inline]
pub fn search(url: &Url) -> &str {
    quirks::search(&url.inner)
}

/// The fragment with its `#`, unless it is empty.
#[inline]
pub fn hash(url: &Url) -> &str {
    quirks::hash(&url.inner)
}

/// Replaces the whole URL, or fails as [`Url::parse`] does.
pub fn set_href(url: &mut Url, value: &str) -> Result<(), ParseError> {
    Url::parse(value).map(|parsed| *url = parsed)
}

/// As [`Url::set_scheme`], with what stands before the first colon.
pub fn set_protocol(url: &mut Url, new_protocol: &str) -> Result<(), ()> {
    url.set_scheme(input::split_at_first(':', new_protocol).0)
}

/// As [`Url::set_username`].
#[inline]
pub fn set_username(url: &mut Url, new_username: &str) -> Result<(), ()> {
    url.set_username(new_username)
}

/// As [`Url::set_password`].
#[inline]
pub fn set_password(url: &mut Url, new_password: &str) -> Result<(), ()> {
    url.set_password(Some(new_password))
}

/// Sets the host, and the port if the value has a valid one. A path, query or fragment is ignored.
pub fn set_host(url: &mut Url, new_host: &str) -> Result<(), ()> {
    if url.cannot_be_a_base() {
        return Err(());
    }
    match quirks::set_host(&mut url.inner, new_host) {
        // The host before a bad port has been set.
        Err(error) if error.kind() == ErrorKind::InvalidPort => Ok(()),
        result => result.map_err(drop),
    }
}

/// Sets the host, and fails if the value has a port. A path, query or fragment is ignored.
pub fn set_hostname(url: &mut Url, new_hostname: &str) -> Result<(), ()> {
    if url.cannot_be_a_base() {
        return Err(());
    }
    quirks::set_hostname(&mut url.inner, new_hostname).map_err(drop)
}

/// Sets the port to the digits that the value starts with; an empty value removes it.
pub fn set_port(url: &mut Url, new_port: &str) -> Result<(), ()> {
    if !url.has_host() {
        return Err(());
    }
    quirks::set_port(&mut url.inner, new_port).map_err(drop)
}

/// Sets the path, unless the URL [cannot be a base](Url::cannot_be_a_base).
pub fn set_pathname(url: &mut Url, new_pathname: &str) {
    if !url.cannot_be_a_base() {
        expect_within_limit(quirks::set_pathname(&mut url.inner, new_pathname));
    }
}

/// Sets the query, with or without its `?`; an empty value removes it.
#[inline]
pub fn set_search(url: &mut Url, new_search: &str) {
    expect_within_limit(quirks::set_search(&mut url.inner, new_search));
}

/// Sets the fragment, with or without its `#`; an empty value removes it.
#[inline]
pub fn set_hash(url: &mut Url, new_hash: &str) {
    expect_within_limit(quirks::set_hash(&mut url.inner, new_hash));
}
