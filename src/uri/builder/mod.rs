//! Building a URI from raw values.

mod assembly;
mod base;
mod host;
mod output;
pub mod stage;

#[cfg(feature = "alloc")]
use alloc::string::String;
use core::fmt;

use self::assembly::Assembly;
use self::stage::{Authority, BeforeQuery, Path, Query, Stage};
use crate::form::Pair;
use crate::percent::{Codec, FORM, QUERY_VALUE};
use crate::{Error, Input};

pub use self::output::{InBuffer, Output};

/// Builds a URI from raw values, and encodes each of them exactly once for its component.
///
/// Whatever the values are, [`Uri`](super::Uri) and a browser read them back from the components
/// where they were put. A value for which that cannot be done is an error, which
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
    assembly: Assembly<'a, O>,
    stage: S,
}

#[cfg(feature = "alloc")]
impl<'a> Builder<'a, String, Authority<'a>> {
    /// Starts a `String` from a scheme and a host.
    ///
    /// The host is an ASCII name, an IPv4 address in dotted decimal, or an IPv6 address with or
    /// without brackets. It is checked and not encoded: convert an international name with
    /// `idna::to_ascii` first. Only `file` takes an empty host. With no segment, the path is `/`.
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
        Self { assembly: Assembly::new(out), stage: Authority::new(scheme, host) }
    }
}

#[cfg(feature = "alloc")]
impl<'a> Builder<'a, String, Path> {
    /// Starts a `String` from `base`, a URI reference that is already encoded.
    ///
    /// Segments go after its path and pairs after its query, and its fragment stays unless another
    /// is given. A base such as `mailto:` takes pairs but no segments.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let with_pair = |base| Builder::from_base(base).query_pair("a", "1").build();
    /// assert_eq!(with_pair("https://example.com/items/")?, "https://example.com/items/?a=1");
    /// assert_eq!(with_pair("https://example.com")?, "https://example.com/?a=1");
    /// assert_eq!(with_pair("myapp://callback")?, "myapp://callback?a=1");
    /// assert_eq!(with_pair("/search?f[x]=2")?, "/search?f%5Bx%5D=2&a=1");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// - The path stays as it is unless a segment is added, which replaces any slashes at its end.
    /// - An empty path becomes `/` if the scheme is `http`, `https`, `ws`, `wss`, `ftp` or `file`,
    ///   or if there is none, so that `?a=1` gives the target for an HTTP request.
    /// - After the host, the base may hold the visible ASCII characters that RFC 3986 forbids and
    ///   browsers let through, such as `[]|^{}` and a stray `%`. They are escaped. A space, a
    ///   control character, anything not ASCII, and a `\` before the query are errors.
    #[inline]
    pub fn from_base(base: &'a str) -> Self {
        let out = String::with_capacity(base.len() + output::ROOM_TO_GROW);
        Self::with_base(base, out)
    }
}

impl<'a, 'o> Builder<'a, InBuffer<'o>, Authority<'a>> {
    /// Starts from a scheme and a host as `new` does, and writes to `out`.
    ///
    /// ```
    /// let mut buffer = [0; 32];
    /// let uri = urlcodec::uri::Builder::new_into("coap", "node", &mut buffer).segment("led");
    /// assert_eq!(uri.build()?, "coap://node/led");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn new_into(scheme: &'a str, host: &'a str, out: &'o mut [u8]) -> Self {
        Self { assembly: Assembly::new(InBuffer::new(out)), stage: Authority::new(scheme, host) }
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
        Self::with_base(base, InBuffer::new(out))
    }
}

impl<'a, O: Output> Builder<'a, O, Path> {
    #[inline]
    fn with_base(base: &'a str, out: O) -> Self {
        let mut builder = Self { assembly: Assembly::new(out), stage: Path };
        builder.assembly.start_from(base);
        builder
    }
}

