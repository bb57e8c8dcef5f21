//! Input that is shorter than a vector, as little-endian words padded with zeros.
//!
//! The loads overlap. A copy through the stack would stall for longer than the rest of a short input
//! takes.

/// At most 16 bytes.
#[inline(always)]
pub(crate) fn two_words(bytes: &[u8]) -> (u64, u64) {
    let len = bytes.len();
    if let (Some(head), Some(tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let tail = u64::from_le_bytes(*tail).checked_shr(8 * (16 - len as u32));
        (u64::from_le_bytes(*head), tail.unwrap_or(0))
    } else if let (Some(head), Some(tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let [head, tail] = [u32::from_le_bytes(*head), u32::from_le_bytes(*tail)];
        (u64::from(head) | u64::from(tail) << (8 * (len - 4)), 0)
    } else {
        (word_of_few(bytes), 0)
    }
}

/// At most three bytes.
#[inline(always)]
pub(crate) fn word_of_few(bytes: &[u8]) -> u64 {
    let (Some(&first), Some(&last)) = (bytes.first(), bytes.last()) else { return 0 };
    // The first, the middle and the last byte are all of them, however many there are.
    let three = u32::from_le_bytes([first, bytes[bytes.len() / 2], last, 0]);
    (three & !(u32::MAX << (8 * bytes.len()))).into()
}
