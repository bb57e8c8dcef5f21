//! The attributes of JavaScript's [`URL` class](https://url.spec.whatwg.org/#url-class), result for
//! result: for browsers, runtimes and ports of scripts.
//!
//! Every value is a string, and an absent part is an empty one. The setters drop tabs and newlines,
//! and take what they can of a value: the port `82x` is 82. Where a script would see no effect,
//! they return the reason, which may also be [`ErrorKind::TooLong`]. The URL is then as it was,
//! with the one exception that [`set_host`] describes.
//!
//! ```
//! use urlcodec::url::{Url, quirks};
//!
//! let mut url = Url::parse("https://example.com/?q=1")?;
//! quirks::set_host(&mut url, "example.org:8443/ignored")?;
//! assert_eq!(quirks::host(&url), "example.org:8443");
//! assert_eq!(quirks::search(&url), "?q=1");
//! # Ok::<(), urlcodec::Error>(())
//! ```

use alloc::string::String;

use super::scheme::Scheme;
use super::setters::Authority;
use super::whitespace::{relocate, without_tabs_and_newlines};
use super::{Url, parser, scan};
use crate::class::{self, AsciiSet};
use crate::error::{Error, ErrorKind};

/// The whole URL.
#[must_use]
pub fn href(url: &Url) -> &str {
    url.as_str()
}

/// The origin, or `null`.
#[must_use]
pub fn origin(url: &Url) -> String {
    url.origin().ascii_serialization()
}

/// The scheme and its colon.
#[must_use]
pub fn protocol(url: &Url) -> &str {
    url.slice(0..url.layout.scheme_end + 1)
}

/// The username.
#[must_use]
pub fn username(url: &Url) -> &str {
    url.username()
}

/// The password.
#[must_use]
pub fn password(url: &Url) -> &str {
    url.password().unwrap_or_default()
}

/// The host, and the port if there is one.
#[must_use]
pub fn host(url: &Url) -> &str {
    if url.has_host() { url.slice(url.layout.host_start..url.layout.path_start) } else { "" }
}

/// The host without the port.
#[must_use]
pub fn hostname(url: &Url) -> &str {
    url.host_str().unwrap_or_default()
}

/// The port.
#[must_use]
pub fn port(url: &Url) -> &str {
    url.port_str().unwrap_or_default()
}

/// The path.
#[must_use]
pub fn pathname(url: &Url) -> &str {
    url.path()
}

/// The query with its `?`, unless it is empty.
#[must_use]
pub fn search(url: &Url) -> &str {
    match url.slice(url.layout.path_end..url.layout.query_end) {
        "?" => "",
        search => search,
    }
}

/// The fragment with its `#`, unless it is empty.
#[must_use]
pub fn hash(url: &Url) -> &str {
    match url.slice_from(url.layout.query_end) {
        "#" => "",
        hash => hash,
    }
}

/// Replaces the whole URL.
///
/// # Errors
///
/// As [`Url::parse`]. This is the one setter that throws in a script.
pub fn set_href(url: &mut Url, value: &str) -> Result<(), Error> {
    *url = Url::parse(value)?;
    Ok(())
}

/// Sets the scheme to what stands before the first colon.
///
/// # Errors
///
/// As [`Url::set_scheme`].
pub fn set_protocol(url: &mut Url, value: &str) -> Result<(), Error> {
    let text = without_tabs_and_newlines(value);
    let (scheme, _) = scan::split_before(&const { AsciiSet::of(":") }, &text);
    url.set_scheme(scheme).map_err(|error| relocate(error, value))
}

/// Sets the username. Tabs and newlines are escaped, not dropped.
///
/// # Errors
///
/// As [`Url::set_username`].
pub fn set_username(url: &mut Url, value: &str) -> Result<(), Error> {
    url.set_username(value)
}

/// Sets the password. Tabs and newlines are escaped, not dropped.
///
/// # Errors
///
/// As [`Url::set_password`].
pub fn set_password(url: &mut Url, value: &str) -> Result<(), Error> {
    url.set_password(Some(value))
}

/// Sets the host, and the port if the value has one. A path, query or fragment is passed over.
///
/// # Errors
///
/// As [`Url::set_host`]; or [`ErrorKind::InvalidPort`], **after the host has changed**, since the
/// standard keeps a good host that a bad port follows.
pub fn set_host(url: &mut Url, value: &str) -> Result<(), Error> {
    let text = without_tabs_and_newlines(value);
    set_host_and_port(url, before_path(url, &text)).map_err(|error| relocate(error, value))
}

fn set_host_and_port(url: &mut Url, text: &str) -> Result<(), Error> {
    url.require_segments()?;
    let (host, port) = match parser::split_port(text) {
        (host, Some(port)) if url.layout.scheme != Scheme::File => (host, port),
        _ => return url.set_host(Some(text)),
    };
    if host.is_empty() {
        return Err(Error::at(ErrorKind::MissingHost, 0));
    }
    if port.is_empty() {
        return url.set_host(Some(host));
    }
    match leading_port(port) {
        Ok(port) => {
            let authority = Authority { host, port: Some(port), ..Authority::of(url) };
            url.adopt(url.with_authority(authority)?)
        }
        Err(error) => url.set_host(Some(host)).and(Err(error.shifted(host.len() + 1))),
    }
}

/// Sets the host. A path, query or fragment is passed over.
///
/// # Errors
///
/// As [`Url::set_host`], so also if the value has a port.
pub fn set_hostname(url: &mut Url, value: &str) -> Result<(), Error> {
    let text = without_tabs_and_newlines(value);
    url.set_host(Some(before_path(url, &text))).map_err(|error| relocate(error, value))
}

/// Sets the port to the digits that the value starts with; an empty value removes it.
///
/// # Errors
///
/// As [`Url::set_port`], or [`ErrorKind::InvalidPort`].
pub fn set_port(url: &mut Url, value: &str) -> Result<(), Error> {
    if value.is_empty() {
        return url.set_port(None);
    }
    let port = leading_port(&without_tabs_and_newlines(value));
    url.set_port(Some(port.map_err(|error| relocate(error, value))?))
}

/// Sets the path.
///
/// # Errors
///
/// As [`Url::set_path`].
pub fn set_pathname(url: &mut Url, value: &str) -> Result<(), Error> {
    url.set_path(value)
}

/// Sets the query, with or without its `?`; an empty value removes it.
///
/// # Errors
///
/// As [`Url::set_query`].
pub fn set_search(url: &mut Url, value: &str) -> Result<(), Error> {
    url.set_query(without_sign('?', value))
}

/// Sets the fragment, with or without its `#`; an empty value removes it.
///
/// # Errors
///
/// As [`Url::set_fragment`].
pub fn set_hash(url: &mut Url, value: &str) -> Result<(), Error> {
    url.set_fragment(without_sign('#', value))
}

fn before_path<'a>(url: &Url, text: &'a str) -> &'a str {
    scan::split_before(&url.layout.scheme.slashes().with("?#"), text).0
}

fn leading_port(text: &str) -> Result<u16, Error> {
    parser::parse_port(&text[..scan::span(&class::DIGIT, text)])
}

fn without_sign(sign: char, value: &str) -> Option<&str> {
    (!value.is_empty()).then(|| value.strip_prefix(sign).unwrap_or(value))
}
