//! Building a URI from raw values.

mod draft;
mod host;
mod output;
pub mod stage;

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use self::draft::Draft;
use self::stage::{Authority, BeforeQuery, Path, Query, Stage};
use crate::form::Pair;
use crate::percent::{Codec, FORM, QUERY_VALUE};
use crate::{Error, Input};

pub use self::output::{InBuffer, Output};

/// Builds a URI from raw values, and encodes each of them for its place exactly once.
///
/// Whatever the values are, [`Uri`](super::Uri) and a browser read them back from the places where
/// they were put. A value for which that cannot be done is an error, which
/// [`build`](Self::build) reports.
///
/// ```
/// # #[cfg(feature = "alloc")] {
/// use urlcodec::uri::Builder;
///
/// let uri = Builder::from_base("https://api.example.com/v1/")
///     .segments(["files", "a/b 100%"])
///     .query_pair("q", "x&y=z")
///     .fragment("top")
///     .build()?;
/// assert_eq!(uri, "https://api.example.com/v1/files/a%2Fb%20100%25?q=x%26y%3Dz#top");
///
/// assert!(Builder::new("https", "example.com").segment("..").build().is_err());
/// # }
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// The text is written as the calls come, to a `String` or a buffer (`O`), so the parts must come
/// in order: credentials and port, then segments, then query pairs. The [`stage`] `S` makes any
/// other order a compile error:
///
/// ```compile_fail,E0599
/// # use urlcodec::uri::Builder;
/// Builder::new_into("https", "example.com", &mut [0; 64]).query_pair("a", "1").segment("late");
/// ```
///
/// The first segment and the first pair change the type. For values that come from a loop or a
/// condition, pass an iterator or an `Option` to [`segments`](Self::segments) and
/// [`query_pairs`](Self::query_pairs).
#[derive(Clone)]
#[must_use = "a builder gives nothing until `build` is called"]
pub struct Builder<'a, O, S> {
    draft: Draft<'a, O>,
    stage: S,
}

#[cfg(feature = "alloc")]
impl<'a> Builder<'a, String, Authority<'a>> {
    /// Starts a `String` from a scheme and a host.
    ///
    /// The host is an ASCII name, an IPv4 address in dotted decimal, or an IPv6 address with or
    /// without brackets. It is checked and not encoded: convert an international name with
    /// `idna::to_ascii` first. Only `file` takes an empty host.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let uri = Builder::new("postgres", "::1").username("app").password("p@ss").port(5432);
    /// assert_eq!(uri.segment("shop").build()?, "postgres://app:p%40ss@[::1]:5432/shop");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn new(scheme: &'a str, host: &'a str) -> Self {
        let out = String::with_capacity(scheme.len() + host.len() + output::ROOM_TO_GROW);
        Self { draft: Draft::new(out), stage: Authority::new(scheme, host) }
    }
}

#[cfg(feature = "alloc")]
impl<'a> Builder<'a, String, Path> {
    /// Starts a `String` from `base`, a URI reference that is already encoded.
    ///
    /// Segments go after its path and pairs after its query, and its fragment stays unless another
    /// is given. Slashes at the end of its path make no difference, even if no segment is added:
    /// ask for one with [`trailing_slash`](Self::trailing_slash). A base such as `mailto:` takes
    /// pairs but no segments. The base `/` gives the target for an HTTP request, and so does one
    /// with no path at all, such as `?a=1`.
    #[inline]
    pub fn from_base(base: &'a str) -> Self {
        let out = String::with_capacity(base.len() + output::ROOM_TO_GROW);
        Self { draft: Draft::from_base(base, out), stage: Path }
    }
}

impl<'a, 'o> Builder<'a, InBuffer<'o>, Authority<'a>> {
    /// Starts from a scheme and a host as `new` does, and writes to `out`.
    #[inline]
    pub fn new_into(scheme: &'a str, host: &'a str, out: &'o mut [u8]) -> Self {
        Self { draft: Draft::new(InBuffer::new(out)), stage: Authority::new(scheme, host) }
    }
}

impl<'a, 'o> Builder<'a, InBuffer<'o>, Path> {
    /// Starts from `base` as `from_base` does, and writes to `out`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 64];
    /// let target = Builder::from_base_into("/update", &mut buffer).form_pair("ssid", "Café net");
    /// assert_eq!(target.build()?, "/update?ssid=Caf%C3%A9+net");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn from_base_into(base: &'a str, out: &'o mut [u8]) -> Self {
        Self { draft: Draft::from_base(base, InBuffer::new(out)), stage: Path }
    }
}

