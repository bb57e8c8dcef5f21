//! Decoding without a heap.
//!
//! [`Codec::step`] is the whole algorithm. The kernels do the same faster, and give up on any
//! fault; the plain way then runs, to find and name it.

use super::utf8::Utf8Check;
use super::{Codec, escape_value};
use crate::kernel::{self, Plus, dispatched, hex_value};
use crate::sink::Buffer;
use crate::{Error, ErrorKind, Input};

/// One decoded byte, or what is wrong with the `%` in its place.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) byte: Result<u8, ErrorKind>,
    /// How many bytes of input it took.
    pub(crate) width: usize,
}

/// What is wrong with a `%` that is followed by `rest` and not by two hex digits.
pub(crate) const fn bad_escape(rest: &[u8]) -> ErrorKind {
    match *rest {
        [] => ErrorKind::TruncatedEscape,
        [digit] if hex_value(digit).is_some() => ErrorKind::TruncatedEscape,
        [b'u', digit, ..] if hex_value(digit).is_some() => ErrorKind::LegacyEscape,
        _ => ErrorKind::InvalidEscape,
    }
}

impl Codec {
    /// Decodes to text at the start of `out`. The rest of `out` may be overwritten too.
    ///
    /// ```
    /// use urlcodec::percent::FORM;
    ///
    /// assert_eq!(FORM.decode_into("Caf%C3%A9+net", &mut [0; 32]), Ok("Café net"));
    /// ```
    ///
    /// # Errors
    ///
    /// If an escape is bad or the result is not UTF-8; failing that, if `out` is too small.
    pub fn decode_into<'o>(
        &self,
        input: &(impl Input + ?Sized),
        out: &'o mut [u8],
    ) -> Result<&'o str, Error> {
        let input = input.source().bytes();
        match self.decode_bytes_into(input, out).map(kernel::utf8) {
            Ok(Some(text)) => Ok(text),
            _ => Err(self.text_error(input)),
        }
    }

    /// Decodes to bytes at the start of `out`. The rest of `out` may be overwritten too.
    ///
    /// # Errors
    ///
    /// If an escape is bad; failing that, if `out` is too small.
    pub fn decode_bytes_into<'o>(
        &self,
        input: &(impl Input + ?Sized),
        out: &'o mut [u8],
    ) -> Result<&'o [u8], Error> {
        let mut buffer = Buffer::new(out);
        self.write_decoded(input.source().bytes(), &mut buffer)?;
        buffer.finish_bytes()
    }

    /// Decodes to text at the start of the input's own buffer.
    ///
    /// ```
    /// use urlcodec::percent::PATH;
    ///
    /// let mut received = *b"/a%20b";
    /// assert_eq!(PATH.decode_in_place(&mut received), Ok("/a b"));
    /// ```
    ///
    /// # Errors
    ///
    /// If an escape is bad or the result is not UTF-8. The buffer is then unchanged.
    pub fn decode_in_place<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
        self.check_text(buffer)?;
        Ok(kernel::utf8(self.overwrite_with_decoded(buffer)).unwrap_or_default())
    }

    /// Decodes to bytes at the start of the input's own buffer.
    ///
    /// # Errors
    ///
    /// If an escape is bad. The buffer is then unchanged.
    pub fn decode_bytes_in_place<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.check_escapes(buffer)?;
        Ok(self.overwrite_with_decoded(buffer))
    }

    /// Decodes the byte at `offset`, unless that is the end.
    #[inline]
    pub(crate) fn step(&self, input: &[u8], offset: usize) -> Option<Step> {
        let (&first, rest) = input.get(offset..)?.split_first()?;
        if first != b'%' {
            return Some(Step { byte: Ok(self.plus().read(first)), width: 1 });
        }
        Some(match rest.first_chunk().and_then(|&[high, low]| escape_value(high, low)) {
            // The digits of a spared escape follow as plain bytes.
            Some(value) if self.spares(value) => Step { byte: Ok(b'%'), width: 1 },
            Some(value) => Step { byte: Ok(value), width: 3 },
            None => Step { byte: Err(bad_escape(rest)), width: 1 },
        })
    }

    /// The decoded bytes, each with its offset in `input`.
    #[inline]
    pub(crate) fn decoded<'a>(
        &'a self,
        input: &'a [u8],
    ) -> impl Iterator<Item = Result<(u8, usize), Error>> + 'a {
        let mut next = 0;
        core::iter::from_fn(move || {
            let offset = next;
            let step = self.step(input, offset)?;
            next += step.width;
            Some(step.byte.map(|byte| (byte, offset)).map_err(|kind| Error::at(kind, offset)))
        })
    }

    pub(super) fn write_decoded(&self, input: &[u8], out: &mut Buffer<'_>) -> Result<(), Error> {
        let mut compacted = None;
        if self.decodes_every_escape() {
            out.push_with(|room| {
                compacted = compact_with_vectors(self.plus(), input, room);
                compacted.unwrap_or(0)
            });
        }
        if compacted.is_none() {
            for decoded in self.decoded(input) {
                out.push(decoded?.0);
            }
        }
        Ok(())
    }

    /// Finds the first bad escape.
    pub(crate) fn check_escapes(&self, input: &[u8]) -> Result<(), Error> {
        self.decoded(input).try_for_each(|decoded| decoded.map(drop))
    }

    /// Finds the first bad escape or bad UTF-8; or else gives the decoded length.
    pub(crate) fn check_text(&self, input: &[u8]) -> Result<usize, Error> {
        let mut utf8 = Utf8Check::default();
        let mut len = 0;
        for decoded in self.decoded(input) {
            let (byte, offset) = decoded?;
            utf8.push(byte, offset)?;
            len += 1;
        }
        utf8.finish()?;
        Ok(len)
    }

    /// Why `input` did not decode to text: its first fault, or else the want of room.
    #[cold]
    pub(super) fn text_error(&self, input: &[u8]) -> Error {
        self.check_text(input).map_or_else(|fault| fault, Error::buffer_too_small)
    }

    /// Decodes input that has been checked.
    pub(crate) fn overwrite_with_decoded<'b>(&self, buffer: &'b mut [u8]) -> &'b [u8] {
        let (mut read, mut written) = (0, 0);
        while let (Some(Step { byte: Ok(byte), width }), Some(slot)) =
            (self.step(buffer, read), buffer.get_mut(written))
        {
            *slot = byte;
            read += width;
            written += 1;
        }
        buffer.get(..written).unwrap_or_default()
    }
}

dispatched! {
    /// Without vectors the kernel is no faster than the plain way, and would only add to the flash.
    fn compact_with_vectors<'a>(kernel, plus: Plus, input: &'a [u8], out: &'a mut [u8]) -> Option<usize> {
        if K::IS_VECTOR { kernel.compact_into(plus, input, out) } else { None }
    }
}
