//! Finding what is wrong with encoded text, without keeping what it decodes to.

use super::Codec;
use super::pieces::{LONGEST, split_piece, with_scratch};
use super::step::{Strays, bad_escape};
use crate::Error;
use crate::kernel::{self, Sought};
use crate::sink::Buffer;
use crate::target::IS_MICROCONTROLLER;

impl Codec {
    /// Finds the first bad escape.
    pub(crate) fn check_escapes(&self, input: &[u8]) -> Result<(), Error> {
        if IS_MICROCONTROLLER {
            return self.decoded(input).try_for_each(|decoded| decoded.map(drop));
        }
        match kernel::find_in_encoded(&self.unescaping(), Sought::Stray, input) {
            Some(offset) => Err(Error::at(bad_escape(&input[offset + 1..]), offset)),
            None => Ok(()),
        }
    }

    /// Finds the first bad escape or bad UTF-8.
    pub(crate) fn check_text(&self, input: &[u8]) -> Result<(), Error> {
        if !IS_MICROCONTROLLER && self.decodes_to_text(input, Strays::Refuse) {
            return Ok(());
        }
        self.find_fault(input, Strays::Refuse)
    }

    /// Finds the first bad UTF-8, or stray `%` if those are refused, in input that likely has one.
    pub(super) fn find_fault(&self, input: &[u8], strays: Strays) -> Result<(), Error> {
        let rest = if IS_MICROCONTROLLER { input } else { self.skip_to_near_fault(input, strays) };
        self.step_through_text(rest, strays, &mut Buffer::new(&mut []))
            .map_err(|error| error.shifted(input.len() - rest.len()))
    }

    /// The error for input that a kernel has found to be bad.
    #[cold]
    pub(super) fn fault_in(&self, input: &[u8], strays: Strays) -> Error {
        self.find_fault(input, strays).expect_err("the kernel found a fault")
    }

    /// Drops valid text from the front, so that only a few bytes need to be stepped through.
    fn skip_to_near_fault<'a>(&self, mut input: &'a [u8], strays: Strays) -> &'a [u8] {
        const NEAR: usize = 96;
        loop {
            input = self.skip_ascii(input);
            match split_piece(input, NEAR) {
                (piece, after @ [_, ..]) if self.decodes_to_text(piece, strays) => input = after,
                _ => return input,
            }
        }
    }

    /// Whether `input` decodes to UTF-8, with no stray `%` if those are refused.
    pub(crate) fn decodes_to_text(&self, mut input: &[u8], strays: Strays) -> bool {
        while let rest @ [_, ..] = self.skip_ascii(input) {
            let piece;
            (piece, input) = split_piece(rest, LONGEST);
            let is_valid = with_scratch(piece.len(), |scratch| {
                let (text, compacted) = kernel::compact_str(&self.unescaping(), piece, scratch);
                text.is_some() && !(compacted.has_stray && strays == Strays::Refuse)
            });
            if !is_valid {
                return false;
            }
        }
        true
    }

    /// Drops from the front what decodes to ASCII with no stray `%`.
    #[inline]
    fn skip_ascii<'a>(&self, input: &'a [u8]) -> &'a [u8] {
        let found = kernel::find_in_encoded(&self.unescaping(), Sought::StrayOrNonAscii, input);
        &input[found.unwrap_or(input.len())..]
    }
}
