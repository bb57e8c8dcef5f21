//! All that an error holds but its number, packed into one integer.
//!
//! That makes an [`Error`](super::Error) two integers, which a 64-bit CPU passes in registers. As
//! separate fields they would be written a byte at a time and then copied as a whole, which stalls
//! the CPU at every `?`.

use core::num::NonZeroU64;

use super::{ErrorKind, Hint};

/// What the error's number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Nothing = 1,
    ByteOffset,
    LabelOffset,
    BytesNeeded,
}

/// Never zero, since no [`Meaning`] is. `Result<(), Error>` is therefore two integers too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Details(NonZeroU64);

/// The bits of one field. An optional value is stored plus one, and its absence as zero.
#[derive(Clone, Copy)]
struct Field(u64);

const MEANING: Field = Field(0xFF);
const KIND: Field = Field(0xFF << 8);
const HINT: Field = Field(0xFF << 16);
const CHARACTER: Field = Field(0xFFFF_FFFF << 32);

impl Details {
    #[inline]
    pub(super) const fn new(kind: ErrorKind, meaning: Meaning) -> Self {
        Self(NonZeroU64::MIN).with_meaning(meaning).with(KIND, kind as u32)
    }

    #[inline]
    pub(super) const fn with_meaning(self, meaning: Meaning) -> Self {
        self.with(MEANING, meaning as u32)
    }

    #[inline]
    pub(super) const fn with_hint(self, hint: Option<Hint>) -> Self {
        self.with(HINT, if let Some(hint) = hint { hint as u32 + 1 } else { 0 })
    }

    #[inline]
    pub(super) const fn with_character(self, character: char) -> Self {
        self.with(CHARACTER, character as u32 + 1)
    }

    #[inline]
    pub(super) const fn meaning(self) -> Meaning {
        match self.get(MEANING) {
            value if value == Meaning::ByteOffset as u32 => Meaning::ByteOffset,
            value if value == Meaning::LabelOffset as u32 => Meaning::LabelOffset,
            value if value == Meaning::BytesNeeded as u32 => Meaning::BytesNeeded,
            _ => Meaning::Nothing,
        }
    }

    #[inline]
    pub(super) const fn kind(self) -> ErrorKind {
        ErrorKind::with_index(self.get(KIND))
    }

    #[inline]
    pub(super) const fn hint(self) -> Option<Hint> {
        Hint::with_index(self.get(HINT).wrapping_sub(1))
    }

    #[inline]
    pub(super) const fn character(self) -> Option<char> {
        char::from_u32(self.get(CHARACTER).wrapping_sub(1))
    }

    #[inline]
    const fn get(self, Field(bits): Field) -> u32 {
        ((self.0.get() & bits) >> bits.trailing_zeros()) as u32
    }

    #[inline]
    const fn with(self, Field(bits): Field, value: u32) -> Self {
        match NonZeroU64::new(self.0.get() & !bits | (value as u64) << bits.trailing_zeros()) {
            Some(details) => Self(details),
            None => self,
        }
    }
}

#[cfg(test)]
#[test]
fn each_field_comes_back_whatever_the_others_hold() {
    let hints = (0..=u8::MAX.into()).map_while(Hint::with_index).map(Some).chain([None]);
    for hint in hints {
        for kind in [ErrorKind::BufferTooSmall, ErrorKind::InvalidPort, ErrorKind::DrivePrefix] {
            for (meaning, character) in
                [(Meaning::Nothing, '\0'), (Meaning::BytesNeeded, char::MAX)]
            {
                let plain = Details::new(kind, Meaning::ByteOffset).with_hint(Some(Hint::HostList));
                assert_eq!(plain.character(), None);
                let details = plain.with_character(character).with_hint(hint).with_meaning(meaning);
                assert_eq!((details.kind(), details.hint()), (kind, hint));
                assert_eq!((details.meaning(), details.character()), (meaning, Some(character)));
            }
        }
    }
}
