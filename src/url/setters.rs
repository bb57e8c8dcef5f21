//! Replacing the parts of a [`Url`].

use alloc::borrow::Cow;
use alloc::string::String;
use core::net::IpAddr;

use super::cursor::Cursor;
use super::layout::{Part, UrlLayout, offset};
use super::numeral::Numeral;
use super::path::{self, Extent, PathParser};
use super::scheme::Scheme;
use super::whitespace::without_tabs_and_newlines;
use super::{Host, Url, escape, host, port, scan};
use crate::error::{Error, ErrorKind, Hint};
use crate::kernel::Escaping;
use crate::uri::check_scheme;

/// # Setters
///
/// A setter takes the text of a part as it could stand in a URL: it escapes what must be escaped
/// there, and leaves a `%` alone. **One that fails changes nothing.** Besides the errors it lists,
/// each fails with [`ErrorKind::TooLong`] if the URL would outgrow [its limit](Url#limits).
///
/// The setters of JavaScript's `URL`, which use the valid start of a value and drop the rest, are
/// in [`quirks`](super::quirks).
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
    /// [`with_scheme`](Self::with_scheme) converts between special and other schemes.
    pub fn set_scheme(&mut self, scheme: &str) -> Result<(), Error> {
        check_scheme(scheme)?;
        let (scheme, name) = Scheme::normalize(scheme);
        self.check_change_to(scheme)?;

        // Each removal frees more bytes than a new scheme can add, so no later step can fail.
        if self.layout.port.is_some() && self.layout.port == scheme.default_port() {
            self.remove(Part::Port, self.layout.host_end);
            self.layout.port = None;
        }
        if scheme == Scheme::File && self.host_str() == Some("localhost") {
            self.remove(Part::Host, self.layout.host_start);
        }
        self.replace(Part::Scheme, 0, &[&name])?;
        self.layout.scheme = scheme;
        if scheme == Scheme::File && path::leading_drive(self.path()).is_some() {
            // Parsed again, because a leading `/C|` has become a drive.
            return self.set_path(&String::from(self.path()));
        }
        Ok(())
    }

    /// Sets the username, or removes it if empty. For a raw value, which may hold a `%`, there is
    /// [`set_credentials`](Self::set_credentials).
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("ftp://example.com/")?;
    /// url.set_username("me@work")?;
    /// assert_eq!(url.as_str(), "ftp://me%40work@example.com/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::CredentialsOrPortNotAllowed`] if the URL has no host or is a `file:` URL.
    pub fn set_username(&mut self, username: &str) -> Result<(), Error> {
        self.require_server()?;
        let username = escape::encode(&escape::USERINFO, username);
        if self.password().is_some() {
            self.replace(Part::Username, self.layout.scheme_end + 3, &[&username])
        } else {
            self.replace_credentials(&username, "")
        }
    }

    /// Sets the password, or removes it if `None` or empty. For a raw value, which may hold a `%`,
    /// there is [`set_credentials`](Self::set_credentials).
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("ftp://me:secret@example.com/")?;
    /// url.set_password(None)?;
    /// assert_eq!(url.as_str(), "ftp://me@example.com/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::CredentialsOrPortNotAllowed`] if the URL has no host or is a `file:` URL.
    #[inline]
    pub fn set_password(&mut self, password: Option<&str>) -> Result<(), Error> {
        self.require_server()?;
        let Some(password) = password.filter(|text| !text.is_empty()) else {
            self.remove_password();
            return Ok(());
        };
        let password = escape::encode(&escape::USERINFO, password);
        self.replace(Part::Password, self.layout.username_end, &[":", &password, "@"])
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
        match host {
            None if !self.is_special() => self.remove_authority(),
            _ => self.set_host_and_port(host.unwrap_or(""), self.layout.port),
        }
    }

    /// Sets the host to an IP address. A URL that is not [special](Self::is_special) holds an IPv4
    /// address as a [name](Host::Domain).
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("http://example.com:8080/")?;
    /// url.set_ip_host(core::net::Ipv6Addr::LOCALHOST.into())?;
    /// assert_eq!(url.as_str(), "http://[::1]:8080/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OpaquePath`].
    pub fn set_ip_host(&mut self, address: IpAddr) -> Result<(), Error> {
        self.require_segments()?;
        let host = match address {
            IpAddr::V4(address) => Host::Ipv4(address),
            IpAddr::V6(address) => Host::Ipv6(address),
        };
        self.replace_host_and_port(host, self.layout.port)
    }

    /// Sets or removes the port. The scheme's default port is not written.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/")?;
    /// url.set_port(Some(8443))?;
    /// assert_eq!(url.as_str(), "https://example.com:8443/");
    /// url.set_port(Some(443))?;
    /// assert_eq!(url.as_str(), "https://example.com/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::CredentialsOrPortNotAllowed`] if the URL has no host or is a `file:` URL.
    #[inline]
    pub fn set_port(&mut self, port: Option<u16>) -> Result<(), Error> {
        self.require_server()?;
        let port = self.layout.scheme.unless_default(port);
        match port {
            Some(_) => self.replace(
                Part::Port,
                self.layout.host_end,
                &[port::serialize(port, &mut Numeral::new())],
            )?,
            None => self.remove(Part::Port, self.layout.host_end),
        }
        self.layout.port = port;
        Ok(())
    }

    /// Sets the path as the parser reads one: dot segments are resolved, and tabs and newlines
    /// dropped. A `?` or `#` is escaped. For raw values, there is
    /// [`push_segment`](Self::push_segment).
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/old?v=2")?;
    /// url.set_path("docs/../why not?")?;
    /// assert_eq!(url.as_str(), "https://example.com/why%20not%3F?v=2");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ErrorKind::OpaquePath`].
    pub fn set_path(&mut self, path: &str) -> Result<(), Error> {
        self.require_segments()?;
        let path = without_tabs_and_newlines(path);
        let mut cursor = Cursor::new(&path);
        let scheme = self.layout.scheme;
        PathParser { cursor: &mut cursor, scheme, start: 0, extent: Extent::PathAlone }
            .path_start_state();
        let path = cursor.finish();
        if self.has_authority() {
            self.replace(Part::Path, self.layout.path_start, &[&path])
        } else {
            self.replace_with_hostless_path(&path)
        }
    }

    /// Keeps the first `start` bytes of the [path](Self::path), or all if it has fewer, and puts
    /// `text` after them. The result is read as [`set_path`](Self::set_path) reads it.
    ///
    /// This costs the length of the whole path, unless `start` is at a slash or at the end, and
    /// `text` is empty or whole segments that the parser would leave as they are.
    ///
    /// Unlike `set_path`, it also edits an [opaque](Self::cannot_be_a_base) path. There it escapes
    /// what the parser would, and `?`, `#`, a leading `/` and a trailing space.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/api/v1/users?page=2")?;
    /// url.set_path_from("/api".len(), "/v2/people")?;
    /// assert_eq!(url.as_str(), "https://example.com/api/v2/people?page=2");
    ///
    /// let mut mail = Url::parse("mailto:me@example.com?subject=hi")?;
    /// mail.set_path_from(0, "who?@example.org")?;
    /// assert_eq!(mail.as_str(), "mailto:who%3F@example.org?subject=hi");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only [`ErrorKind::TooLong`].
    #[inline]
    pub fn set_path_from(&mut self, start: usize, text: &str) -> Result<(), Error> {
        let (kept, dropped) = self.path().split_at(start.min(self.path().len()));
        if self.cannot_be_a_base() {
            return self.set_opaque_path(&[kept, text].concat());
        }
        if kept == "/" && text.is_empty() && !dropped.starts_with('/') {
            self.remove(Part::Path, self.layout.path_start + 1);
            return Ok(());
        }
        let is_segments = |text: &str| text.is_empty() || text.starts_with('/');
        // Only the first segments decide whether there is a drive, or a `/.` before the path.
        let keeps_first = kept.len() > 1;
        if keeps_first
            && is_segments(dropped)
            && is_segments(text)
            && (text.is_empty() || scan::plain_path(text) == text.len())
        {
            self.replace(Part::Path, self.layout.path_start + offset(kept.len()), &[text])
        } else if kept.is_empty() {
            self.set_path(text)
        } else {
            self.set_path(&[kept, text].concat())
        }
    }

    /// Sets or removes the query, given without its `?`. Tabs and newlines are dropped. For raw
    /// values, there is [`set_query_pair`](Self::set_query_pair).
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/#top")?;
    /// url.set_query(Some("q=green tea&page=2"))?;
    /// assert_eq!(url.as_str(), "https://example.com/?q=green%20tea&page=2#top");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only [`ErrorKind::TooLong`].
    #[inline]
    pub fn set_query(&mut self, query: Option<&str>) -> Result<(), Error> {
        match query {
            Some(query) => self.set_query_from(0, query),
            None => {
                self.remove(Part::Query, self.layout.path_end);
                Ok(())
            }
        }
    }

    /// Keeps the first `start` bytes of the [query](Self::query), or all if it has fewer, and puts
    /// `text` after them, escaped as [`set_query`](Self::set_query) does it.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/?q=tea&page=1#top")?;
    /// url.set_query_from("q=tea&page=".len(), "2")?;
    /// assert_eq!(url.as_str(), "https://example.com/?q=tea&page=2#top");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only [`ErrorKind::TooLong`].
    pub fn set_query_from(&mut self, start: usize, text: &str) -> Result<(), Error> {
        let (start, delimiter) = match self.query() {
            Some(query) => (self.layout.path_end + 1 + offset(start.min(query.len())), ""),
            None => (self.layout.path_end, "?"),
        };
        let escaping = if self.is_special() { &escape::SPECIAL_QUERY } else { &escape::QUERY };
        self.replace_encoded(Part::Query, start, delimiter, text, escaping)
    }

    /// Sets or removes the fragment, given without its `#`. Tabs and newlines are dropped.
    ///
    /// ```
    /// use urlcodec::url::Url;
    ///
    /// let mut url = Url::parse("https://example.com/#top")?;
    /// url.set_fragment(Some("part 2"))?;
    /// assert_eq!(url.as_str(), "https://example.com/#part%202");
    /// url.set_fragment(None)?;
    /// assert_eq!(url.as_str(), "https://example.com/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only [`ErrorKind::TooLong`].
    #[inline]
    pub fn set_fragment(&mut self, fragment: Option<&str>) -> Result<(), Error> {
        match fragment {
            Some(text) => self.replace_encoded(
                Part::Fragment,
                self.layout.query_end,
                "#",
                text,
                &escape::FRAGMENT,
            ),
            None => {
                self.remove(Part::Fragment, self.layout.query_end);
                Ok(())
            }
        }
    }
}

