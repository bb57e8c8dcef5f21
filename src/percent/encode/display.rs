//! Encoding through `core::fmt`.

use core::fmt::{self, Alignment, Write};

use super::Codec;
use crate::invariant::DebugExpect;
use crate::kernel;
use crate::target::IS_MICROCONTROLLER;

/// Input that is encoded when it is formatted. See [`Codec::display`].
///
/// ```
/// use urlcodec::percent::{Encoded, QUERY_VALUE};
///
/// let band: Encoded<'_> = QUERY_VALUE.display("AC/DC");
/// assert_eq!(format!("/search?q={band}"), "/search?q=AC%2FDC");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoded<'a> {
    codec: Codec,
    input: &'a [u8],
}

impl<'a> Encoded<'a> {
    pub(super) const fn new(codec: Codec, input: &'a [u8]) -> Self {
        Self { codec, input }
    }
}

/// Honours a width. A precision is ignored, since it could cut an escape in two.
impl fmt::Display for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(width) = f.width() else { return write_encoded(&self.codec, self.input, f) };
        let padding = width.saturating_sub(self.codec.encoded_len(self.input));
        let before = match f.align() {
            Some(Alignment::Left) | None => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        let fill = f.fill();
        (0..before).try_for_each(|_| f.write_char(fill))?;
        write_encoded(&self.codec, self.input, f)?;
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}

/// A [`fmt::Write`] that encodes text and passes it to another writer. See [`Codec::writer`].
///
/// ```
/// use core::fmt::Write;
/// use urlcodec::percent::FORM;
///
/// let mut writer = FORM.writer(String::from("t="));
/// write!(writer, "{} °C", 21)?;
/// assert_eq!(writer.into_inner(), "t=21+%C2%B0C");
/// # Ok::<(), core::fmt::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct EncodingWriter<W> {
    codec: Codec,
    inner: W,
}

impl<W> EncodingWriter<W> {
    pub(super) const fn new(codec: Codec, inner: W) -> Self {
        Self { codec, inner }
    }

    /// The wrapped writer, which has been given everything written so far.
    pub fn into_inner(self) -> W {
        self.inner
    }
}

impl<W: Write> Write for EncodingWriter<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        write_encoded(&self.codec, text.as_bytes(), &mut self.inner)
    }
}

#[inline]
pub(crate) fn write_encoded(codec: &Codec, input: &[u8], out: &mut impl Write) -> fmt::Result {
    // Longer pieces mean fewer calls, but their buffer takes stack, and time to zero.
    if IS_MICROCONTROLLER {
        write_pieces(codec, input, 32, &mut [0; 3 * 32], out)
    } else if input.len() <= 32 {
        write_pieces(codec, input, 32, &mut [0; 4 * 32], out)
    } else {
        write_pieces(codec, input, 256, &mut [0; 3 * 256 + 32], out)
    }
}

/// Encodes `piece_len` bytes at a time through `buffer`, which is at least three times as long.
#[inline]
fn write_pieces(
    codec: &Codec,
    mut input: &[u8],
    piece_len: usize,
    buffer: &mut [u8],
    out: &mut impl Write,
) -> fmt::Result {
    while !input.is_empty() {
        let (piece, rest) = input.split_at_checked(piece_len).unwrap_or((input, &[]));
        let encoded = kernel::expand_str(codec.escaping(), piece, buffer).ok();
        out.write_str(
            encoded.debug_expect_or_err("an escape has three bytes").or(Err(fmt::Error))?,
        )?;
        input = rest;
    }
    Ok(())
}
