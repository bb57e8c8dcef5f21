//! Finding what is wrong with encoded text, without keeping what it decodes to.

use super::Codec;
use super::pieces::{LONGEST, split_piece, with_scratch};
use super::step::{Strays, bad_escape};
use crate::Error;
use crate::kernel::{self, Compacted};
use crate::sink::Buffer;
use crate::target::IS_MICROCONTROLLER;

impl Codec {
    /// Finds the first bad escape.
    pub(crate) fn check_escapes(&self, input: &[u8]) -> Result<(), Error> {
        if IS_MICROCONTROLLER {
            return self.step_through_bytes(input, &mut Buffer::new(&mut []));
        }
        refuse_stray(input, kernel::compact_into(&self.unescaping(), input, &mut []).first_stray)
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
        /// The kernel narrows the search to this many bytes.
        const NEAR: usize = 96;
        let mut rest = input;
        while !IS_MICROCONTROLLER && rest.len() > NEAR {
            match split_piece(rest, NEAR) {
                (piece, after) if self.decodes_to_text(piece, strays) => rest = after,
                _ => break,
            }
        }
        self.step_through_text(rest, strays, &mut Buffer::new(&mut []))
            .map_err(|error| error.shifted(input.len() - rest.len()))
    }

    /// Whether `input` decodes to UTF-8, with no stray `%` if those are refused.
    pub(crate) fn decodes_to_text(&self, mut input: &[u8], strays: Strays) -> bool {
        with_scratch(input.len(), |scratch| {
            while !input.is_empty() {
                let piece;
                (piece, input) = split_piece(input, LONGEST);
                let compacted = kernel::compact_into(&self.unescaping(), piece, scratch);
                let is_refused = strays == Strays::Refuse && compacted.first_stray.is_some();
                if is_refused || !is_utf8(compacted, scratch) {
                    return false;
                }
            }
            true
        })
    }
}

/// Whether what a kernel decoded to the start of `out` is UTF-8.
#[inline]
pub(super) fn is_utf8(compacted: Compacted, out: &[u8]) -> bool {
    compacted.is_ascii || out.get(..compacted.len).and_then(kernel::utf8).is_some()
}

/// The error for the stray `%` at `offset`, if there is one.
#[inline]
pub(super) fn refuse_stray(input: &[u8], offset: Option<usize>) -> Result<(), Error> {
    match offset {
        Some(offset) => Err(Error::at(bad_escape(&input[offset + 1..]), offset)),
        None => Ok(()),
    }
}
