//! The kernel for every CPU, in safe code.
//!
//! The methods that need no heap are written for flash, the others for speed.

#[cfg(feature = "alloc")]
use alloc::{string::FromUtf8Error, string::String, vec::Vec};

#[cfg(feature = "alloc")]
use super::Plus;
use super::{Block, Compacted, Escaping, Kernel, Sought, Unescaping, escape_of, leading_escape};
use crate::class::AsciiSet;
#[cfg(feature = "alloc")]
use crate::growth::Grow;
use crate::invariant::DebugExpect;
use crate::target::IS_MICROCONTROLLER;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    const WIDTH: usize = 16;
    const IS_VECTOR: bool = false;

    type Block<'a> = &'a [u8];

    fn block(self, bytes: &[u8]) -> &[u8] {
        bytes
    }

    #[inline]
    fn span(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        let all_inside =
            |word: &[u8; 8]| word.iter().fold(1, |all, &byte| all & set.membership(byte)) == 1;
        count_leading(bytes, all_inside, |byte| set.contains(byte))
    }

    #[inline]
    fn find(self, wanted: [u8; 2], bytes: &[u8]) -> usize {
        let [first, second] = wanted;
        let has_neither = |word: &[u8; 8]| !(has_byte(word, first) | has_byte(word, second));
        count_leading(bytes, has_neither, |byte| byte != first && byte != second)
    }

    #[inline]
    fn utf8(self, bytes: &[u8]) -> Option<&str> {
        if !IS_MICROCONTROLLER {
            return core::str::from_utf8(bytes).ok();
        }
        match bytes.utf8_chunks().next() {
            Some(chunk) => chunk.invalid().is_empty().then_some(chunk.valid()),
            None => Some(""),
        }
    }

    fn expanded_len(self, escaping: &Escaping, input: &[u8]) -> usize {
        let escapes = input.iter().filter(|&&byte| escaping.unescaped(byte).is_none()).count();
        input.len().saturating_add(escapes.saturating_mul(2))
    }

    fn expand_into(self, escaping: &Escaping, input: &[u8], out: &mut [u8]) -> usize {
        let mut len = 0_usize;
        for &byte in input {
            let room = out.get_mut(len..).unwrap_or_default();
            let width = match escaping.unescaped(byte) {
                Some(plain) => put(room, [plain]),
                None => put(room, escape_of(byte)),
            };
            len = len.saturating_add(width);
        }
        len
    }

    #[cfg(feature = "alloc")]
    fn expand_append(self, escaping: &Escaping, input: &[u8], out: &mut String) {
        if IS_MICROCONTROLLER {
            return input.iter().for_each(|&byte| match escaping.unescaped(byte) {
                Some(plain) => out.push(char::from(plain)),
                None => out.extend(escape_of(byte).map(char::from)),
            });
        }
        let by_set =
            |byte: u8| SPELLINGS[escaping.keep.membership(byte) as usize & 1][usize::from(byte)];
        let space = match escaping.plus {
            Plus::Literal => by_set(b' '),
            Plus::Space => SPELLINGS[1][usize::from(b'+')],
        };
        let spell = |byte: u8| [by_set(byte), space][usize::from(byte == b' ')];
        if input.len() < 512 {
            append_spelled(input, spell, out);
        } else {
            // The input is long enough that building a lookup table for this set saves time.
            let table: [u32; 256] = core::array::from_fn(|byte| spell(byte as u8));
            append_spelled(input, |byte| table[usize::from(byte)], out);
        }
    }

    fn find_in_encoded(
        self,
        unescaping: &Unescaping,
        sought: Sought,
        input: &[u8],
    ) -> Option<usize> {
        let mut rest = input;
        loop {
            let skipped = match sought {
                Sought::Stray => self.find(*b"%%", rest),
                Sought::Change => self.find(unescaping.plus.specials(), rest),
                Sought::StrayOrNonAscii => count_leading(
                    rest,
                    |word| u64::from_le_bytes(*word) & TOP_BITS == 0 && !has_byte(word, b'%'),
                    |byte| byte.is_ascii() && byte != b'%',
                ),
            };
            rest = rest.get(skipped..)?;
            let is_sought = match (sought, leading_escape(rest)) {
                (Sought::Stray, escape) => escape.is_none(),
                (Sought::StrayOrNonAscii, escape) => escape.is_none_or(|value| !value.is_ascii()),
                (Sought::Change, Some(value)) => !unescaping.spares(value),
                (Sought::Change, None) => rest.starts_with(b"+"),
            };
            let after = rest.get(1..)?;
            if is_sought {
                return Some(input.len() - rest.len());
            }
            rest = after;
        }
    }

    #[inline]
    fn compact_into(self, unescaping: &Unescaping, input: &[u8], out: &mut [u8]) -> Compacted {
        let (mut len, mut has_stray) = (0, false);
        let mut rest = input;
        while let [first, tail @ ..] = rest {
            let room = out.get_mut(len..).unwrap_or_default();
            let byte;
            (byte, rest) = if *first == b'%' {
                match leading_escape(rest) {
                    Some(value) if !unescaping.spares(value) => {
                        (value, tail.get(2..).debug_expect("an escape has two digits"))
                    }
                    escape => {
                        has_stray |= escape.is_none();
                        (b'%', tail)
                    }
                }
            } else if let (Some(word), Some(slot)) = (rest.first_chunk(), room.first_chunk_mut()) {
                // Eight bytes are copied, and those before the first `%` count.
                let word = u64::from_le_bytes(*word);
                let flips = each_equal(word, b'+') * u64::from(unescaping.plus.flip());
                *slot = (word ^ flips).to_le_bytes();
                let plain_len = each_equal(word, b'%').trailing_zeros() as usize / 8;
                (len, rest) = (len + plain_len, &rest[plain_len..]);
                continue;
            } else {
                (unescaping.plus.read(*first), tail)
            };
            len += put(room, [byte]);
        }
        Compacted { len, has_stray, is_known_ascii: false }
    }

    #[cfg(feature = "alloc")]
    fn compact_bytes(self, unescaping: &Unescaping, input: &[u8]) -> (Vec<u8>, Compacted) {
        // Copying the input is faster than allocating zeroed memory.
        let mut out = input.to_vec();
        let compacted = self.compact_into(unescaping, input, &mut out);
        out.truncate(compacted.len);
        (out, compacted)
    }

    #[cfg(feature = "alloc")]
    fn compact_text(
        self,
        unescaping: &Unescaping,
        input: &[u8],
    ) -> (Result<String, Vec<u8>>, Compacted) {
        let (bytes, compacted) = self.compact_bytes(unescaping, input);
        (String::from_utf8(bytes).map_err(FromUtf8Error::into_bytes), compacted)
    }
}