impl<'a, O: Output> Builder<'a, O, Authority<'a>> {
    /// Sets the user name, the userinfo before its `:`.
    pub fn username(mut self, username: &'a (impl Input + ?Sized)) -> Self {
        self.stage.username = Some(username.source().bytes());
        self
    }

    /// Sets the password, the userinfo after its `:`.
    pub fn password(mut self, password: &'a (impl Input + ?Sized)) -> Self {
        self.stage.password = Some(password.source().bytes());
        self
    }

    /// Sets the port. It is written even if it is the scheme's default.
    pub fn port(mut self, port: u16) -> Self {
        self.stage.port = Some(port);
        self
    }
}

impl<'a, O: Output, S: BeforeQuery> Builder<'a, O, S> {
    /// Adds one segment to the path. A `/` in it is data; an empty one, `.` and `..` are errors.
    pub fn segment(self, segment: &(impl Input + ?Sized)) -> Builder<'a, O, Path> {
        self.segments([segment])
    }

    /// Adds each of `segments` as [`segment`](Self::segment) does.
    pub fn segments(
        mut self,
        segments: impl IntoIterator<Item = impl Input>,
    ) -> Builder<'a, O, Path> {
        self.stage.reach_path(&mut self.draft);
        for segment in segments {
            self.draft.push_segment(segment.source().bytes());
        }
        Builder { draft: self.draft, stage: Path }
    }

    /// Makes the path end in `/`, after all its segments.
    pub fn trailing_slash(mut self) -> Self {
        self.draft.ask_for_trailing_slash();
        self
    }
}

impl<'a, O: Output, S: Stage> Builder<'a, O, S> {
    /// Adds `name=value` to the query, in [`QUERY_VALUE`]: a space is `%20`.
    pub fn query_pair(
        self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Builder<'a, O, Query> {
        self.query_pairs([(name, value)])
    }

    /// Adds each of `pairs` as [`query_pair`](Self::query_pair) does. No pairs, no `?`.
    pub fn query_pairs(self, pairs: impl IntoIterator<Item = impl Pair>) -> Builder<'a, O, Query> {
        self.pairs(&QUERY_VALUE, pairs)
    }

    /// Adds `name=value` to the query as an HTML form does, in [`FORM`]: a space is `+`.
    pub fn form_pair(
        self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Builder<'a, O, Query> {
        self.form_pairs([(name, value)])
    }

    /// Adds each of `pairs` as [`form_pair`](Self::form_pair) does. No pairs, no `?`.
    pub fn form_pairs(self, pairs: impl IntoIterator<Item = impl Pair>) -> Builder<'a, O, Query> {
        self.pairs(&FORM, pairs)
    }

    /// Sets the fragment, at any stage.
    pub fn fragment(mut self, fragment: &'a (impl Input + ?Sized)) -> Self {
        self.draft.set_fragment(fragment.source().bytes());
        self
    }

    /// The finished text: a `String`, or a `&str` at the start of the buffer. Where the path would
    /// be empty after a host, it is `/`.
    ///
    /// # Errors
    ///
    /// The first fault, with its offset in the base, scheme or host if it lies in one of them:
    ///
    /// - a base that [`Uri::parse`](super::Uri::parse) refuses, or an invalid scheme;
    /// - a host, given apart from a base, that is not ASCII, holds a delimiter, or is an invalid or
    ///   obscure IP address such as `0x7f.1`;
    /// - no host where a browser would take the first segment for one, as after `https://`;
    /// - credentials or a port with `file`;
    /// - a segment that is empty, `.` or `..`, or follows an opaque path such as `mailto:a@b`.
    ///
    /// Otherwise [`ErrorKind::BufferTooSmall`](crate::ErrorKind::BufferTooSmall) if the text does
    /// not fit.
    pub fn build(mut self) -> Result<O::Text, Error> {
        self.stage.reach_query(&mut self.draft);
        self.draft.finish()
    }

    fn pairs(
        mut self,
        codec: &Codec,
        pairs: impl IntoIterator<Item = impl Pair>,
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.draft);
        for pair in pairs {
            let (name, value) = pair.bytes();
            self.draft.push_pair(codec, name, value);
        }
        Builder { draft: self.draft, stage: Query }
    }
}

/// Shows no text, which may hold a password.
impl<O, S> fmt::Debug for Builder<'_, O, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("error", &self.draft.error()).finish_non_exhaustive()
    }
}
