//! Decoding to the caller's buffer.

mod bulk;
mod check;
#[cfg(feature = "alloc")]
mod lossy;
#[cfg(feature = "alloc")]
mod owned;
mod pieces;
pub(super) mod step;
pub(super) mod stream;
pub(super) mod utf8;

use super::{Codec, bad_escape, escape_value};
use crate::sink::Buffer;
use crate::target::IS_MICROCONTROLLER;
use crate::{Error, Input, kernel};
use step::Strays;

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
    /// If an escape is bad or the result is not UTF-8; otherwise, if `out` is too small.
    pub fn decode_into<'o>(
        &self,
        input: &(impl Input + ?Sized),
        out: &'o mut [u8],
    ) -> Result<&'o str, Error> {
        let input = input.source().bytes();
        if IS_MICROCONTROLLER {
            self.check_text(input)?;
            let mut buffer = Buffer::new(out);
            self.step_through_bytes(input, &mut buffer)?;
            return buffer.finish();
        }
        match kernel::compact_str(&self.unescaping(), input, out) {
            (Some(text), compacted) if !compacted.has_stray => Ok(text),
            (_, compacted) => {
                self.find_fault(input, Strays::Refuse)?;
                Err(Error::buffer_too_small(compacted.len))
            }
        }
    }

    /// Decodes to bytes at the start of `out`. The rest of `out` may be overwritten too.
    ///
    /// ```
    /// use urlcodec::percent::RFC3986;
    ///
    /// assert_eq!(RFC3986.decode_bytes_into("%00a%FF", &mut [0; 8]), Ok(&b"\0a\xFF"[..]));
    /// ```
    ///
    /// # Errors
    ///
    /// If an escape is bad; otherwise, if `out` is too small.
    pub fn decode_bytes_into<'o>(
        &self,
        input: &(impl Input + ?Sized),
        out: &'o mut [u8],
    ) -> Result<&'o [u8], Error> {
        let mut buffer = Buffer::new(out);
        self.write_decoded(input.source().bytes(), &mut buffer)?;
        buffer.finish_bytes()
    }

    /// Decodes onto `out`. On an error, `out` has all that came before the bad escape.
    pub(crate) fn write_decoded(&self, input: &[u8], out: &mut Buffer<'_>) -> Result<(), Error> {
        if IS_MICROCONTROLLER {
            return self.step_through_bytes(input, out);
        }
        let mut outcome = Ok(());
        out.push_with(|room| {
            let compacted = kernel::compact_into(&self.unescaping(), input, room);
            if compacted.has_stray {
                outcome = self.check_escapes(input);
            }
            match outcome.err().and_then(|error| error.offset()) {
                Some(stray) => kernel::compact_into(&self.unescaping(), &input[..stray], room).len,
                None => compacted.len,
            }
        });
        outcome
    }
}
