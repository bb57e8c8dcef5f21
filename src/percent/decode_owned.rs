//! Decoding to the heap.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::Codec;
use crate::input::Source;
use crate::kernel::{Kernel, dispatched, leading_escape, text_of};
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
        decode_text(self, input.source())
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
    pub fn decode_lenient<'a>(
        &self,
        input: &'a (impl Input + ?Sized),
    ) -> Result<Cow<'a, str>, Error> {
        let mut utf8 = super::utf8::Utf8Check::default();
        for decoded in self.decoded(input.source().bytes()) {
            let (byte, offset) =
                decoded.unwrap_or_else(|stray| (b'%', stray.offset().unwrap_or(0)));
            utf8.push(byte, offset)?;
        }
        utf8.finish()?;
        Ok(self.decode_lossy(input))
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
    /// # Errors
    ///
    /// At the first escape that is bad.
    pub fn decode_bytes<'a>(
        &self,
        input: &'a (impl Input + ?Sized),
    ) -> Result<Cow<'a, [u8]>, Error> {
        let input = input.source().bytes();
        if let Some(decoded) = decode_faultless_bytes(self, input) {
            return Ok(decoded);
        }
        self.check_escapes(input)?;
        Ok(self.decode_bytes_plainly(input))
    }

    /// Decodes to bytes; a bad escape stays as written.
    #[must_use]
    pub fn decode_bytes_lossy<'a>(&self, input: &'a (impl Input + ?Sized)) -> Cow<'a, [u8]> {
        let input = input.source().bytes();
        decode_faultless_bytes(self, input).unwrap_or_else(|| self.decode_bytes_plainly(input))
    }

    /// [`Self::decode_lossy`], for a task that has a kernel already.
    #[inline(always)]
    pub(crate) fn decode_lossy_with<'a>(
        &self,
        kernel: impl Kernel,
        source: Source<'a>,
    ) -> Cow<'a, str> {
        let input = source.bytes();
        let faultless = match self.first_change(kernel, input) {
            Change::None => text_of(kernel, source).map(Cow::Borrowed),
            Change::Certain => self.compact_text(kernel, input).map(Cow::Owned),
            Change::Doubtful => None,
        };
        faultless.unwrap_or_else(|| self.decode_lossy_plainly(input))
    }

    /// Looks before lossy decoding allocates, since text such as `100%` does not change.
    #[inline(always)]
    fn first_change(&self, kernel: impl Kernel, input: &[u8]) -> Change {
        match &input[kernel.find(self.plus().specials(), input)..] {
            [] => Change::None,
            rest @ [b'%', ..] if leading_escape(rest).is_none() => Change::Doubtful,
            [_escape_or_plus, ..] => Change::Certain,
        }
    }

    /// What the kernel makes of `input`, unless it has a fault or this codec spares escapes.
    #[inline(always)]
    fn compact_text(&self, kernel: impl Kernel, input: &[u8]) -> Option<String> {
        if !self.decodes_every_escape() {
            return None;
        }
        Some(kernel.compact_text(self.plus(), input)?.trimmed())
    }

    #[inline(never)]
    fn decode_plainly<'a>(&self, input: &'a [u8]) -> Result<Cow<'a, str>, Error> {
        self.check_text(input)?;
        Ok(self.decode_lossy_plainly(input))
    }

    #[inline(never)]
    fn decode_lossy_plainly<'a>(&self, input: &'a [u8]) -> Cow<'a, str> {
        match self.decode_bytes_plainly(input) {
            Cow::Borrowed(bytes) => lossy_text(bytes),
            Cow::Owned(bytes) => Cow::Owned(match String::from_utf8(bytes) {
                Ok(text) => text,
                Err(error) => lossy_text(error.as_bytes()).into_owned(),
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

/// What the first `%` or `+` in some input says about decoding it.
enum Change {
    None,
    Certain,
    Doubtful,
}

fn lossy_text(bytes: &[u8]) -> Cow<'_, str> {
    match String::from_utf8_lossy(bytes) {
        Cow::Owned(repaired) => Cow::Owned(repaired.trimmed()),
        borrowed => borrowed,
    }
}

dispatched! {
    fn decode_text<'a, 'c>(kernel, codec: &'c Codec, source: Source<'a>) -> Result<Cow<'a, str>, Error> {
        let input = source.bytes();
        let faultless = if kernel.find(codec.plus().specials(), input) == input.len() {
            text_of(kernel, source).map(Cow::Borrowed)
        } else {
            codec.compact_text(kernel, input).map(Cow::Owned)
        };
        faultless.map_or_else(|| codec.decode_plainly(input), Ok)
    }
}

dispatched! {
    fn decode_text_lossy<'a, 'c>(kernel, codec: &'c Codec, source: Source<'a>) -> Cow<'a, str> {
        codec.decode_lossy_with(kernel, source)
    }
}

dispatched! {
    fn decode_faultless_bytes<'a, 'c>(kernel, codec: &'c Codec, input: &'a [u8]) -> Option<Cow<'a, [u8]>> {
        match codec.first_change(kernel, input) {
            Change::None => Some(Cow::Borrowed(input)),
            Change::Certain if codec.decodes_every_escape() => {
                Some(Cow::Owned(kernel.compact_bytes(codec.plus(), input)?.trimmed()))
            }
            Change::Certain | Change::Doubtful => None,
        }
    }
}
