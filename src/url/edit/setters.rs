//! Replacing the scheme, the path, the query and the fragment of a [`Url`].

use alloc::borrow::Cow;
use alloc::string::String;

use crate::cursor::Cursor;
use crate::error::{Error, ErrorKind, Hint};
use crate::kernel::Escaping;
use crate::syntax::scheme::Scheme;
use crate::syntax::scheme::check_scheme;
use crate::url::layout::{Part, offset};
use crate::url::parse::path::{self, Extent, PathParser};
use crate::url::scan::without_tabs_and_newlines;
use crate::url::{Url, escape};

/// # Setters
///
/// A setter takes the text of a part as it could stand in a URL: it escapes what must be escaped
/// there, and leaves a `%` alone. **One that fails changes nothing.** Besides the errors it lists,
/// each fails with [`ErrorKind::TooLong`] if the URL would outgrow [its limit](Url#limits).
///
/// The setters of JavaScript's `URL`, which use the valid start of a value and drop the rest, are
/// in [`quirks`](crate::url::quirks).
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
        let (name, scheme) = (scheme, Scheme::of(scheme.as_bytes()));
        self.check_change_to(scheme)?;

        // Each removal frees more bytes than a new scheme can add, so no later step can fail.
        if self.layout.port.is_some() && self.layout.port == scheme.default_port() {
            self.remove(Part::Port, self.layout.host_end);
            self.layout.port = None;
        }
        if scheme == Scheme::File && self.host_str() == Some("localhost") {
            self.remove(Part::Host, self.layout.host_start);
        }
        self.replace(Part::Scheme, 0, &[name])?;
        self.text[..name.len()].make_ascii_lowercase();
        self.layout.scheme = scheme;
        if scheme == Scheme::File && path::leading_drive(self.path()).is_some() {
            // Parsed again, because a leading `/C|` has become a drive.
            return self.set_path(&String::from(self.path()));
        }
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
        let path = parse_path(self.layout.scheme, &path);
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
    /// what the parser would, and `?`, `#`, a leading `/` and a trailing space. A URL with no
    /// authority is left with an empty opaque path if nothing is kept or added.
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
    pub fn set_path_from(&mut self, start: usize, text: &str) -> Result<(), Error> {
        let (kept, dropped) = self.path().split_at(start.min(self.path().len()));
        let is_segments = |text: &str| text.is_empty() || text.starts_with('/');
        let keeps_whole_segments = kept.starts_with('/') && is_segments(dropped);

        if text.is_empty() && (keeps_whole_segments || matches!(kept, "" | "/")) {
            let shortest = if self.is_special() { "/" } else { "" };
            self.truncate_path(kept.len().max(shortest.len()));
            return Ok(());
        }
        // Only the first segments decide whether there is a drive, or a `/.` before the path.
        let adds_later_segments = keeps_whole_segments && kept != "/" && is_segments(text);
        let without_drives = if self.is_special() { Scheme::Http } else { Scheme::Other };
        if adds_later_segments && parse_path(without_drives, text) == text {
            return self.replace(Part::Path, self.layout.path_start + offset(kept.len()), &[text]);
        }
        let path = if kept.is_empty() { Cow::Borrowed(text) } else { [kept, text].concat().into() };
        if self.cannot_be_a_base() { self.set_opaque_path(&path) } else { self.set_path(&path) }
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
    pub(crate) fn require_segments(&self) -> Result<(), Error> {
        if self.cannot_be_a_base() { Err(Error::from_kind(ErrorKind::OpaquePath)) } else { Ok(()) }
    }

    /// The refusals of the [scheme state](https://url.spec.whatwg.org/#scheme-state).
    fn check_change_to(&self, scheme: Scheme) -> Result<(), Error> {
        let hint = match scheme {
            _ if scheme.is_special() != self.is_special() => Hint::SpecialSchemeChange,
            Scheme::File if self.has_credentials_or_port() => Hint::FileWithCredentialsOrPort,
            Scheme::File | Scheme::Other => return Ok(()),
            _ if self.has_host() => return Ok(()),
            _ => Hint::SchemeNeedsHost,
        };
        Err(Error::from_kind(ErrorKind::IncompatibleScheme).with_hint(hint))
    }

    /// Leaves the URL with no authority, and with the serialized `path`.
    pub(crate) fn replace_with_hostless_path(&mut self, path: &str) -> Result<(), Error> {
        // An empty path with no host before it would be read back as an opaque one.
        let path = if path.is_empty() { "/" } else { path };
        let (guard, start) = (path::guard(path), self.layout.scheme_end + 1);
        self.replace(Part::Path, start, &[guard, path])?;
        self.forget_authority(start + offset(guard.len()));
        Ok(())
    }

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
    fn replace_encoded(
        &mut self,
        part: Part,
        start: u32,
        delimiter: &str,
        text: &str,
        escaping: &Escaping,
    ) -> Result<(), Error> {
        let text = without_tabs_and_newlines(text);
        self.replace(part, start, &[delimiter, &escape::encode(escaping, &text)])
    }
}

/// Serializes `path` as the parser would in a URL with this `scheme`.
fn parse_path(scheme: Scheme, path: &str) -> Cow<'_, str> {
    let mut cursor = Cursor::new(path);
    PathParser { cursor: &mut cursor, scheme, start: 0, extent: Extent::PathAlone }
        .path_start_state();
    cursor.finish()
}
