//! Replacing the parts of a [`Url`].

use alloc::string::{String, ToString};
use core::net::IpAddr;
use core::ops::Range;

use super::draft::{self, Draft};
use super::host::push_host;
use super::layout::{check_len, offset};
use super::scheme::Scheme;
use super::whitespace::without_tabs_and_newlines;
use super::{Host, Url};
use crate::error::{Error, ErrorKind};
use crate::uri::check_scheme;

/// The authority of a URL, taken apart so that one field can be replaced.
#[derive(Clone, Copy)]
pub(super) struct Authority<'a> {
    pub(super) username: &'a str,
    pub(super) password: &'a str,
    pub(super) host: &'a str,
    pub(super) port: Option<u16>,
}

impl<'a> Authority<'a> {
    pub(super) fn of(url: &'a Url) -> Self {
        Self {
            username: url.username(),
            password: url.password().unwrap_or_default(),
            host: url.host_str().unwrap_or_default(),
            port: url.port(),
        }
    }

    /// Appends it, or fails if the draft's scheme does not allow it. Only the host can be at fault
    /// in one place, so the offset of an error counts from the host's start.
    fn write(self, draft: &mut Draft) -> Result<(), Error> {
        let scheme = draft.scheme();
        draft.credentials(self.username, self.password);
        push_host(draft.host(), scheme, self.host)?;
        draft.port(self.port);
        let is_bare = self.username.is_empty() && self.password.is_empty() && self.port.is_none();
        if !is_bare && (self.host.is_empty() || scheme == Scheme::File) {
            return Err(Error::new(ErrorKind::CredentialsOrPortNotAllowed));
        }
        Ok(())
    }
}

