//! Decoding over the input.

use super::Codec;
use super::pieces::{LONGEST, split_piece, with_scratch};
use super::step::Strays;
use crate::invariant::DebugExpect;
use crate::target::IS_MICROCONTROLLER;
use crate::{Error, kernel};

impl Codec {
    /// Decodes to text in place. The result is at the start of `buffer`.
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
        if !IS_MICROCONTROLLER && buffer.len() <= LONGEST {
            return self.decode_one_piece_in_place(buffer);
        }
        self.check_text(buffer)?;
        kernel::utf8(self.overwrite_with_decoded(buffer)?).debug_expect_or_err("it was checked")
    }

    /// Decodes to bytes in place. The result is at the start of `buffer`.
    ///
    /// ```
    /// use urlcodec::percent::FORM;
    ///
    /// let mut received = *b"%00+%FF";
    /// assert_eq!(FORM.decode_bytes_in_place(&mut received), Ok(&b"\0 \xFF"[..]));
    /// ```
    ///
    /// # Errors
    ///
    /// If an escape is bad. The buffer is then unchanged.
    pub fn decode_bytes_in_place<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
        self.check_escapes(buffer)?;
        self.overwrite_with_decoded(buffer)
    }

    /// Decodes input that has no bad escape.
    pub(crate) fn overwrite_with_decoded<'b>(
        &self,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let len = if IS_MICROCONTROLLER {
            self.step_in_place(buffer)
        } else {
            self.overwrite_in_pieces(buffer)
        };
        buffer.get(..len).debug_expect_or_err("decoding makes nothing longer")
    }

    fn overwrite_in_pieces(&self, buffer: &mut [u8]) -> usize {
        let unchanged = kernel::find(self.plus().specials(), buffer);
        let (mut read, mut written) = (unchanged, unchanged);
        while read < buffer.len() {
            with_scratch(buffer.len() - read, |scratch| {
                let (piece, _) = split_piece(&buffer[read..], LONGEST);
                read += piece.len();
                let len = kernel::compact_into(&self.unescaping(), piece, scratch).len;
                buffer[written..][..len].copy_from_slice(&scratch[..len]);
                written += len;
            });
        }
        written
    }

    /// For input that is a single piece. Validating it already decodes it, so that result is
    /// reused.
    #[inline]
    fn decode_one_piece_in_place<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, Error> {
        with_scratch(buffer.len(), |scratch| {
            match kernel::compact_str(&self.unescaping(), buffer, scratch) {
                (Some(text), compacted) if !compacted.has_stray => kernel::copy_str(text, buffer)
                    .debug_expect_or_err("decoding makes nothing longer"),
                _ => Err(self.fault_in(buffer, Strays::Refuse)),
            }
        })
    }
}
