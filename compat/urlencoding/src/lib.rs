//! A drop-in replacement for urlencoding 2.1, built on [`urlcodec`].
//!
//! Encoding escapes everything but `A-Za-z0-9-._~`. Decoding replaces each valid escape, and leaves
//! `+` and any other `%` as they are.
//!
//! ```
//! assert_eq!(urlencoding::encode("1+1 ≠ 3"), "1%2B1%20%E2%89%A0%203");
//! assert_eq!(urlencoding::decode("1+1%20%e2%89%a0%203").unwrap(), "1+1 ≠ 3");
//! ```

use std::borrow::Cow;
use std::string::FromUtf8Error;
use std::{fmt, io};

use urlcodec::percent::RFC3986;

/// Encodes text, and borrows it if nothing changes.
#[inline]
pub fn encode(data: &str) -> Cow<'_, str> {
    RFC3986.encode(data)
}

/// Encodes bytes, and borrows them if nothing changes.
///
/// ```
/// assert_eq!(urlencoding::encode_binary(b"v\xFF"), "v%FF");
/// ```
#[inline]
pub fn encode_binary(data: &[u8]) -> Cow<'_, str> {
    RFC3986.encode(data)
}

/// Decodes to text, and borrows the input if it has no `%`.
///
/// ```
/// assert_eq!(urlencoding::decode("5%%20off").unwrap(), "5% off");
/// assert_eq!(urlencoding::decode("caf%E9").unwrap_err().as_bytes(), b"caf\xE9");
/// ```
///
/// # Errors
///
/// If the decoded bytes are not UTF-8. The error holds them.
#[inline]
pub fn decode(data: &str) -> Result<Cow<'_, str>, FromUtf8Error> {
    if !data.contains('%') {
        return Ok(Cow::Borrowed(data));
    }
    String::from_utf8(RFC3986.decode_bytes_lossy(data).into_owned()).map(Cow::Owned)
}

/// Decodes to bytes, and borrows the input if it has no `%`.
///
/// ```
/// assert_eq!(*urlencoding::decode_binary(b"caf%E9"), *b"caf\xE9");
/// ```
#[inline]
pub fn decode_binary(data: &[u8]) -> Cow<'_, [u8]> {
    if !data.contains(&b'%') {
        return Cow::Borrowed(data);
    }
    Cow::Owned(RFC3986.decode_bytes_lossy(data).into_owned())
}

/// Text or bytes that are encoded when they are formatted or written.
///
/// ```
/// use urlencoding::Encoded;
///
/// let mut link = format!("/find?q={}&in=", Encoded("R&D"));
/// Encoded([0xC3, 0xA9]).append_to(&mut link);
/// assert_eq!(link, "/find?q=R%26D&in=%C3%A9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Encoded<Str>(pub Str);

impl<'a> Encoded<&'a str> {
    /// Wraps whatever coerces to a `&str`.
    pub fn str(string: &'a str) -> Self {
        Encoded(string)
    }
}

impl<Str: AsRef<[u8]>> Encoded<Str> {
    /// Wraps text or bytes.
    pub fn new(string: Str) -> Self {
        Encoded(string)
    }

    /// The encoded text, borrowed if nothing changes.
    pub fn to_str(&self) -> Cow<'_, str> {
        RFC3986.encode(self.0.as_ref())
    }

    /// The encoded text, owned.
    #[expect(clippy::inherent_to_string_shadow_display, reason = "it is in the original's API")]
    pub fn to_string(&self) -> String {
        RFC3986.encode(self.0.as_ref()).into_owned()
    }

    /// Adds the encoded text to the end of `string`.
    pub fn append_to(&self, string: &mut String) {
        RFC3986.encode_append(self.0.as_ref(), string);
    }

    /// Writes all of the encoded text.
    ///
    /// ```
    /// let mut request = b"GET /".to_vec();
    /// urlencoding::Encoded("a/b").write(&mut request)?;
    /// assert_eq!(request, b"GET /a%2Fb");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first that `writer` returns.
    pub fn write<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        write!(writer, "{}", RFC3986.display(self.0.as_ref()))
    }
}

/// Ignores a width, as the original does.
impl<Str: AsRef<[u8]>> fmt::Display for Encoded<Str> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", RFC3986.display(self.0.as_ref()))
    }
}
