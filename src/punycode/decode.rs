//! Punycode to text: <https://www.rfc-editor.org/rfc/rfc3492#section-6.2>.

#[cfg(feature = "alloc")]
use alloc::{string::String, vec};
use core::mem;

#[cfg(feature = "alloc")]
use super::SHORT;
use super::number::{Numbers, divide};
use super::{DELIMITER, INITIAL_CODE_POINT, MAX_CODE_POINTS, finish, offset_of};
use crate::{Error, ErrorKind};

/// Decodes one label into `out`, without a heap. Digits may be in either case.
///
/// ```
/// use urlcodec::punycode::decode_into;
///
/// assert_eq!(decode_into("bcher-kva", &mut [0; 7]), Ok("bücher"));
/// assert_eq!(decode_into("bcher-kva", &mut [0; 6]).unwrap_err().needed(), Some(7));
/// ```
///
/// # Errors
///
/// - [`ErrorKind::InvalidPunycodeDigit`], at the character.
/// - [`ErrorKind::TruncatedPunycode`], [`ErrorKind::PunycodeOverflow`], [`ErrorKind::Surrogate`]
///   or [`ErrorKind::CodePointOutOfRange`], at the first digit of the number.
/// - [`ErrorKind::TooLong`] if the result would be above [`MAX_CODE_POINTS`].
/// - If the input has none of those faults, [`ErrorKind::BufferTooSmall`] with the size needed.
pub fn decode_into<'o>(text: &str, out: &'o mut [u8]) -> Result<&'o str, Error> {
    let (ascii, mut reader) = Reader::after_ascii(text.as_bytes())?;
    for (slot, &byte) in out.iter_mut().zip(ascii) {
        *slot = byte;
    }
    let mut length = ascii.len();
    while let Some((character, index)) = reader.next_insertion()? {
        // `len_utf8` has a case for ASCII, which costs flash and cannot arise.
        let width = 2 + usize::from(character > '\u{7FF}') + usize::from(character > '\u{FFFF}');
        let offset = offset_of(index, out.get(..length).unwrap_or_default());
        length += width;
        if let Some(tail) = out.get_mut(offset..length) {
            prepend_utf8(tail, character, width);
        }
    }
    finish(out, length)
}

/// Puts the `width` bytes of `character` before `tail`, which ends in just the room for them.
fn prepend_utf8(tail: &mut [u8], character: char, width: usize) {
    // The last byte goes in first, and each pushes the rest along. `char::encode_utf8` and
    // `copy_within` would each link a panic.
    let mut bits = u32::from(character);
    for bytes_left in (0..width).rev() {
        let marker = if bytes_left == 0 { !(0xFF >> width) } else { 0x80 };
        let mut carried = marker | (bits as u8 & 0x3F);
        bits >>= 6;
        for slot in &mut *tail {
            carried = mem::replace(slot, carried);
        }
    }
}

/// Decodes one label. Digits may be in either case.
///
/// ```
/// use urlcodec::{ErrorKind, punycode::decode};
///
/// assert_eq!(decode("mnchen-3ya")?, "münchen");
/// assert_eq!(decode("mnchen-3y").unwrap_err().kind(), ErrorKind::TruncatedPunycode);
/// # Ok::<(), urlcodec::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`decode_into`], but for the buffer.
#[cfg(feature = "alloc")]
#[inline]
pub fn decode(text: &str) -> Result<String, Error> {
    if let Some(decoded) = decode_brief(text.as_bytes()) {
        return Ok(decoded);
    }
    let room: &mut [char] = match text.len() {
        ..=SHORT => &mut ['\0'; SHORT],
        length => &mut vec!['\0'; length.min(MAX_CODE_POINTS)],
    };
    let label = decode_chars(text.as_bytes(), room)?;
    let mut out = String::with_capacity(label.iter().map(|character| character.len_utf8()).sum());
    for &character in &*label {
        out.push(character);
    }
    Ok(out)
}

