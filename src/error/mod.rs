//! The crate's one error type.

mod kind;

use core::fmt;

pub use kind::ErrorKind;

/// Why an operation failed, and where.
///
/// ```
/// use urlcodec::{ErrorKind, percent::RFC3986};
///
/// let error = RFC3986.decode_into("100%", &mut [0; 8]).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::TruncatedEscape);
/// assert_eq!(error.offset(), Some(3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    meaning: Meaning,
    number: usize,
    character: Option<char>,
}

/// What [`Error::number`] counts. A tag beside the number, unlike an enum around it, shares its
/// padding with the other fields and keeps the error at two words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Meaning {
    Nothing,
    ByteOffset,
    LabelOffset,
    BytesNeeded,
}

impl Error {
    /// An error that has no one place in the input.
    pub(crate) const fn new(kind: ErrorKind) -> Self {
        Self { kind, meaning: Meaning::Nothing, number: 0, character: None }
    }

    /// An error at byte `offset` of the caller's input.
    pub(crate) const fn at(kind: ErrorKind, offset: usize) -> Self {
        Self { meaning: Meaning::ByteOffset, number: offset, ..Self::new(kind) }
    }

    /// An error in the domain label that starts at byte `start` of the caller's input.
    pub(crate) const fn in_label(kind: ErrorKind, start: usize) -> Self {
        Self { meaning: Meaning::LabelOffset, number: start, ..Self::new(kind) }
    }

    /// The caller's buffer is shorter than `needed` bytes.
    pub(crate) const fn buffer_too_small(needed: usize) -> Self {
        Self {
            meaning: Meaning::BytesNeeded,
            number: needed,
            ..Self::new(ErrorKind::BufferTooSmall)
        }
    }

    /// Names the character at fault in the message.
    pub(crate) const fn with_character(self, character: char) -> Self {
        Self { character: Some(character), ..self }
    }

    /// Moves the offset, if there is one, for an error found in a part of the caller's input.
    pub(crate) const fn relocated(self, offset: usize) -> Self {
        match self.offset() {
            Some(_) => Self { number: offset, ..self },
            None => self,
        }
    }

    /// Counts the offset from `distance` bytes earlier.
    pub(crate) const fn shifted(self, distance: usize) -> Self {
        self.relocated(self.number.saturating_add(distance))
    }

    /// The cause.
    #[must_use]
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The byte in the caller's input where the fault starts; for a domain, the start of its label.
    #[must_use]
    pub const fn offset(&self) -> Option<usize> {
        match self.meaning {
            Meaning::ByteOffset | Meaning::LabelOffset => Some(self.number),
            Meaning::Nothing | Meaning::BytesNeeded => None,
        }
    }

    /// The buffer size that would have been enough, when the buffer was too small.
    #[must_use]
    pub const fn needed(&self) -> Option<usize> {
        match self.meaning {
            Meaning::BytesNeeded => Some(self.number),
            Meaning::Nothing | Meaning::ByteOffset | Meaning::LabelOffset => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.cause())?;
        match self.character {
            Some(visible @ '!'..='~') => write!(f, " (`{visible}`)")?,
            // A control or bidi character must not reach a log as itself.
            Some(other) => write!(f, " (U+{:04X})", u32::from(other))?,
            None => {}
        }
        match self.meaning {
            Meaning::Nothing => {}
            Meaning::ByteOffset => write!(f, " at byte {}", self.number)?,
            Meaning::LabelOffset => write!(f, " in the label at byte {}", self.number)?,
            Meaning::BytesNeeded => write!(f, ": {} bytes are needed", self.number)?,
        }
        match self.kind.advice() {
            Some(advice) => write!(f, "; {advice}"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.kind)
            .field("message", &format_args!("\"{self}\""))
            .finish()
    }
}

impl core::error::Error for Error {}

/// An [`InvalidData`](std::io::ErrorKind::InvalidData) error around this one.
#[cfg(feature = "std")]
impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::new(std::io::ErrorKind::InvalidData, error)
    }
}
