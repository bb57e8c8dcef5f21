//! Naming what is wrong with UTF-8. The kernels only say whether anything is.

use crate::{Error, ErrorKind};

/// Follows decoded bytes through [RFC 3629's grammar], remembering where each character began.
///
/// [RFC 3629's grammar]: https://www.rfc-editor.org/rfc/rfc3629#section-4
#[derive(Default)]
pub(super) struct Utf8Check {
    /// The input offset of the current character.
    start: usize,
    previous: u8,
    continuations_due: u8,
}

impl Utf8Check {
    /// Takes the byte that was decoded from the input at `offset`.
    pub(super) fn push(&mut self, byte: u8, offset: usize) -> Result<(), Error> {
        let due = if self.continuations_due == 0 {
            self.start = offset;
            continuations_after(byte)
        } else {
            check_continuation(self.previous, byte).map(|()| self.continuations_due - 1)
        };
        self.continuations_due = due.map_err(|kind| Error::at(kind, self.start))?;
        self.previous = byte;
        Ok(())
    }

    pub(super) fn finish(&self) -> Result<(), Error> {
        match self.continuations_due {
            0 => Ok(()),
            _ => Err(Error::at(ErrorKind::TruncatedUtf8, self.start)),
        }
    }
}

/// What is wrong with `bytes`, which are not UTF-8.
#[cold]
pub(crate) fn utf8_fault(bytes: &[u8]) -> ErrorKind {
    let mut check = Utf8Check::default();
    let fault = bytes.iter().find_map(|&byte| check.push(byte, 0).err());
    fault.map_or(ErrorKind::TruncatedUtf8, |error| error.kind())
}

fn continuations_after(lead: u8) -> Result<u8, ErrorKind> {
    match lead {
        0x00..=0x7F => Ok(0),
        0xC2..=0xF4 => Ok(lead.leading_ones() as u8 - 1),
        0xC0 | 0xC1 => Err(ErrorKind::OverlongUtf8),
        0xF5..=0xF7 => Err(ErrorKind::CodePointOutOfRange),
        0x80..=0xBF | 0xF8.. => Err(ErrorKind::InvalidUtf8),
    }
}

fn check_continuation(previous: u8, byte: u8) -> Result<(), ErrorKind> {
    match (previous, byte) {
        (_, ..=0x7F | 0xC0..) => Err(ErrorKind::TruncatedUtf8),
        (0xE0, ..=0x9F) | (0xF0, ..=0x8F) => Err(ErrorKind::OverlongUtf8),
        (0xED, 0xA0..) => Err(ErrorKind::Surrogate),
        (0xF4, 0x90..) => Err(ErrorKind::CodePointOutOfRange),
        _ => Ok(()),
    }
}