impl<'a, O: Output> Builder<'a, O, Authority<'a>> {
    /// Sets the user name, the userinfo before its `:`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::new_into("ftp", "example.com", &mut buffer);
    /// assert_eq!(uri.username("me@work").build()?, "ftp://me%40work@example.com/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn username(mut self, username: &'a (impl Input + ?Sized)) -> Self {
        self.stage.username = Some(username.source().bytes());
        self
    }

    /// Sets the password, the userinfo after its `:`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::new_into("redis", "cache", &mut buffer);
    /// assert_eq!(uri.password("p#ss").build()?, "redis://:p%23ss@cache/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn password(mut self, password: &'a (impl Input + ?Sized)) -> Self {
        self.stage.password = Some(password.source().bytes());
        self
    }

    /// Sets the port. It is written even if it is the scheme's default.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::new_into("http", "localhost", &mut buffer);
    /// assert_eq!(uri.port(8080).build()?, "http://localhost:8080/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn port(mut self, port: u16) -> Self {
        self.stage.port = Some(port);
        self
    }
}

impl<'a, O: Output, S: BeforeQuery> Builder<'a, O, S> {
    /// Adds one segment to the path. A `/` in it is data; an empty one, `.` and `..` are errors.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/files", &mut buffer);
    /// assert_eq!(uri.segment("a/b c").build()?, "/files/a%2Fb%20c");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn segment(mut self, segment: &(impl Input + ?Sized)) -> Builder<'a, O, Path> {
        self.stage.reach_path(&mut self.assembly);
        self.assembly.push_segment(segment.source().bytes());
        Builder { assembly: self.assembly, stage: Path }
    }

    /// Adds each of `segments` as [`segment`](Self::segment) does.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/api", &mut buffer);
    /// assert_eq!(uri.segments(["users", "a b"]).build()?, "/api/users/a%20b");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn segments(
        mut self,
        segments: impl IntoIterator<Item = impl Input>,
    ) -> Builder<'a, O, Path> {
        self.stage.reach_path(&mut self.assembly);
        for segment in segments {
            self.assembly.push_segment(segment.source().bytes());
        }
        Builder { assembly: self.assembly, stage: Path }
    }

    /// Adds a route that is already encoded, such as one from an API's documentation.
    ///
    /// One leading slash is optional, and other empty segments stay. Escapes and all that a path can
    /// hold stay as written, `:` and `+` included; other characters are escaped. An empty `path`
    /// adds nothing.
    ///
    /// ```
    /// use urlcodec::{percent::RFC3986, uri::Builder};
    ///
    /// let mut buffer = [0; 64];
    /// let login = Builder::from_base_into("/app", &mut buffer).encoded_path("/auth/token/");
    /// assert_eq!(login.build()?, "/app/auth/token/");
    ///
    /// let search = Builder::from_base_into("/v1/", &mut buffer).encoded_path("places:searchText");
    /// assert_eq!(search.build()?, "/v1/places:searchText");
    ///
    /// // An object's key is a raw value whose slashes separate segments.
    /// let mut key = [0; 32];
    /// let key = RFC3986.keep("/").encode_into("2025/c++ notes", &mut key)?;
    /// let object = Builder::from_base_into("/bucket", &mut buffer).encoded_path(key);
    /// assert_eq!(object.build()?, "/bucket/2025/c%2B%2B%20notes");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// The route cannot leave the base's path: `?`, `#`, `\`, a bad escape, and `.` or `..` as a
    /// segment in any spelling are errors. So is a result that starts with `//` where there is no
    /// authority.
    #[inline]
    pub fn encoded_path(mut self, path: &str) -> Builder<'a, O, Path> {
        self.stage.reach_path(&mut self.assembly);
        self.assembly.push_encoded_path(path);
        Builder { assembly: self.assembly, stage: Path }
    }

    /// Makes the path end in `/`, after all its segments.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/api", &mut buffer);
    /// assert_eq!(uri.segment("users").trailing_slash().build()?, "/api/users/");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn trailing_slash(mut self) -> Self {
        self.assembly.ask_for_trailing_slash();
        self
    }
}

