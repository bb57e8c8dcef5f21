//! Finding what is wrong with encoded text, without keeping what it decodes to.

use super::Codec;
use super::pieces::{LONGEST, split_piece, with_scratch};
use super::step::{Strays, bad_escape, step_to_stray};
use super::utf8::Utf8Check;
use crate::Error;
use crate::kernel::{self, Sought};
use crate::target::IS_MICROCONTROLLER;

impl Codec {
    /// Finds the first bad escape.
    pub(crate) fn check_escapes(&self, input: &[u8]) -> Result<(), Error> {
        if IS_MICROCONTROLLER {
            return step_to_stray(input);
        }
        match self.find(Sought::Stray, input) {
            Some(offset) => Err(Error::at(bad_escape(&input[offset + 1..]), offset)),
            None => Ok(()),
        }
    }

    /// Finds the first bad escape or bad UTF-8.
    pub(crate) fn check_text(&self, input: &[u8]) -> Result<(), Error> {
        let rest = if IS_MICROCONTROLLER { input } else { self.skip_valid_pieces(input) };
        self.find_fault(rest, Strays::Refuse)
            .map_err(|error| error.shifted(input.len() - rest.len()))
    }

    /// Finds the first bad UTF-8, or stray `%` if those are refused. It steps through all that is
    /// not ASCII, so it is for input that is short or likely to have a fault.
    pub(super) fn find_fault(&self, input: &[u8], strays: Strays) -> Result<(), Error> {
        let (mut utf8, mut offset) = (Utf8Check::default(), self.after_ascii(input, 0));
        while let Some(step) = self.step(input, offset) {
            let byte = match (step.byte, strays) {
                (Ok(byte), _) => byte,
                (Err(_), Strays::Keep) => b'%',
                (Err(kind), Strays::Refuse) => return Err(Error::at(kind, offset)),
            };
            utf8.push(byte, offset)?;
            offset += step.width;
            if byte.is_ascii() {
                offset = self.after_ascii(input, offset);
            }
        }
        utf8.finish()
    }

    /// The error for input that a kernel has found to be bad.
    #[cold]
    pub(super) fn fault_in(&self, input: &[u8], strays: Strays) -> Error {
        self.find_fault(input, strays).expect_err("the kernel found a fault")
    }

    /// The offset in encoded `input` of the first of `sought`.
    #[inline(never)]
    pub(super) fn find(&self, sought: Sought, input: &[u8]) -> Option<usize> {
        kernel::find_in_encoded(&self.unescaping(), sought, input)
    }

    /// Drops from the front the pieces that decode to UTF-8 with no stray `%`.
    fn skip_valid_pieces<'a>(&self, mut input: &'a [u8]) -> &'a [u8] {
        while let rest @ [_, ..] = &input[self.after_ascii(input, 0)..] {
            let piece;
            (piece, input) = split_piece(rest, LONGEST);
            let is_valid = with_scratch(piece.len(), |scratch| {
                let (text, compacted) = kernel::compact_str(&self.unescaping(), piece, scratch);
                text.is_some() && !compacted.has_stray
            });
            if !is_valid {
                return rest;
            }
        }
        &[]
    }

    /// Moves `offset` past what decodes to ASCII with no stray `%`, which needs no check.
    #[inline]
    fn after_ascii(&self, input: &[u8], offset: usize) -> usize {
        match input.get(offset..) {
            Some(rest @ [_, ..]) if !IS_MICROCONTROLLER => {
                offset + self.find(Sought::StrayOrNonAscii, rest).unwrap_or(rest.len())
            }
            _ => offset,
        }
    }
}
