//! Decoding: each escape's value replaces its `%`, and a shuffle drops its digits.

use core::mem::MaybeUninit;

use super::blocks::{Converter, convert_all};
use super::scan::{Matcher, Outside};
use super::{Simd, Vector};
use crate::kernel::{Compacted, Unescaping, first_bits};

/// The most that one block's stores can reach.
pub(super) const BLOCK_ROOM: usize = 32;

/// For each choice of lanes to keep among eight, the shuffle that moves them to the front.
static PATTERNS: [u64; 256] = {
    let mut patterns = [0; 256];
    let mut kept = 0;
    while kept < 256 {
        let (mut lane, mut at) = (0, 0);
        while lane < 8 {
            if kept >> lane & 1 == 1 {
                patterns[kept] |= lane << (8 * at);
                at += 1;
            }
            lane += 1;
        }
        kept += 1;
    }
    patterns
};

// A byte is a hex digit if its two nibbles share a bit in these tables.
const DIGIT: u8 = 1;
const LETTER: u8 = 8;
const BOTH: u8 = DIGIT | LETTER;
#[rustfmt::skip]
const BY_LOW_NIBBLE: [u8; 16] =
    [DIGIT, BOTH, BOTH, BOTH, BOTH, BOTH, BOTH, DIGIT, DIGIT, DIGIT, 0, 0, 0, 0, 0, 0];
const BY_HIGH_NIBBLE: [u8; 16] = [0, 0, 0, DIGIT, LETTER, 0, LETTER, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// What to add to a hex digit's low nibble to get its value, by its high nibble.
const VALUE_OFFSETS: [u8; 16] = [0, 0, 0, 0, 9, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0];
const TIMES_16: [u8; 16] = *b"\x00\x10\x20\x30\x40\x50\x60\x70\x80\x90\xA0\xB0\xC0\xD0\xE0\xF0";
const NOT_A_DIGIT: u8 = 0xFF;

/// Decodes `input`. If the result fits, it initialises the start of `out`.
#[inline(always)]
pub(super) fn compact<S: Simd>(
    simd: S,
    unescaping: &Unescaping,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Compacted {
    simd.call(
        #[inline(always)]
        move || {
            let mut compactor = Compactor {
                simd,
                unescaping,
                plus_flip: simd.splat(unescaping.plus.flip()),
                offset: 0,
                digits_due: 0,
                first_stray: None,
                all_output: simd.splat(0),
            };
            let len = convert_all(simd, &mut compactor, input, out);
            let is_ascii = compactor.all_output.top_bits() == 0;
            Compacted { len, first_stray: compactor.first_stray, is_ascii }
        },
    )
}

struct Compactor<'a, S: Simd> {
    simd: S,
    unescaping: &'a Unescaping,
    plus_flip: S::Vector,
    /// Where the next block starts in the input.
    offset: usize,
    /// The lanes of the next block that hold the digits of an escape in this one.
    digits_due: u32,
    first_stray: Option<usize>,
    /// The OR of every decoded vector.
    all_output: S::Vector,
}

// SAFETY: `store_kept` does all the writing and gives the count, and keeps the contract.
unsafe impl<S: Simd> Converter<S, BLOCK_ROOM> for Compactor<'_, S> {
    /// A `%` is judged by the two bytes after it.
    const STRIDE: usize = S::LANES - 2;

    #[inline(always)]
    fn convert(
        &mut self,
        bytes: S::Vector,
        len: usize,
        out: &mut [MaybeUninit<u8>; BLOCK_ROOM],
    ) -> usize {
        let simd = self.simd;
        let [high, low] = digit_values(simd, bytes).following(simd.splat(NOT_A_DIGIT));
        let values = simd.table(&TIMES_16).lookup(high).or(low);

        let percents = bytes.equal(simd.splat(b'%'));
        let strays = percents.and(high.or(low).equal(simd.splat(NOT_A_DIGIT)));
        let mut escapes = percents.xor(strays);
        if let Some(spared) = &self.unescaping.spared {
            escapes = escapes.and(Outside::new(simd, spared).matches(values));
        }

        let strays = strays.top_bits() & first_bits(len);
        if strays != 0 && self.first_stray.is_none() {
            self.first_stray = Some(self.offset + strays.trailing_zeros() as usize);
        }
        self.offset += len;

        let plain = bytes.xor(bytes.equal(simd.splat(b'+')).and(self.plus_flip));
        let decoded = escapes.select(values, plain);
        self.all_output = self.all_output.or(decoded);

        // An escape starts before lane `STRIDE`, so these shifts lose nothing.
        let escapes = escapes.top_bits();
        let digits = escapes << 1 | escapes << 2 | self.digits_due;
        self.digits_due = digits >> Self::STRIDE;
        store_kept(simd, decoded, !digits & first_bits(len), out)
    }
}

/// The value of each hex digit, and [`NOT_A_DIGIT`] in the other lanes.
#[inline(always)]
fn digit_values<S: Simd>(simd: S, bytes: S::Vector) -> S::Vector {
    let high = bytes.high_nibbles();
    let kinds =
        simd.table(&BY_LOW_NIBBLE).lookup(bytes).and(simd.table(&BY_HIGH_NIBBLE).lookup(high));
    let values = bytes.wrapping_add(simd.table(&VALUE_OFFSETS).lookup(high)).and(simd.splat(15));
    values.or(kinds.equal(simd.splat(0)))
}

/// Writes the lanes that `kept` marks side by side, and returns their number.
///
/// Each group of eight lanes is stored whole, its kept lanes first, right after the kept lanes of
/// the groups before it. A group keeps at most eight, so the stores overlap or meet, with no gap.
#[inline(always)]
fn store_kept<S: Simd>(
    simd: S,
    lanes: S::Vector,
    kept: u32,
    out: &mut [MaybeUninit<u8>; BLOCK_ROOM],
) -> usize {
    const SECOND_GROUP: u64 = u64::from_le_bytes([8; 8]);
    let mut patterns = [0; 4];
    for (group, pattern) in patterns.iter_mut().enumerate() {
        *pattern = PATTERNS[(kept >> (8 * group) & 0xFF) as usize];
    }
    let group_starts = simd.load_words([0, SECOND_GROUP, 0, SECOND_GROUP]);
    let words = lanes.lookup(simd.load_words(patterns).or(group_starts)).words();
    for (group, word) in words.iter().enumerate().take(S::LANES / 8) {
        let start = (kept & first_bits(8 * group)).count_ones() as usize;
        out[start..][..8].copy_from_slice(&word.to_le_bytes().map(MaybeUninit::new));
    }
    kept.count_ones() as usize
}
