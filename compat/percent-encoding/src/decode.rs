//! Decoding.

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, string::String};
use core::fmt;
#[cfg(feature = "alloc")]
use core::str::{self, Utf8Error};

#[cfg(feature = "alloc")]
use urlcodec::percent::RFC3986;

/// Decodes bytes. The work is done when the result is iterated or converted.
///
/// ```
/// let bytes: Vec<u8> = percent_encoding::percent_decode(b"%ff+100%").collect();
/// assert_eq!(bytes, b"\xFF+100%");
/// ```
pub fn percent_decode(input: &[u8]) -> PercentDecode<'_> {
    PercentDecode { rest: input }
}

/// [`percent_decode`], for text.
pub fn percent_decode_str(input: &str) -> PercentDecode<'_> {
    PercentDecode { rest: input.as_bytes() }
}

/// An iterator of decoded bytes, from [`percent_decode`].
///
/// Converting it to text or to a `Cow<[u8]>` is faster than iterating, and borrows the input if
/// nothing changes.
#[derive(Clone)]
pub struct PercentDecode<'a> {
    rest: &'a [u8],
}

#[cfg(feature = "alloc")]
impl<'a> PercentDecode<'a> {
    /// The decoded text.
    ///
    /// ```
    /// use percent_encoding::percent_decode_str;
    ///
    /// assert_eq!(percent_decode_str("caf%C3%A9").decode_utf8().unwrap(), "café");
    /// assert_eq!(percent_decode_str("%41%FF").decode_utf8().unwrap_err().valid_up_to(), 1);
    /// ```
    ///
    /// # Errors
    ///
    /// If the decoded bytes are not UTF-8. The error's position counts decoded bytes.
    pub fn decode_utf8(self) -> Result<Cow<'a, str>, Utf8Error> {
        match Cow::from(self) {
            Cow::Borrowed(unchanged) => str::from_utf8(unchanged).map(Cow::Borrowed),
            Cow::Owned(decoded) => {
                String::from_utf8(decoded).map(Cow::Owned).map_err(|error| error.utf8_error())
            }
        }
    }

    /// The decoded text, with U+FFFD for whatever is not UTF-8.
    ///
    /// ```
    /// assert_eq!(percent_encoding::percent_decode_str("%41%FF").decode_utf8_lossy(), "A\u{FFFD}");
    /// ```
    #[inline]
    pub fn decode_utf8_lossy(self) -> Cow<'a, str> {
        RFC3986.decode_lossy(self.rest)
    }
}

#[cfg(feature = "alloc")]
impl<'a> From<PercentDecode<'a>> for Cow<'a, [u8]> {
    #[inline]
    fn from(decode: PercentDecode<'a>) -> Self {
        RFC3986.decode_bytes_lossy(decode.rest)
    }
}

impl Iterator for PercentDecode<'_> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let byte;
        (byte, self.rest) = match *self.rest {
            [b'%', high, low, ref rest @ ..]
                if (high.is_ascii_hexdigit() & low.is_ascii_hexdigit()) =>
            {
                (hex_value(high) << 4 | hex_value(low), rest)
            }
            [literal, ref rest @ ..] => (literal, rest),
            [] => return None,
        };
        Some(byte)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len().div_ceil(3), Some(self.rest.len()))
    }
}

/// The low four bits count from `0`, or from one before `A` and `a`.
#[inline]
fn hex_value(digit: u8) -> u8 {
    (digit & 0xF) + if digit.is_ascii_digit() { 0 } else { 9 }
}

impl fmt::Debug for PercentDecode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PercentDecode").field("bytes", &self.rest.iter()).finish()
    }
}
