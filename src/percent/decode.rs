//! Decoding without a heap.
//!
//! [`Codec::step`] is the whole algorithm. The kernels do the same faster, and give up on any
//! fault; the plain way then runs, to find and name it.

use super::utf8::Utf8Check;
use super::{Codec, escape_value};
use crate::kernel::{self, Plus, dispatched, hex_value};
use crate::sink::Buffer;
use crate::target::IS_MICROCONTROLLER;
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

/// The byte that a `%` stands for when it is followed by `rest`.
#[inline]
fn read_escape(rest: &[u8]) -> Result<u8, ErrorKind> {
    if let [high, low, ..] = *rest {
        if let Some(value) = escape_value(high, low) {
            return Ok(value);
        }
    }
    Err(bad_escape(rest))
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
        if let Some(len) = self.compact(input, out) {
            return match out.get(..len).and_then(kernel::utf8) {
                Some(text) => Ok(text),
                // This fails, naming the fault in the UTF-8, for which it needs no room.
                None => self.decode_plainly_into(input, &mut []),
            };
        }
        self.decode_plainly_into(input, out)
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
        Some(match read_escape(rest) {
            // The digits of a spared escape follow as plain bytes.
            Ok(value) if self.spares(value) => Step { byte: Ok(b'%'), width: 1 },
            Ok(value) => Step { byte: Ok(value), width: 3 },
            Err(kind) => Step { byte: Err(kind), width: 1 },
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
        out.push_with(|room| {
            compacted = self.compact(input, room);
            compacted.unwrap_or(0)
        });
        if compacted.is_none() {
            for decoded in self.decoded(input) {
                out.push(decoded?.0);
            }
        }
        Ok(())
    }

    /// Finds the first bad escape.
    pub(crate) fn check_escapes(&self, input: &[u8]) -> Result<(), Error> {
        let mut rest = input;
        while let [byte, tail @ ..] = rest {
            if *byte == b'%' {
                read_escape(tail).map_err(|kind| Error::at(kind, input.len() - rest.len()))?;
            }
            rest = tail;
        }
        Ok(())
    }

    /// Finds the first bad escape or bad UTF-8.
    pub(crate) fn check_text(&self, input: &[u8]) -> Result<(), Error> {
        self.write_text(input, &mut Buffer::new(&mut []))
    }

    fn decode_plainly_into<'o>(&self, input: &[u8], out: &'o mut [u8]) -> Result<&'o str, Error> {
        let mut buffer = Buffer::new(out);
        self.write_text(input, &mut buffer)?;
        buffer.finish()
    }

    #[inline]
    fn write_text(&self, input: &[u8], out: &mut Buffer<'_>) -> Result<(), Error> {
        let mut utf8 = Utf8Check::default();
        for decoded in self.decoded(input) {
            let (byte, offset) = decoded?;
            utf8.push(byte, offset)?;
            out.push(byte);
        }
        utf8.finish()
    }

    /// Lets a kernel decode to the start of `out`, and gives the length unless it gave up.
    #[inline(always)]
    fn compact(&self, input: &[u8], out: &mut [u8]) -> Option<usize> {
        dispatched! {
            fn compact<'a>(kernel, plus: Plus, input: &'a [u8], out: &'a mut [u8]) -> Option<usize> {
                kernel.compact_into(plus, input, out)
            }
        }
        // The plain way is needed in any case, so firmware makes do with that alone.
        if IS_MICROCONTROLLER || !self.decodes_every_escape() {
            return None;
        }
        compact(self.plus(), input, out)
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