/// The steps that setters share.
impl Url {
    #[inline]
    pub(super) fn require_segments(&self) -> Result<(), Error> {
        if self.cannot_be_a_base() { Err(Error::new(ErrorKind::OpaquePath)) } else { Ok(()) }
    }

    /// Fails if the URL
    /// [cannot have credentials or a port](https://url.spec.whatwg.org/#cannot-have-a-username-password-port).
    #[inline]
    fn require_server(&self) -> Result<(), Error> {
        if !self.has_host() || self.layout.scheme == Scheme::File {
            return Err(Error::new(ErrorKind::CredentialsOrPortNotAllowed));
        }
        Ok(())
    }

    fn has_credentials(&self) -> bool {
        self.layout.username_end < self.layout.host_start
    }

    /// The refusals of the [scheme state](https://url.spec.whatwg.org/#scheme-state).
    fn check_change_to(&self, scheme: Scheme) -> Result<(), Error> {
        let hint = match scheme {
            _ if scheme.is_special() != self.is_special() => Hint::SpecialSchemeChange,
            Scheme::File if self.has_credentials() || self.layout.port.is_some() => {
                Hint::FileWithCredentialsOrPort
            }
            Scheme::File | Scheme::Other => return Ok(()),
            _ if self.has_host() => return Ok(()),
            _ => Hint::SchemeNeedsHost,
        };
        Err(Error::new(ErrorKind::IncompatibleScheme).with_hint(hint))
    }

