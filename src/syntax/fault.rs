//! Errors for a character that may not stand where it does.

use crate::{Error, ErrorKind, kernel, percent};

/// Why no rule matches at `offset`.
#[cold]
pub(crate) fn fault_at(text: &str, offset: usize) -> Error {
    match text.as_bytes().get(offset..) {
        Some(bytes @ [b'%', rest @ ..]) if kernel::leading_escape(bytes).is_none() => {
            Error::at(percent::bad_escape(rest), offset)
        }
        _ => character_at(ErrorKind::UnexpectedCharacter, text, offset),
    }
}

/// An error that names the character at `offset`.
#[cold]
pub(crate) fn character_at(kind: ErrorKind, text: &str, offset: usize) -> Error {
    let error = Error::at(kind, offset);
    match text.get(offset..).and_then(|rest| rest.chars().next()) {
        Some(character) => error.with_character(character),
        None => error,
    }
}
