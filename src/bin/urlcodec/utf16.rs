//! Recognising UTF-16, much of which is also valid UTF-8 and would be converted as garbage.

pub const ADVICE: &str = "save it as UTF-8, or convert it with iconv";

/// Whether the start of a file looks like UTF-16, with or without a byte-order mark. A stray NUL
/// or control character in UTF-8 text does not count.
pub fn is_likely(start: &[u8]) -> bool {
    matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
        || [u16::from_le_bytes, u16::from_be_bytes].into_iter().any(|unit_from| {
            let units = || start.chunks_exact(2).map(|pair| unit_from([pair[0], pair[1]]));
            has_wide_line_ends(start, units()) || is_mostly_alphabetic(units())
        })
}

/// Whether at least half of the LF bytes belong to a two-byte line end.
fn has_wide_line_ends(bytes: &[u8], units: impl Iterator<Item = u16>) -> bool {
    let wide = units.filter(|&unit| unit == u16::from(b'\n')).count();
    wide > 0 && 2 * wide >= bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// Whether most high bytes are ones that UTF-8 text lacks: 0x00 for Latin, 0x04 for Cyrillic, 0x06
/// for Arabic and so on. Two units at least are needed to tell.
fn is_mostly_alphabetic(units: impl ExactSizeIterator<Item = u16>) -> bool {
    let total = units.len();
    let high_bytes = units.map(|unit| unit.to_be_bytes()[0]);
    let telling = high_bytes.filter(|byte| matches!(byte, 0x00..=0x06 | 0x0E)).count();
    telling >= 2 && 2 * telling > total
}
