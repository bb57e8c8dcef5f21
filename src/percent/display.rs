//! Encoding through `core::fmt`.

use core::fmt::{self, Alignment, Write};

use super::Codec;
use crate::target::IS_MICROCONTROLLER;

/// Input that is encoded when it is formatted. See [`Codec::display`].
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
        let padding =
            f.width().map_or(0, |width| width.saturating_sub(self.codec.encoded_len(self.input)));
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

/// A [`fmt::Write`] that encodes on the way to another. See [`Codec::writer`].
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

fn write_encoded(codec: &Codec, mut input: &[u8], out: &mut dyn Write) -> fmt::Result {
    // A microcontroller's stack is small; elsewhere longer pieces mean fewer calls.
    const PIECE: usize = if IS_MICROCONTROLLER { 32 } else { 128 };
    let mut buffer = [0; 3 * PIECE];
    while !input.is_empty() {
        let (piece, rest) = input.split_at_checked(PIECE).unwrap_or((input, &[]));
        out.write_str(codec.encode_into(piece, &mut buffer).map_err(|_| fmt::Error)?)?;
        input = rest;
    }
    Ok(())
}