    /// Leaves the `@` if there is a username.
    #[inline]
    fn remove_password(&mut self) {
        let at_sign = usize::from(self.layout.username_end > self.layout.scheme_end + 3);
        let removed = self.layout.username_end as usize..self.layout.host_start as usize - at_sign;
        self.remove_range(Part::Password, removed);
    }

    /// Sets credentials that are already encoded.
    pub(super) fn replace_credentials(
        &mut self,
        username: &str,
        password: &str,
    ) -> Result<(), Error> {
        self.require_server()?;
        let start = self.layout.scheme_end + offset("://".len());
        let colon = if password.is_empty() { "" } else { ":" };
        let at_sign = if username.is_empty() && password.is_empty() { "" } else { "@" };
        self.replace(Part::Password, start, &[username, colon, password, at_sign])?;
        self.layout.username_end = start + offset(username.len());
        Ok(())
    }

    pub(super) fn set_host_and_port(&mut self, text: &str, port: Option<u16>) -> Result<(), Error> {
        self.require_segments()?;
        let host = host::parse_alone(self.layout.scheme, text)?;
        if text.is_empty() && (self.has_credentials() || port.is_some()) {
            return Err(Error::new(ErrorKind::CredentialsOrPortNotAllowed));
        }
        self.replace_host_and_port(host, self.layout.scheme.unless_default(port))
    }