/// How many bytes at the start pass `byte_passes`; `word_passes` tests eight at once.
#[inline(always)]
fn count_leading(
    bytes: &[u8],
    word_passes: impl Fn(&[u8; 8]) -> bool,
    byte_passes: impl Fn(u8) -> bool,
) -> usize {
    let mut rest = bytes;
    while let Some((word, tail)) = rest.split_first_chunk() {
        if IS_MICROCONTROLLER || !word_passes(word) {
            break;
        }
        rest = tail;
    }
    while let [byte, tail @ ..] = rest {
        if !byte_passes(*byte) {
            break;
        }
        rest = tail;
    }
    bytes.len() - rest.len()
}

const ONES: u64 = u64::from_le_bytes([1; 8]);
const TOP_BITS: u64 = ONES << 7;

/// A word with 1 in each byte where `word` has `byte`, and 0 in the others.
#[inline(always)]
fn each_equal(word: u64, byte: u8) -> u64 {
    let zero_where_equal = word ^ (ONES * u64::from(byte));
    // Adding 0x7F to the low seven bits sets the top one, unless they are all zero.
    let is_not_zero = ((zero_where_equal & !TOP_BITS) + !TOP_BITS) | zero_where_equal;
    (!is_not_zero & TOP_BITS) >> 7
}

#[inline(always)]
fn has_byte(word: &[u8; 8], byte: u8) -> bool {
    // Subtracting 1 turns a clear top bit on only in a zero byte.
    let zero_where_equal = u64::from_le_bytes(*word) ^ (ONES * u64::from(byte));
    zero_where_equal.wrapping_sub(ONES) & !zero_where_equal & TOP_BITS != 0
}

/// Writes `bytes` if they fit, and returns their length either way.
#[inline(always)]
fn put<const N: usize>(room: &mut [u8], bytes: [u8; N]) -> usize {
    if let Some(slot) = room.first_chunk_mut() {
        *slot = bytes;
    }
    N
}

/// Appends each byte's entry of [`SPELLINGS`].
#[cfg(feature = "alloc")]
#[inline(always)]
fn append_spelled(input: &[u8], spell: impl Fn(u8) -> u32, out: &mut String) {
    /// Aligned, so that it is checked as text a word at a time.
    #[repr(align(8))]
    struct Staging([u8; 256 + 4]);

    let Staging(buffer) = &mut Staging([0; 256 + 4]);
    for chunk in input.chunks(80) {
        // A `u8` indexes the buffer without a bounds check.
        let mut len = 0_u8;
        for &byte in chunk {
            let word = spell(byte);
            buffer[usize::from(len)..][..4].copy_from_slice(&word.to_le_bytes());
            len += (word >> 24) as u8;
        }
        out.prepare_to_grow(len.into());
        out.push_str(Portable.utf8(&buffer[..usize::from(len)]).expect("escaped text is ASCII"));
    }
}

/// Each byte as an escape and as itself: up to three characters and then their count, so that any
/// is written by one store, with no branch to mispredict.
#[cfg(feature = "alloc")]
static SPELLINGS: [[u32; 256]; 2] = {
    let mut tables = [[0; 256]; 2];
    let mut byte = 0;
    while byte < 256 {
        let [percent, high, low] = escape_of(byte as u8);
        tables[0][byte] = u32::from_le_bytes([percent, high, low, 3]);
        tables[1][byte] = u32::from_le_bytes([byte as u8, 0, 0, 1]);
        byte += 1;
    }
    tables
};

impl Block for &[u8] {
    fn outside(self, set: &AsciiSet) -> u32 {
        bitmask(self, |byte| !set.contains(byte))
    }

    fn equal(self, wanted: u8) -> u32 {
        bitmask(self, |byte| byte == wanted)
    }
}

fn bitmask(bytes: &[u8], test: impl Fn(u8) -> bool) -> u32 {
    (0..Portable::WIDTH).fold(0, |mask, index| {
        mask | u32::from(test(bytes.get(index).copied().unwrap_or(0))) << index
    })
}
