//! Why a label is not shown in Unicode.

use core::fmt;

use crate::Error;

/// A label that [`to_display`](super::to_display) does not show in Unicode, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    pub(super) offset: usize,
    pub(super) reason: Reason,
}

/// The first rule of the display policy that a label breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The label makes the domain invalid, so no part of the domain is shown in Unicode.
    Invalid(Error),
    /// UTS 39 does not allow this character in identifiers, or it passes for `-`, `.` or `/`.
    RestrictedCharacter(char),
    /// The label mixes scripts further than Japanese, Chinese or Korean text does with Latin.
    MixedScripts,
    /// The label has decimal digits of more than one system.
    MixedDigits,
    /// One letter carries this combining mark twice.
    RepeatedMark(char),
    /// The label's letters of another script all look like Latin ones, and the top-level domain is
    /// not in that script.
    ImitatesLatin,
}

impl Refusal {
    /// The byte in the caller's input where the label starts.
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The rule that the label breaks.
    #[must_use]
    pub const fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::Invalid(error) => return error.fmt(f),
            Reason::RestrictedCharacter(character) => {
                write!(f, "restricted character (U+{:04X})", u32::from(character))
            }
            Reason::MixedScripts => f.write_str("mixed scripts"),
            Reason::MixedDigits => f.write_str("mixed systems of digits"),
            Reason::RepeatedMark(mark) => {
                write!(f, "repeated combining mark (U+{:04X})", u32::from(mark))
            }
            Reason::ImitatesLatin => f.write_str("another script's look-alikes of Latin letters"),
        }?;
        write!(f, " in the label at byte {}", self.offset)
    }
}