impl<'a, O: Output, S: Stage> Builder<'a, O, S> {
    /// Adds `name=value` to the query, in [`QUERY_VALUE`]: a space is `%20`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/search", &mut buffer);
    /// assert_eq!(uri.query_pair("q", "c++ book").build()?, "/search?q=c%2B%2B%20book");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn query_pair(
        mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.push_pair(&QUERY_VALUE, name.source().bytes(), value.source().bytes());
        Builder { assembly: self.assembly, stage: Query }
    }

    /// Adds each of `pairs` as [`query_pair`](Self::query_pair) does. With no pairs, no `?` is
    /// added.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/search", &mut buffer);
    /// assert_eq!(uri.query_pairs([("q", "a b"), ("n", "2")]).build()?, "/search?q=a%20b&n=2");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn query_pairs(self, pairs: impl IntoIterator<Item = impl Pair>) -> Builder<'a, O, Query> {
        self.pairs(&QUERY_VALUE, pairs)
    }

    /// Adds a name with no `=` and no value to the query, in [`QUERY_VALUE`]. An empty name is
    /// written `=`, since readers would not see it otherwise.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let target = Builder::from_base_into("/bucket/key", &mut buffer).query_key("uploads");
    /// assert_eq!(target.build()?, "/bucket/key?uploads");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn query_key(mut self, name: &(impl Input + ?Sized)) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.push_key(name.source().bytes());
        Builder { assembly: self.assembly, stage: Query }
    }

    /// Adds `name=value` to the query as an HTML form does, in [`FORM`]: a space is `+`.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/authorize", &mut buffer);
    /// assert_eq!(uri.form_pair("scope", "read write").build()?, "/authorize?scope=read+write");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn form_pair(
        mut self,
        name: &(impl Input + ?Sized),
        value: &(impl Input + ?Sized),
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.push_pair(&FORM, name.source().bytes(), value.source().bytes());
        Builder { assembly: self.assembly, stage: Query }
    }

    /// Adds each of `pairs` as [`form_pair`](Self::form_pair) does. With no pairs, no `?` is added.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/search", &mut buffer);
    /// assert_eq!(uri.form_pairs([("q", "a b"), ("n", "2")]).build()?, "/search?q=a+b&n=2");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn form_pairs(self, pairs: impl IntoIterator<Item = impl Pair>) -> Builder<'a, O, Query> {
        self.pairs(&FORM, pairs)
    }

    /// Sets the fragment, at any stage.
    ///
    /// ```
    /// use urlcodec::uri::Builder;
    ///
    /// let mut buffer = [0; 32];
    /// let uri = Builder::from_base_into("/manual", &mut buffer);
    /// assert_eq!(uri.fragment("part 2").build()?, "/manual#part%202");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    #[inline]
    pub fn fragment(mut self, fragment: &'a (impl Input + ?Sized)) -> Self {
        self.assembly.set_fragment(fragment.source().bytes());
        self
    }

    /// The finished text: a `String`, or a `&str` at the start of the buffer.
    ///
    /// ```
    /// use urlcodec::{ErrorKind, uri::Builder};
    ///
    /// let mut buffer = [0; 32];
    /// let mut file = |name| {
    ///     Builder::from_base_into("/files", &mut buffer).segment(name).build().map(str::to_owned)
    /// };
    /// assert_eq!(file("a.txt")?, "/files/a.txt");
    /// assert_eq!(file("..").unwrap_err().kind(), ErrorKind::DotSegment);
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error, with its offset in the base, scheme, host or encoded path if it lies in
    /// one of them:
    ///
    /// - an invalid scheme, or a base that [`Uri::parse`](super::Uri::parse) refuses for more than
    ///   the characters that `from_base` escapes;
    /// - a host, given apart from a base, that is not ASCII, holds a delimiter, or is an invalid or
    ///   obscure IP address such as `0x7f.1`;
    /// - no host where a browser would take the first segment for one, as after `https://`;
    /// - credentials or a port with `file`;
    /// - a segment that is empty, `.` or `..`, or follows an opaque path such as `mailto:a@b`;
    /// - an [encoded path](Self::encoded_path) that is not a plain path.
    ///
    /// Otherwise [`ErrorKind::BufferTooSmall`](crate::ErrorKind::BufferTooSmall) if the text does
    /// not fit.
    #[inline]
    pub fn build(mut self) -> Result<O::Text, Error> {
        self.stage.reach_query(&mut self.assembly);
        self.assembly.finish()
    }

    #[inline]
    fn pairs(
        mut self,
        codec: &Codec,
        pairs: impl IntoIterator<Item = impl Pair>,
    ) -> Builder<'a, O, Query> {
        self.stage.reach_query(&mut self.assembly);
        for pair in pairs {
            let (name, value) = pair.bytes();
            self.assembly.push_pair(codec, name, value);
        }
        Builder { assembly: self.assembly, stage: Query }
    }
}

/// Shows no text, which may hold a password.
impl<O, S> fmt::Debug for Builder<'_, O, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("error", &self.assembly.error()).finish_non_exhaustive()
    }
}
