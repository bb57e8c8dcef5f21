//! Decoding: each escape's value replaces its last digit, and a shuffle closes the gaps.

use core::mem::MaybeUninit;

use super::blocks::Converter;
use super::{Simd, Vector};
use crate::kernel::{Plus, first_bits};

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

#[derive(Clone, Copy)]
pub(super) struct Compacted {
    /// How many bytes at the start of the output hold the result.
    pub(super) len: usize,
    pub(super) is_ascii: bool,
}

/// Decodes `input`, unless an escape is bad or the result does not fit.
#[inline(always)]
pub(super) fn compact<S: Simd>(
    simd: S,
    plus: Plus,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Option<Compacted> {
    let mut state = Compactor::new(simd, plus);
    let (len, []) = state.fill(input, out) else { return None };
    state.finish(len)
}

/// The same in less code, for an `out` that is [`BLOCK_ROOM`] longer than `input`.
#[inline(always)]
pub(super) fn compact_loosely<S: Simd>(
    simd: S,
    plus: Plus,
    input: &[u8],
    out: &mut [MaybeUninit<u8>],
) -> Option<Compacted> {
    let mut state = Compactor::new(simd, plus);
    let (len, []) = state.fill_loosely(input, out) else { return None };
    state.finish(len)
}

/// What one block hands to the next, since an escape may span the two.
struct Compactor<S: Simd> {
    simd: S,
    plus_flip: S::Vector,
    percents: S::Vector,
    nibbles: S::Vector,
    /// Set in any lane where a hex digit was ever due and missing. A short block's padding is no
    /// digit, so this also catches an escape that the end cuts short.
    bad_digits: S::Vector,
    /// The OR of every decoded vector.
    all_output: S::Vector,
}

impl<S: Simd> Compactor<S> {
    #[inline(always)]
    fn new(simd: S, plus: Plus) -> Self {
        let zero = simd.splat(0);
        Self {
            simd,
            plus_flip: simd.splat(plus.flip()),
            percents: zero,
            nibbles: zero,
            bad_digits: zero,
            all_output: zero,
        }
    }

    #[inline(always)]
    fn finish(self, len: usize) -> Option<Compacted> {
        let cut_short = self.percents.top_bits() >> (S::LANES - 2);
        let is_valid = self.bad_digits.top_bits() | cut_short == 0;
        is_valid.then_some(Compacted { len, is_ascii: self.all_output.top_bits() == 0 })
    }
}

impl<S: Simd> Converter<S, BLOCK_ROOM> for Compactor<S> {
    #[inline(always)]
    fn simd(&self) -> S {
        self.simd
    }

    #[inline(always)]
    fn convert(
        &mut self,
        bytes: S::Vector,
        len: usize,
        out: &mut [MaybeUninit<u8>; BLOCK_ROOM],
    ) -> usize {
        kernel_body!(self.simd, {
            let simd = self.simd;
            let high = bytes.high_nibbles();
            let percents = bytes.equal(simd.splat(b'%'));
            let [first_digits, last_digits, _] = percents.preceding(self.percents);

            let digit_kinds = simd
                .table(&BY_LOW_NIBBLE)
                .lookup(bytes)
                .and(simd.table(&BY_HIGH_NIBBLE).lookup(high));
            let not_digits = digit_kinds.equal(simd.splat(0));
            self.bad_digits = self.bad_digits.or(not_digits.and(first_digits.or(last_digits)));

            let nibbles = bytes.wrapping_add(simd.table(&VALUE_OFFSETS).lookup(high));
            let nibbles = nibbles.and(simd.splat(15));
            let [nibbles_before, ..] = nibbles.preceding(self.nibbles);
            let plain = bytes.xor(bytes.equal(simd.splat(b'+')).and(self.plus_flip));
            let decoded = last_digits.select(nibbles_before.times_16().or(nibbles), plain);

            self.all_output = self.all_output.or(decoded);
            (self.percents, self.nibbles) = (percents, nibbles);

            let kept = !percents.or(first_digits).top_bits() & first_bits(len);
            store_kept(simd, decoded, kept, out)
        })
    }
}

/// Writes the lanes that `kept` marks side by side, and returns their number.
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