/// A valid label of up to 16 characters, as most are. They stay in the order of their arrival, and
/// only their numbers move, four bits each in one register.
#[cfg(feature = "alloc")]
#[inline]
fn decode_brief(text: &[u8]) -> Option<String> {
    let (ascii, mut reader) = Reader::after_ascii(text).ok()?;
    let mut arrivals = ['\0'; 16];
    let mut order: u64 = 0xFEDC_BA98_7654_3210;
    let mut length = 0;
    for &byte in ascii {
        *arrivals.get_mut(length)? = char::from(byte);
        length += 1;
    }
    while let Some((character, index)) = reader.next_insertion().ok()? {
        *arrivals.get_mut(length)? = character;
        let after = u64::MAX << (4 * index);
        order = (order & !after) | (length as u64) << (4 * index) | (order & after) << 4;
        length += 1;
    }
    let mut out = String::with_capacity(4 * length);
    for _ in 0..length {
        out.push(arrivals[(order & 0xF) as usize]);
        order >>= 4;
    }
    Some(out)
}

/// Decodes into `room`, which has a place for each byte of `text` or for [`MAX_CODE_POINTS`].
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn decode_chars<'r>(text: &[u8], room: &'r mut [char]) -> Result<&'r mut [char], Error> {
    const WINDOW: usize = 16;

    let (ascii, mut reader) = Reader::after_ascii(text)?;
    for (slot, &byte) in room.iter_mut().zip(ascii) {
        *slot = char::from(byte);
    }
    let mut length = ascii.len();
    while let Some((character, index)) = reader.next_insertion()? {
        match room.get_mut(index..=index + WINDOW) {
            // A move of fixed size needs no call, and no branch that depends on the text.
            Some(window) if length - index <= WINDOW => window.copy_within(..WINDOW, 1),
            _ => room.copy_within(index..length, index + 1),
        }
        room[index] = character;
        length += 1;
    }
    Ok(&mut room[..length])
}

/// Reads the numbers of a label as insertions.
struct Reader<'a> {
    digits: &'a [u8],
    input_length: usize,
    numbers: Numbers,
    code_point: u32,
    /// Just past the last insertion.
    index: u32,
    length: usize,
}

impl<'a> Reader<'a> {
    /// The label's ASCII characters, and a reader of the rest.
    #[inline(always)]
    fn after_ascii(text: &'a [u8]) -> Result<(&'a [u8], Self), Error> {
        // A hyphen with nothing before it is no delimiter, and fails as a digit.
        let end = text.iter().rposition(|&byte| byte == DELIMITER).unwrap_or(0);
        let (ascii, digits) = match text.split_at_checked(end) {
            Some((ascii @ [_, ..], [_, digits @ ..])) => (ascii, digits),
            _ => (&[][..], text),
        };
        if let Some(offset) = ascii.iter().position(|byte| !byte.is_ascii()) {
            return Err(Error::at(ErrorKind::InvalidPunycodeDigit, offset));
        }
        if ascii.len() > MAX_CODE_POINTS {
            return Err(Error::at(ErrorKind::TooLong, MAX_CODE_POINTS));
        }
        let reader = Self {
            digits,
            input_length: text.len(),
            numbers: Numbers::new(),
            code_point: INITIAL_CODE_POINT,
            index: 0,
            length: ascii.len(),
        };
        Ok((ascii, reader))
    }

    /// A character, and how many of those so far stand before it.
    #[inline(always)]
    fn next_insertion(&mut self) -> Result<Option<(char, usize)>, Error> {
        if self.digits.is_empty() {
            return Ok(None);
        }
        let left_before = self.digits.len();
        self.read_insertion().map(Some).map_err(|kind| {
            let left = match kind {
                ErrorKind::InvalidPunycodeDigit => self.digits.len(),
                _ => left_before,
            };
            Error::at(kind, self.input_length - left)
        })
    }

    #[inline(always)]
    fn read_insertion(&mut self) -> Result<(char, usize), ErrorKind> {
        let delta = self.numbers.read(&mut self.digits)?;
        self.length += 1;
        if self.length > MAX_CODE_POINTS {
            return Err(ErrorKind::TooLong);
        }
        if !self.digits.is_empty() {
            self.numbers.adapt(delta, self.length as u32);
        }

        let position = self.index.checked_add(delta).ok_or(ErrorKind::PunycodeOverflow)?;
        let (rise, index) = divide(position, self.length as u32);
        self.code_point = self.code_point.checked_add(rise).ok_or(ErrorKind::PunycodeOverflow)?;
        self.index = index + 1;
        match char::from_u32(self.code_point) {
            Some(character) => Ok((character, index as usize)),
            None if self.code_point > u32::from(char::MAX) => Err(ErrorKind::CodePointOutOfRange),
            None => Err(ErrorKind::Surrogate),
        }
    }
}