/// # Setters
///
/// A setter takes the text of a part as it could stand in a URL: it escapes what must be escaped
/// there, and leaves a `%` alone. **One that fails changes nothing.** Besides the errors it lists,
/// each fails with [`ErrorKind::TooLong`] if the URL would outgrow [its limit](Url#limits).
///
/// The setters of JavaScript's `URL`, which take what they can of a value and drop the rest, are in
/// [`quirks`](super::quirks).
impl Url {
    /// Sets the scheme, given without its colon, and drops the port if it is the new default.
    ///
    /// ```
    /// use urlcodec::{ErrorKind, url::Url};
    ///
    /// let mut url = Url::parse("http://example.com:443/")?;
    /// url.set_scheme("https")?;
    /// assert_eq!(url.as_str(), "https://example.com/");
    /// assert_eq!(url.set_scheme("git").unwrap_err().kind(), ErrorKind::IncompatibleScheme);
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidScheme`]; or [`ErrorKind::IncompatibleScheme`] if only one of the old
    /// and the new scheme is [special](Self::is_special), if a URL with credentials or a port would
    /// become `file`, or if a `file:` URL without a host would become anything else.
    pub fn set_scheme(&mut self, scheme: &str) -> Result<(), Error> {
        check_scheme(scheme)?;
        let incompatible = Error::new(ErrorKind::IncompatibleScheme);
        let mut draft = Draft::new(scheme, self.text.len());
        if draft.scheme().is_special() != self.is_special() {
            return Err(incompatible);
        }
        if self.has_authority() {
            Authority::of(self).write(&mut draft).map_err(|_| incompatible)?;
        }
        match draft.scheme() {
            // Parsed again, because a leading `/C|` has become a drive.
            Scheme::File => draft.path().push_path(self.path()),
            _ => draft.path().push_serialized(self.path()),
        }
        self.adopt(draft)
    }

    /// Sets the username; an empty one is none. For a raw value, which may hold a `%`, there is
    /// [`set_credentials`](Self::set_credentials).
    ///
    /// # Errors
    ///
    /// [`ErrorKind::CredentialsOrPortNotAllowed`] if the URL has no host or is a `file:` URL.
    pub fn set_username(&mut self, username: &str) -> Result<(), Error> {
        self.adopt(self.with_authority(Authority { username, ..self.server_authority()? })?)
    }

    /// Sets or removes the password; an empty one is none. For a raw value, which may hold a `%`,
    /// there is [`set_credentials`](Self::set_credentials).
    ///
    /// # Errors
    ///
    /// [`ErrorKind::CredentialsOrPortNotAllowed`] if the URL has no host or is a `file:` URL.
    pub fn set_password(&mut self, password: Option<&str>) -> Result<(), Error> {
        let password = password.unwrap_or_default();
        self.adopt(self.with_authority(Authority { password, ..self.server_authority()? })?)
    }

    /// Sets the host, given without a port, or removes it along with the credentials and the port.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com:8443/a")?;
    /// url.set_host(Some("Bücher.example"))?;
    /// assert_eq!(url.as_str(), "https://xn--bcher-kva.example:8443/a");
    /// assert!(url.set_host(Some("example.org:80")).is_err());
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `host` is no valid host; [`ErrorKind::OpaquePath`]; [`ErrorKind::MissingHost`] if the
    /// scheme needs a host; [`ErrorKind::CredentialsOrPortNotAllowed`] if an empty host would have
    /// credentials or a port.
    pub fn set_host(&mut self, host: Option<&str>) -> Result<(), Error> {
        self.require_segments()?;
        if host.is_none() && !self.is_special() {
            let mut draft = Draft::new(self.scheme(), self.text.len());
            // An empty path with no host before it would be read back as an opaque one.
            draft.path().push_serialized(if self.path().is_empty() { "/" } else { self.path() });
            return self.adopt(draft);
        }
        let host = host.unwrap_or_default();
        self.adopt(self.with_authority(Authority { host, ..Authority::of(self) })?)
    }

    /// Sets the host to an IP address. A URL that is not [special](Self::is_special) holds an IPv4
    /// address as a [name](Host::Domain).
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OpaquePath`].
    pub fn set_ip_host(&mut self, address: IpAddr) -> Result<(), Error> {
        let host: Host = match address {
            IpAddr::V4(address) => Host::Ipv4(address),
            IpAddr::V6(address) => Host::Ipv6(address),
        };
        self.set_host(Some(&host.to_string()))
    }

    /// Sets or removes the port. The scheme's default port is not written.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::CredentialsOrPortNotAllowed`] if the URL has no host or is a `file:` URL.
    pub fn set_port(&mut self, port: Option<u16>) -> Result<(), Error> {
        self.adopt(self.with_authority(Authority { port, ..self.server_authority()? })?)
    }

    /// Sets the path as the parser reads one: dot segments are resolved, and tabs and newlines
    /// dropped. A `?` or `#` is escaped. For raw values, there is
    /// [`push_segment`](Self::push_segment).
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OpaquePath`].
    pub fn set_path(&mut self, path: &str) -> Result<(), Error> {
        self.require_segments()?;
        let path = without_tabs_and_newlines(path);
        let mut draft = Draft::new(self.scheme(), self.text.len());
        draft.copy_authority(self);
        draft.path().push_path(if path.is_empty() && !self.has_authority() { "/" } else { &path });
        self.adopt(draft)
    }

    /// Sets or removes the query, given without its `?`. Tabs and newlines are dropped. For raw
    /// values, there is [`set_query_pair`](Self::set_query_pair).
    ///
    /// # Errors
    ///
    /// Only [`ErrorKind::TooLong`].
    pub fn set_query(&mut self, query: Option<&str>) -> Result<(), Error> {
        let mut text = String::new();
        if let Some(query) = query {
            draft::push_query(&mut text, self.layout.scheme, &without_tabs_and_newlines(query));
        }
        self.replace_query_from(self.layout.path_end, &text)
    }

    /// Sets or removes the fragment, given without its `#`. Tabs and newlines are dropped.
    ///
    /// # Errors
    ///
    /// Only [`ErrorKind::TooLong`].
    pub fn set_fragment(&mut self, fragment: Option<&str>) -> Result<(), Error> {
        let mut text = String::new();
        if let Some(fragment) = fragment {
            draft::push_fragment(&mut text, &without_tabs_and_newlines(fragment));
        }
        self.splice(self.layout.query_end..offset(self.text.len()), &text).map(drop)
    }

    pub(super) fn require_segments(&self) -> Result<(), Error> {
        if self.cannot_be_a_base() { Err(Error::new(ErrorKind::OpaquePath)) } else { Ok(()) }
    }

    /// The authority, unless the URL
    /// [cannot have credentials or a port](https://url.spec.whatwg.org/#cannot-have-a-username-password-port).
    pub(super) fn server_authority(&self) -> Result<Authority<'_>, Error> {
        if !self.has_host() || self.layout.scheme == Scheme::File {
            return Err(Error::new(ErrorKind::CredentialsOrPortNotAllowed));
        }
        Ok(Authority::of(self))
    }

    /// This URL up to the end of its path, with another authority.
    pub(super) fn with_authority(&self, authority: Authority<'_>) -> Result<Draft, Error> {
        let mut draft = Draft::new(self.scheme(), self.text.len());
        authority.write(&mut draft)?;
        draft.path().push_serialized(self.path());
        Ok(draft)
    }

    /// Replaces all before the query.
    pub(super) fn adopt(&mut self, draft: Draft) -> Result<(), Error> {
        *self = draft.finish(self.query(), self.fragment())?;
        Ok(())
    }

    /// Replaces the end of the path in place, so that appending to it again and again is linear.
    pub(super) fn replace_path_from(&mut self, start: u32, text: &str) -> Result<(), Error> {
        let query_len = self.layout.query_end - self.layout.path_end;
        self.layout.path_end = self.splice(start..self.layout.path_end, text)?;
        self.layout.query_end = self.layout.path_end + query_len;
        Ok(())
    }

    /// The same for the query, whose `?` counts as its start.
    pub(super) fn replace_query_from(&mut self, start: u32, text: &str) -> Result<(), Error> {
        self.layout.query_end = self.splice(start..self.layout.query_end, text)?;
        Ok(())
    }

    /// Replaces `range` and returns its new end.
    fn splice(&mut self, range: Range<u32>, text: &str) -> Result<u32, Error> {
        let (start, end) = (range.start as usize, range.end as usize);
        check_len((self.text.len() - (end - start)).saturating_add(text.len()))?;
        self.text.drain(start..end);
        self.text.insert_str(start, text);
        Ok(offset(start + text.len()))
    }
}
