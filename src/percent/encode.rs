//! Encoding.

#[cfg(feature = "alloc")]
use alloc::{borrow::Cow, string::String};

use super::{Codec, Encoded, EncodingWriter};
use crate::kernel::{Escaping, dispatched};
use crate::sink::{Buffer, Sink};
use crate::{Error, Input};
#[cfg(feature = "alloc")]
use crate::{input::Source, kernel::text_of, sink::Trim};

impl Codec {
    /// Encodes text or bytes, and borrows them if nothing changes.
    ///
    /// ```
    /// use urlcodec::percent::QUERY_VALUE;
    ///
    /// assert_eq!(QUERY_VALUE.encode("5 €"), "5%20%E2%82%AC");
    /// assert_eq!(QUERY_VALUE.encode(b"\xFF"), "%FF");
    /// ```
    #[cfg(feature = "alloc")]
    #[inline]
    #[must_use]
    pub fn encode<'a>(&self, input: &'a (impl Input + ?Sized)) -> Cow<'a, str> {
        encode(self.escaping(), input.source())
    }

    /// Encodes onto the end of `out`.
    #[cfg(feature = "alloc")]
    pub fn encode_append(&self, input: &(impl Input + ?Sized), out: &mut String) {
        out.push_escaped(self.escaping(), input.source().bytes());
    }

    /// Encodes to the start of `out`. The rest of `out` may be overwritten too.
    ///
    /// ```
    /// use urlcodec::percent::FORM;
    ///
    /// assert_eq!(FORM.encode_into("a b&c", &mut [0; 16]), Ok("a+b%26c"));
    /// assert_eq!(FORM.encode_into("a b&c", &mut [0; 4]).unwrap_err().needed(), Some(7));
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` is too small.
    pub fn encode_into<'o>(
        &self,
        input: &(impl Input + ?Sized),
        out: &'o mut [u8],
    ) -> Result<&'o str, Error> {
        let mut buffer = Buffer::new(out);
        buffer.push_escaped(self.escaping(), input.source().bytes());
        buffer.finish()
    }

    /// The length of the encoded text, or `usize::MAX` if it is longer than that.
    #[must_use]
    pub fn encoded_len(&self, input: &(impl Input + ?Sized)) -> usize {
        expanded_len(self.escaping(), input.source().bytes())
    }

    /// Encodes when formatted, with no heap.
    #[must_use]
    pub fn display<'a>(&self, input: &'a (impl Input + ?Sized)) -> Encoded<'a> {
        Encoded::new(*self, input.source().bytes())
    }

    /// Wraps a [`fmt::Write`](core::fmt::Write), so that all that is written to it is encoded.
    ///
    /// ```
    /// use core::fmt::Write;
    /// use urlcodec::percent::QUERY_VALUE;
    ///
    /// let mut target = String::from("/report?at=");
    /// write!(QUERY_VALUE.writer(&mut target), "{:02}:{:02}", 9, 5)?;
    /// assert_eq!(target, "/report?at=09%3A05");
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    #[must_use]
    pub fn writer<W: core::fmt::Write>(&self, inner: W) -> EncodingWriter<W> {
        EncodingWriter::new(*self, inner)
    }
}

dispatched! {
    fn expanded_len<'a>(kernel, escaping: &'a Escaping, input: &'a [u8]) -> usize {
        kernel.expanded_len(escaping, input)
    }
}

/// Up to this length, room for the worst case costs less than counting the escapes first.
#[cfg(feature = "alloc")]
const LONGEST_UNCOUNTED: usize = 16 * 1024;

#[cfg(feature = "alloc")]
dispatched! {
    pub(super) fn encode<'a, 'c>(kernel, escaping: &'c Escaping, source: Source<'a>) -> Cow<'a, str> {
        let input = source.bytes();
        if K::IS_VECTOR && input.len() <= K::WIDTH {
            // Most values fit in one vector. Compiled apart, their case has no loops and one size.
            if kernel.span(&escaping.keep, input) < input.len() {
                return Cow::Owned(kernel.expand_text(escaping, input, 3 * input.len()));
            }
        } else if kernel.span(&escaping.keep, input) < input.len() {
            let most = match input.len() {
                len @ ..=LONGEST_UNCOUNTED => 3 * len,
                _ => kernel.expanded_len(escaping, input),
            };
            return Cow::Owned(kernel.expand_text(escaping, input, most).trimmed());
        }
        // What an `AsciiSet` keeps is ASCII.
        Cow::Borrowed(text_of(kernel, source).unwrap_or_default())
    }
}
