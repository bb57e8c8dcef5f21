//! Decoding to the heap.

use alloc::{borrow::Cow, string::String};

use super::Codec;
use super::lossy::lossy_text;
use super::step::Strays;
use crate::input::Source;
use crate::kernel::{Kernel, Sought, dispatched, leading_escape, text_of};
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
        decode_text(self, input.source(), Strays::Refuse)
    }

    /// Decodes to text; a `%` that starts no escape stays as written, but bad UTF-8 is an error.
    ///
    /// This suits text that is only partly encoded, such as a cookie. It is what
    /// `percent_decode(..).decode_utf8()` does in the percent-encoding crate.
    ///
    /// ```
    /// use urlcodec::{ErrorKind, percent::QUERY_VALUE};
    ///
    /// assert_eq!(QUERY_VALUE.decode_lenient("100%%20cotton")?, "100% cotton");
    /// let error = QUERY_VALUE.decode_lenient("5% caf%E9").unwrap_err();
    /// assert_eq!((error.kind(), error.offset()), (ErrorKind::TruncatedUtf8, Some(6)));
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first character that is not UTF-8.
    #[inline]
    pub fn decode_lenient<'a>(
        &self,
        input: &'a (impl Input + ?Sized),
    ) -> Result<Cow<'a, str>, Error> {
        decode_text(self, input.source(), Strays::Keep)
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
        decode_text_lossy(self, input.source())
    }

    /// Decodes to bytes, which need not be UTF-8.
    ///
    /// ```
    /// use urlcodec::percent::QUERY_VALUE;
    ///
    /// assert_eq!(*QUERY_VALUE.decode_bytes("caf%E9")?, *b"caf\xE9");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first escape that is bad.
    #[inline]
    pub fn decode_bytes<'a>(
        &self,
        input: &'a (impl Input + ?Sized),
    ) -> Result<Cow<'a, [u8]>, Error> {
        let input = input.source().bytes();
        let (bytes, may_have_stray) = decode_bytes(self, input);
        if may_have_stray {
            self.check_escapes(input)?;
        }
        Ok(bytes)
    }

    /// Decodes to bytes; a bad escape stays as written.
    ///
    /// ```
    /// use urlcodec::percent::QUERY_VALUE;
    ///
    /// assert_eq!(*QUERY_VALUE.decode_bytes_lossy("5%%FF"), *b"5%\xFF");
    /// ```
    #[inline]
    #[must_use]
    pub fn decode_bytes_lossy<'a>(&self, input: &'a (impl Input + ?Sized)) -> Cow<'a, [u8]> {
        decode_bytes(self, input.source().bytes()).0
    }

    /// [`Self::decode_lossy`], for a task that has a kernel already.
    #[inline(always)]
    pub(crate) fn decode_lossy_with<'a>(
        &self,
        kernel: impl Kernel,
        source: Source<'a>,
    ) -> Cow<'a, str> {
        let input = source.bytes();
        match self.effect(kernel, input) {
            Effect::Unchanged { .. } => match text_of(source) {
                Some(text) => Cow::Borrowed(text),
                None => Cow::Owned(lossy_text(input)),
            },
            Effect::Changed => Cow::Owned(self.new_lossy_text(kernel, input)),
        }
    }

    #[inline(always)]
    pub(crate) fn new_lossy_text(&self, kernel: impl Kernel, input: &[u8]) -> String {
        match kernel.compact_text(&self.unescaping(), input).0 {
            Ok(text) => text.trimmed(),
            Err(bytes) => lossy_text(&bytes),
        }
    }

    /// Finds out whether decoding has to allocate. The first `%` or `+` nearly always decides.
    #[inline(always)]
    fn effect(&self, kernel: impl Kernel, input: &[u8]) -> Effect {
        match &input[kernel.find(self.plus().specials(), input)..] {
            [] => Effect::Unchanged { may_have_stray: false },
            [b'+', ..] => Effect::Changed,
            rest if leading_escape(rest).is_some_and(|value| !self.spares(value)) => {
                Effect::Changed
            }
            stray_or_spared => match self.find(Sought::Change, stray_or_spared) {
                Some(_) => Effect::Changed,
                None => Effect::Unchanged { may_have_stray: true },
            },
        }
    }
}

/// What decoding does to some input.
enum Effect {
    Changed,
    Unchanged { may_have_stray: bool },
}

dispatched! {
    fn decode_text<'a, 'c>(kernel, codec: &'c Codec, source: Source<'a>, strays: Strays) -> Result<Cow<'a, str>, Error> {
        let input = source.bytes();
        let (text, may_have_stray) = match codec.effect(kernel, input) {
            Effect::Unchanged { may_have_stray } => (text_of(source).map(Cow::Borrowed), may_have_stray),
            Effect::Changed => {
                let (text, compacted) = kernel.compact_text(&codec.unescaping(), input);
                (text.ok().map(|text| Cow::Owned(text.trimmed())), compacted.has_stray)
            }
        };
        let Some(text) = text else { return Err(codec.fault_in(input, strays)) };
        if may_have_stray && strays == Strays::Refuse {
            codec.check_escapes(input)?;
        }
        Ok(text)
    }
}

dispatched! {
    fn decode_text_lossy<'a, 'c>(kernel, codec: &'c Codec, source: Source<'a>) -> Cow<'a, str> {
        codec.decode_lossy_with(kernel, source)
    }
}

dispatched! {
    /// Keeps any stray `%`, and says whether there may be one.
    fn decode_bytes<'a, 'c>(kernel, codec: &'c Codec, input: &'a [u8]) -> (Cow<'a, [u8]>, bool) {
        match codec.effect(kernel, input) {
            Effect::Unchanged { may_have_stray } => (Cow::Borrowed(input), may_have_stray),
            Effect::Changed => {
                let (bytes, compacted) = kernel.compact_bytes(&codec.unescaping(), input);
                (Cow::Owned(bytes.trimmed()), compacted.has_stray)
            }
        }
    }
}
