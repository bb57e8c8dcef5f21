//! Naming what is wrong with UTF-8. The kernels only say whether anything is.

use crate::ErrorKind;

/// Follows decoded bytes through [RFC 3629's grammar].
///
/// [RFC 3629's grammar]: https://www.rfc-editor.org/rfc/rfc3629#section-4
#[derive(Default)]
pub(super) struct Utf8Check {
    previous: u8,
    continuations_due: u8,
}

impl Utf8Check {
    pub(super) fn is_between_characters(&self) -> bool {
        self.continuations_due == 0
    }

    pub(super) fn push(&mut self, byte: u8) -> Result<(), ErrorKind> {
        self.continuations_due = match self.continuations_due {
            0 => continuations_after(byte)?,
            due => check_continuation(self.previous, byte).map(|()| due - 1)?,
        };
        self.previous = byte;
        Ok(())
    }
}

/// What is wrong with `bytes`, which are not UTF-8.
#[cold]
pub(crate) fn utf8_fault(bytes: &[u8]) -> ErrorKind {
    let mut check = Utf8Check::default();
    bytes.iter().find_map(|&byte| check.push(byte).err()).unwrap_or(ErrorKind::TruncatedUtf8)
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
