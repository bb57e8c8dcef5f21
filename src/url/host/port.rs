//! Ports: finding, reading and writing them.

use super::numeral::Numeral;
use crate::class::AsciiSet;
use crate::error::{Error, ErrorKind};
use crate::url::scan;

/// Splits a host from its port at the first colon outside brackets, as the
/// [host state](https://url.spec.whatwg.org/#host-state) does.
pub(crate) fn split(text: &str) -> (&str, Option<&str>) {
    let mut index = 0;
    loop {
        index += match text.as_bytes().get(index) {
            None => return (text, None),
            Some(b':') => return (&text[..index], Some(&text[index + 1..])),
            Some(b'[') => scan::find(&const { AsciiSet::of("]") }, &text[index..]) + "]".len(),
            Some(_) => scan::find(&const { AsciiSet::of(":[") }, &text[index..]),
        };
    }
}

/// Parses a port that is all of `digits`.
pub(crate) fn parse(digits: &str) -> Result<u16, Error> {
    match leading(digits.as_bytes()) {
        Ok((port, len)) if len == digits.len() => Ok(port),
        _ => Err(INVALID),
    }
}

const INVALID: Error = Error::at(ErrorKind::InvalidPort, 0);

/// The port that `bytes` starts with, and how many digits it has.
#[inline]
pub(crate) fn leading(bytes: &[u8]) -> Result<(u16, usize), Error> {
    let (mut port, mut len) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(len) {
        port = u16::try_from(u32::from(port) * 10 + u32::from(digit - b'0')).or(Err(INVALID))?;
        len += 1;
    }
    if len == 0 { Err(INVALID) } else { Ok((port, len)) }
}

/// As [`leading`], if the port has no zero at its start.
#[inline]
pub(crate) fn leading_canonical(bytes: &[u8]) -> Option<(u16, usize)> {
    if bytes.starts_with(b"0") { None } else { leading(bytes).ok() }
}

/// The port with its colon, or nothing.
#[inline]
pub(crate) fn serialize(port: Option<u16>, room: &mut Numeral) -> &str {
    let Some(port) = port else { return "" };
    room.push(b':');
    room.push_number::<10>(port);
    room.as_str()
}