    /// Adds an authority if there is none, and then removes any `/.` before the path.
    fn replace_host_and_port(
        &mut self,
        host: Host<Cow<'_, str>>,
        port: Option<u16>,
    ) -> Result<(), Error> {
        let (mut host_room, mut port_room) = (Numeral::new(), Numeral::new());
        let text = host.serialize(&mut host_room);
        let slashes = if self.has_authority() { "" } else { "//" };
        let pieces = [slashes, text, port::serialize(port, &mut port_room)];
        self.replace(Part::Port, self.layout.host_start, &pieces)?;

        self.layout.username_end += offset(slashes.len());
        self.layout.host_start += offset(slashes.len());
        self.layout.host_end = self.layout.host_start + offset(text.len());
        self.layout.host = match host {
            // An opaque host, which only looks like an address.
            Host::Ipv4(_) if !self.is_special() => Host::Domain(()),
            host => host.map(drop),
        };
        self.layout.port = port;
        Ok(())
    }

    fn remove_authority(&mut self) -> Result<(), Error> {
        self.require_segments()?;
        if self.path().is_empty() {
            return self.replace_with_hostless_path("");
        }
        self.replace(Part::Port, self.layout.scheme_end + 1, &[path::guard(self.path())])?;
        self.forget_authority(self.layout.path_start);
        Ok(())
    }

    /// Leaves the URL with no authority, and with the serialized `path`.
    fn replace_with_hostless_path(&mut self, path: &str) -> Result<(), Error> {
        // An empty path with no host before it would be read back as an opaque one.
        let path = if path.is_empty() { "/" } else { path };
        let (guard, start) = (path::guard(path), self.layout.scheme_end + 1);
        self.replace(Part::Path, start, &[guard, path])?;
        self.forget_authority(start + offset(guard.len()));
        Ok(())
    }

    /// Brings the layout into line with a text that no longer has an authority.
    fn forget_authority(&mut self, path_start: u32) {
        let UrlLayout { scheme, scheme_end, path_end, query_end, .. } = self.layout;
        let hostless = UrlLayout::new(scheme, scheme_end, scheme_end + 1);
        self.layout = UrlLayout { path_start, path_end, query_end, ..hostless };
    }

    #[inline]
    fn set_opaque_path(&mut self, path: &str) -> Result<(), Error> {
        let path = without_tabs_and_newlines(path);
        let mut cursor = Cursor::new(&path);
        if path.starts_with('/') {
            cursor.replace(1, "%2F");
        }
        path::opaque_path_state(&mut cursor, Extent::PathAlone);
        self.replace(Part::Path, self.layout.path_start, &[&cursor.finish()])
    }

    /// The query and fragment states: writes `delimiter`, and `text` encoded.
    #[inline]
    fn replace_encoded(
        &mut self,
        part: Part,
        start: u32,
        delimiter: &str,
        text: &str,
        escaping: &Escaping,
    ) -> Result<(), Error> {
        if scan::span(&escaping.keep, text) == text.len() {
            return self.replace(part, start, &[delimiter, text]);
        }
        self.replace(
            part,
            start,
            &[delimiter, &escape::encode(escaping, &without_tabs_and_newlines(text))],
        )
    }
}
