//! Decoding to the heap.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::Codec;
use crate::input::Source;
use crate::kernel::{Kernel, dispatched};
use crate::sink::Trim;
use crate::{Error, Input};

impl Codec {
    /// Decodes to text, once, and borrows the input if nothing changes.
    ///
    /// ```
    /// use urlcodec::{ErrorKind, percent::QUERY_VALUE};
    ///
    /// assert_eq!(QUERY_VALUE.decode("caf%C3%A9+%2520")?, "café+%20");
    /// assert_eq!(QUERY_VALUE.decode("caf%E9").unwrap_err().kind(), ErrorKind::TruncatedUtf8);
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first escape that is bad, or character that is not UTF-8.
    #[inline]
    pub fn decode<'a>(&self, input: &'a (impl Input + ?Sized)) -> Result<Cow<'a, str>, Error> {
        let source = input.source();
        match try_text(self, source.bytes()) {
            Attempt::Decoded(text) => Ok(Cow::Owned(text)),
            Attempt::Unchanged => match source.text() {
                Some(text) => Ok(Cow::Borrowed(text)),
                None => Err(self.text_error(source.bytes())),
            },
            Attempt::Declined => self.decode_plainly(source),
        }
    }

    /// Decodes to text as a browser does: a bad escape stays as written, and bad UTF-8 becomes
    /// U+FFFD.
    ///
    /// ```
    /// use urlcodec::percent::QUERY_VALUE;
    ///
    /// assert_eq!(QUERY_VALUE.decode_lossy("5%%20off%FF"), "5% off\u{FFFD}");
    /// ```
    #[inline]
    #[must_use]
    pub fn decode_lossy<'a>(&self, input: &'a (impl Input + ?Sized)) -> Cow<'a, str> {
        let source = input.source();
        match try_text(self, source.bytes()) {
            Attempt::Decoded(text) => Cow::Owned(text),
            Attempt::Unchanged => source.text_lossy(),
            Attempt::Declined => self.decode_lossy_plainly(source),
        }
    }

    /// Decodes to bytes, which need not be UTF-8.
    ///
    /// # Errors
    ///
    /// At the first escape that is bad.
    pub fn decode_bytes<'a>(
        &self,
        input: &'a (impl Input + ?Sized),
    ) -> Result<Cow<'a, [u8]>, Error> {
        let input = input.source().bytes();
        match try_bytes(self, input) {
            Attempt::Decoded(bytes) => Ok(Cow::Owned(bytes)),
            Attempt::Unchanged => Ok(Cow::Borrowed(input)),
            Attempt::Declined => {
                self.check_escapes(input)?;
                Ok(self.decode_bytes_plainly(input))
            }
        }
    }

    /// Decodes to bytes; a bad escape stays as written.
    #[must_use]
    pub fn decode_bytes_lossy<'a>(&self, input: &'a (impl Input + ?Sized)) -> Cow<'a, [u8]> {
        let input = input.source().bytes();
        match try_bytes(self, input) {
            Attempt::Decoded(bytes) => Cow::Owned(bytes),
            Attempt::Unchanged => Cow::Borrowed(input),
            Attempt::Declined => self.decode_bytes_plainly(input),
        }
    }

    /// [`Self::decode_lossy`] for a task that has a kernel, and has seen an escape or a `+`.
    #[inline(always)]
    pub(crate) fn decode_lossy_with<'a>(
        &self,
        kernel: impl Kernel,
        source: Source<'a>,
    ) -> Cow<'a, str> {
        match self.compact_text(kernel, source.bytes()) {
            Some(text) => Cow::Owned(text),
            None => self.decode_lossy_plainly(source),
        }
    }

    #[inline(always)]
    fn compact_text(&self, kernel: impl Kernel, input: &[u8]) -> Option<String> {
        if !self.decodes_every_escape() {
            return None;
        }
        Some(kernel.compact_text(self.plus(), input)?.trimmed())
    }

    #[inline(never)]
    fn decode_plainly<'a>(&self, source: Source<'a>) -> Result<Cow<'a, str>, Error> {
        self.check_text(source.bytes())?;
        Ok(self.decode_lossy_plainly(source))
    }

    #[inline(never)]
    fn decode_lossy_plainly<'a>(&self, source: Source<'a>) -> Cow<'a, str> {
        match self.decode_bytes_plainly(source.bytes()) {
            Cow::Borrowed(_) => source.text_lossy(),
            Cow::Owned(bytes) => Cow::Owned(match String::from_utf8(bytes) {
                Ok(text) => text,
                Err(error) => String::from_utf8_lossy(error.as_bytes()).into_owned().trimmed(),
            }),
        }
    }

    /// Leaves bad escapes as written. If those and spared ones are all there is, nothing changes.
    fn decode_bytes_plainly<'a>(&self, input: &'a [u8]) -> Cow<'a, [u8]> {
        let lossy = || self.decoded(input).map(|decoded| decoded.map_or(b'%', |(byte, _)| byte));
        if lossy().eq(input.iter().copied()) {
            return Cow::Borrowed(input);
        }
        let mut bytes = Vec::with_capacity(input.len());
        bytes.extend(lossy());
        Cow::Owned(bytes.trimmed())
    }
}

/// What a kernel made of some input.
enum Attempt<T> {
    Unchanged,
    Decoded(T),
    /// The input has a fault, or the codec spares some escapes.
    Declined,
}

impl<T> From<Option<T>> for Attempt<T> {
    #[inline(always)]
    fn from(decoded: Option<T>) -> Self {
        decoded.map_or(Self::Declined, Self::Decoded)
    }
}

dispatched! {
    fn try_text<'a>(kernel, codec: &'a Codec, input: &'a [u8]) -> Attempt<String> {
        if kernel.find(codec.plus().specials(), input) == input.len() {
            return Attempt::Unchanged;
        }
        codec.compact_text(kernel, input).into()
    }
}

dispatched! {
    fn try_bytes<'a>(kernel, codec: &'a Codec, input: &'a [u8]) -> Attempt<Vec<u8>> {
        if kernel.find(codec.plus().specials(), input) == input.len() {
            return Attempt::Unchanged;
        }
        if !codec.decodes_every_escape() {
            return Attempt::Declined;
        }
        kernel.compact_bytes(codec.plus(), input).map(Trim::trimmed).into()
    }
}
