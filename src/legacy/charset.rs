//! Decoding escapes that stand for a single-byte charset.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

#[cfg(feature = "alloc")]
use crate::cursor::Cursor;
use crate::input::Source;
use crate::percent::Codec;
use crate::sink::{Buffer, Sink};
use crate::{Error, Input};

/// A charset in which every byte is a character.
///
/// ```
/// use urlcodec::{legacy::Charset, percent::FORM};
///
/// assert_eq!(Charset::Windows1252.decode_into(FORM, "caf%E9+%80", &mut [0; 16]), Ok("café €"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Charset {
    /// ISO 8859-1: each byte is the code point of the same number.
    Latin1,
    /// Windows-1252, which browsers also use for pages that claim Latin-1. It has `€`, curly
    /// quotes and dashes among 0x80 to 0x9F; the five bytes that it leaves out stay controls.
    Windows1252,
}

/// Bytes 0x80 to 0x9F of Windows-1252.
#[rustfmt::skip]
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

impl Charset {
    /// Decodes with `codec`, and reads the escaped bytes in this charset.
    ///
    /// What is not escaped is also read in this charset if the input is bytes, and stays as it is
    /// if the input is text.
    ///
    /// ```
    /// use urlcodec::{legacy::Charset, percent::FORM};
    ///
    /// assert_eq!(Charset::Latin1.decode(FORM, "caf%E9+au+lait")?, "café au lait");
    /// # Ok::<(), urlcodec::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first escape that is bad.
    #[cfg(feature = "alloc")]
    pub fn decode(
        self,
        codec: Codec,
        input: &(impl Input + ?Sized),
    ) -> Result<Cow<'_, str>, Error> {
        let source = input.source();
        let mut decoded = Cursor::new(crate::kernel::utf8(source.bytes()).unwrap_or_default());
        self.write_decoded(&codec, source, &mut decoded)?;
        Ok(decoded.finish())
    }

    /// Decodes with `codec` to the start of `out`, and reads the escaped bytes in this charset.
    ///
    /// ```
    /// use urlcodec::{legacy::Charset, percent::PATH};
    ///
    /// assert_eq!(Charset::Latin1.decode_into(PATH, "/caf%E9", &mut [0; 8]), Ok("/café"));
    /// ```
    ///
    /// # Errors
    ///
    /// If an escape is bad; otherwise, if `out` is too small.
    pub fn decode_into<'o>(
        self,
        codec: Codec,
        input: &(impl Input + ?Sized),
        out: &'o mut [u8],
    ) -> Result<&'o str, Error> {
        let mut buffer = Buffer::new(out);
        self.write_decoded(&codec, input.source(), &mut buffer)?;
        buffer.finish()
    }

    pub(super) fn character(self, byte: u8) -> char {
        match (self, WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80)))) {
            (Self::Windows1252, Some(&character)) => character,
            _ => byte.into(),
        }
    }

    fn write_decoded(
        self,
        codec: &Codec,
        source: Source<'_>,
        out: &mut impl Sink,
    ) -> Result<(), Error> {
        for decoded in codec.decoded(source.bytes()) {
            let (byte, offset) = decoded?;
            let is_escaped = source.bytes().get(offset) == Some(&b'%');
            let character = match source {
                // A whole character is written at its first byte, so its other bytes are skipped.
                Source::Text(text) if !is_escaped && !byte.is_ascii() => {
                    text.get(offset..).and_then(|rest| rest.chars().next())
                }
                _ => Some(self.character(byte)),
            };
            if let Some(character) = character {
                out.push_char(character);
            }
        }
        Ok(())
    }
}
