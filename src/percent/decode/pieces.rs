//! Cutting encoded text into pieces that can be decoded on the stack, each alone.

use crate::kernel::leading_escape;

/// How many bytes more than a piece its scratch space has, so that a kernel's last stores fit.
const SLACK: usize = 32;

/// The longest piece: long enough that the cost of starting on one does not count.
pub(super) const LONGEST: usize = 1024;

/// Calls `work` with room to decode the pieces of an input of `len` bytes.
#[inline]
pub(super) fn with_scratch<R>(len: usize, work: impl FnOnce(&mut [u8]) -> R) -> R {
    const SHORT: usize = 96;
    // Zeroing the longer array would take more time than decoding a short input does.
    let scratch: &mut [u8] =
        if len <= SHORT { &mut [0; SHORT + SLACK] } else { &mut [0; LONGEST + SLACK] };
    work(scratch)
}

/// Cuts off a first piece of at most `limit` bytes, which must be 16 or more. The cut is never
/// inside an escape, nor inside a character of valid UTF-8.
#[inline]
pub(super) fn split_piece(input: &[u8], limit: usize) -> (&[u8], &[u8]) {
    if input.len() <= limit {
        return (input, &[]);
    }
    let escape_at = |offset: usize| input.get(offset..).and_then(leading_escape);
    // Where the escape or the plain byte that covers `offset` starts.
    let start_of = |offset: usize| {
        (offset - 2..offset).find(|&start| escape_at(start).is_some()).unwrap_or(offset)
    };
    let mut cut = start_of(limit);
    // A character has at most three continuation bytes.
    for _ in 0..3 {
        if let Some(0x80..=0xBF) = escape_at(cut).or(input.get(cut).copied()) {
            cut = start_of(cut - 1);
        }
    }
    input.split_at(cut)
}
