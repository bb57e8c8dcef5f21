//! The type states of a [`Builder`](super::Builder), which decide what can still be added.
//!
//! You need these names only to pass a builder to or from a function.

use core::fmt;

use super::Output;
use super::assembly::Assembly;
use super::host::{self, Brackets};
use crate::invariant::DebugExpect;
use crate::percent::USERINFO;
use crate::sink::Sink;
use crate::syntax::diagnosis::diagnose_host;
use crate::syntax::scheme::check_scheme;
use crate::{Error, ErrorKind, kernel};

/// Any stage. The trait is sealed.
///
/// ```
/// use urlcodec::uri::stage::{Query, Stage};
/// use urlcodec::uri::{Builder, Output};
///
/// fn with_key<O: Output>(uri: Builder<'_, O, impl Stage>) -> Builder<'_, O, Query> {
///     uri.query_pair("key", "k")
/// }
/// assert_eq!(with_key(Builder::from_base_into("/a", &mut [0; 16])).build(), Ok("/a?key=k"));
/// ```
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Stage: Advance {}

/// A stage that can take segments. The trait is sealed.
///
/// ```
/// use urlcodec::uri::stage::{BeforeQuery, Path};
/// use urlcodec::uri::{Builder, Output};
///
/// fn users<O: Output>(uri: Builder<'_, O, impl BeforeQuery>) -> Builder<'_, O, Path> {
///     uri.segment("users")
/// }
/// assert_eq!(users(Builder::from_base_into("/v1", &mut [0; 16])).build(), Ok("/v1/users"));
/// ```
pub trait BeforeQuery: Stage {}

/// Writes the parts that a stage has deferred, before a later part begins.
pub(super) trait Advance {
    #[inline]
    fn reach_path(&self, _assembly: &mut Assembly<'_, impl Output>) {}

    #[inline]
    fn reach_query(&self, assembly: &mut Assembly<'_, impl Output>) {
        self.reach_path(assembly);
        assembly.close_path();
    }
}

/// Credentials and a port can still be set.
///
/// ```
/// use urlcodec::uri::{Builder, stage::Authority};
///
/// let mut buffer = [0; 32];
/// let uri: Builder<'_, _, Authority<'_>> = Builder::new_into("http", "localhost", &mut buffer);
/// assert_eq!(uri.port(8080).build(), Ok("http://localhost:8080/"));
/// ```
#[derive(Clone, Copy)]
pub struct Authority<'a> {
    scheme: &'a str,
    host: &'a str,
    pub(super) username: Option<&'a [u8]>,
    pub(super) password: Option<&'a [u8]>,
    pub(super) port: Option<u16>,
}

/// Segments can still be added.
///
/// ```
/// use urlcodec::uri::{Builder, stage::Path};
///
/// let mut buffer = [0; 32];
/// let mut uri: Builder<'_, _, Path> = Builder::from_base_into("/files", &mut buffer);
/// for folder in ["2026", "08"] {
///     uri = uri.segment(folder);
/// }
/// assert_eq!(uri.build(), Ok("/files/2026/08"));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Path;

/// Only query pairs and the fragment can still be added.
///
/// ```
/// use urlcodec::uri::{Builder, stage::Query};
///
/// let mut buffer = [0; 32];
/// let uri: Builder<'_, _, Query> = Builder::from_base_into("/a", &mut buffer).query_key("raw");
/// assert_eq!(uri.fragment("top").build(), Ok("/a?raw#top"));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query;

impl Stage for Authority<'_> {}
impl Stage for Path {}
impl Stage for Query {}

impl BeforeQuery for Authority<'_> {}
impl BeforeQuery for Path {}

impl Advance for Authority<'_> {
    #[inline]
    fn reach_path(&self, assembly: &mut Assembly<'_, impl Output>) {
        match self.check() {
            Ok(brackets) => self.write(brackets, &mut assembly.out),
            Err(error) => assembly.fail(error),
        }
    }
}

impl Advance for Path {}

impl Advance for Query {
    #[inline]
    fn reach_query(&self, _assembly: &mut Assembly<'_, impl Output>) {}
}

impl<'a> Authority<'a> {
    #[inline]
    pub(super) const fn new(scheme: &'a str, host: &'a str) -> Self {
        Self { scheme, host, username: None, password: None, port: None }
    }

    #[inline]
    const fn has_userinfo(&self) -> bool {
        self.username.is_some() || self.password.is_some()
    }

    fn check(&self) -> Result<Brackets, Error> {
        check_scheme(self.scheme)?;
        if !self.scheme.eq_ignore_ascii_case("file") {
            if self.host.is_empty() {
                return Err(Error::new(ErrorKind::MissingHost));
            }
        } else if self.has_userinfo() || self.port.is_some() {
            return Err(Error::new(ErrorKind::CredentialsOrPortNotAllowed));
        }
        host::check(self.host).map_err(|error| diagnose_host(error, self.host))
    }

    fn write(&self, brackets: Brackets, out: &mut impl Sink) {
        out.push_str(self.scheme);
        out.push_str("://");
        if self.has_userinfo() {
            out.push_escaped(USERINFO.escaping(), self.username.unwrap_or_default());
            if let Some(password) = self.password {
                out.push_str(":");
                out.push_escaped(USERINFO.escaping(), password);
            }
            out.push_str("@");
        }
        match brackets {
            Brackets::NoneToAdd => out.push_str(self.host),
            Brackets::Missing => {
                out.push_str("[");
                out.push_str(self.host);
                out.push_str("]");
            }
        }
        if let Some(port) = self.port {
            out.push_str(":");
            write_decimal(port, out);
        }
    }
}

/// Shows no credentials.
impl fmt::Debug for Authority<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Authority").finish_non_exhaustive()
    }
}

/// Writes a number without `core::fmt`, which is large and has panic paths.
fn write_decimal(number: u16, out: &mut impl Sink) {
    let mut digits = [0; 5];
    let mut rest = number;
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    let mut significant = digits.as_slice();
    while let [b'0', after @ ..] = significant {
        significant = after;
    }
    let text = kernel::utf8(significant).debug_expect("digits are ASCII");
    out.push_str(if number == 0 { "0" } else { text });
}
