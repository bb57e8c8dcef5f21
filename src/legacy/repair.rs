//! Guessing at data of mixed origin.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

use super::Charset;
use super::escape::wide_escape;
#[cfg(feature = "alloc")]
use crate::cursor::Cursor;
use crate::percent::Codec;
use crate::sink::{Buffer, Sink};
use crate::{Error, Input, kernel};

/// Decodes, once, data that mixes UTF-8, Windows-1252 and `escape()` output. It is a best effort.
///
/// At each position, the first of these that matches is used:
///
/// 1. `%uXXXX`, or a surrogate pair of them;
/// 2. bytes that make a UTF-8 character, all escaped or all not;
/// 3. one byte of Windows-1252.
///
/// A bad escape or a lone surrogate stays as written. The guess is wrong where Windows-1252 happens
/// to be valid UTF-8 (`Ã©` is read as `é`) and for every other charset. Use it to rescue stored
/// data, never on input that some other program also checks or decodes.
///
/// ```
/// use urlcodec::{legacy, percent::URI_COMPONENT};
///
/// assert_eq!(legacy::repair(URI_COMPONENT, "caf%E9 caf%C3%A9 %u20AC"), "café café €");
/// ```
#[cfg(feature = "alloc")]
#[must_use]
pub fn repair(codec: Codec, input: &(impl Input + ?Sized)) -> Cow<'_, str> {
    let input = input.source().bytes();
    let mut repaired = Cursor::new(kernel::utf8(input).unwrap_or_default());
    write_repaired(&codec, input, &mut repaired);
    repaired.finish()
}

/// Decodes mixed data to the start of `out`: as `%uXXXX` or UTF-8 where that fits, and otherwise
/// as Windows-1252. It is a best effort, and a bad escape stays as written.
///
/// ```
/// use urlcodec::{legacy, percent::FORM};
///
/// assert_eq!(legacy::repair_into(FORM, "%E9+%C3%A9+5%", &mut [0; 16]), Ok("é é 5%"));
/// ```
///
/// # Errors
///
/// If `out` is too small.
pub fn repair_into<'o>(
    codec: Codec,
    input: &(impl Input + ?Sized),
    out: &'o mut [u8],
) -> Result<&'o str, Error> {
    let mut buffer = Buffer::new(out);
    write_repaired(&codec, input.source().bytes(), &mut buffer);
    buffer.finish()
}

fn write_repaired(codec: &Codec, mut input: &[u8], out: &mut impl Sink) {
    while let Some(step) = codec.step(input, 0) {
        let (character, width) = match step.byte {
            Ok(byte) => utf8_character(codec, input, byte, step.width)
                .unwrap_or((Charset::Windows1252.character(byte), step.width)),
            Err(_) => wide_escape(input).and_then(Result::ok).unwrap_or(('%', 1)),
        };
        out.push_char(character);
        input = input.get(width..).unwrap_or_default();
    }
}

/// The character of several bytes that `input` starts with, if each is `byte_width` wide.
#[inline]
fn utf8_character(
    codec: &Codec,
    input: &[u8],
    lead: u8,
    byte_width: usize,
) -> Option<(char, usize)> {
    let mut bytes = [0; 4];
    let bytes = bytes.get_mut(..lead.leading_ones() as usize)?;
    for (index, byte) in bytes.iter_mut().enumerate() {
        let step = codec.step(input, index * byte_width).filter(|step| step.width == byte_width)?;
        *byte = step.byte.ok()?;
    }
    Some((kernel::utf8(bytes)?.chars().next()?, bytes.len() * byte_width))
}
