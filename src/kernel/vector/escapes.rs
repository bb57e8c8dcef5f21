//! Telling, for a vector at once, which `%` starts an escape and what it stands for.

use super::{Simd, Vector};
use crate::class::AsciiSet;
use crate::kernel::{Sought, Unescaping};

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

/// For each high nibble, its bit in a row of an `AsciiSet`. Bytes from 0x80 up borrow the bit of
/// the first sixteen controls, since neither kind is ever spared.
const COLUMN_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 1, 1, 1, 1, 1, 1, 1];

/// How many lanes of a full vector can be read: a `%` is judged by the two bytes after it.
pub(super) const fn stride<S: Simd>() -> usize {
    S::LANES - 2
}

/// An [`Unescaping`], in vectors.
#[derive(Clone, Copy)]
pub(super) struct Reader<'u, S: Simd> {
    simd: S,
    plus_flip: S::Vector,
    spared: Option<&'u AsciiSet>,
}

/// What the lanes of a vector stand for.
///
/// In the last two lanes a `%` may be taken for an escape wrongly, but never for a stray. A vector
/// that ends in padding has no such doubt, since NUL is no digit.
pub(super) struct Reading<V> {
    /// Each escape's value in the lane of its `%`, and in the other lanes the byte as decoded.
    pub(super) decoded: V,
    /// All ones at each `%` that is decoded.
    pub(super) escapes: V,
    /// A bit for each `%` that two hex digits do not follow.
    pub(super) strays: u32,
}

impl<'u, S: Simd> Reader<'u, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, unescaping: &'u Unescaping) -> Self {
        let plus_flip = simd.splat(unescaping.plus.flip());
        Self { simd, plus_flip, spared: unescaping.spared.as_ref() }
    }

    #[inline(always)]
    pub(super) fn read(self, bytes: S::Vector) -> Reading<S::Vector> {
        let (simd, zero) = (self.simd, self.simd.splat(0));
        let [high, low] = self.digit_values(bytes).following(zero);
        let mut escapes = bytes.equal(simd.splat(b'%'));
        let strays = escapes.and(high.or(low)).top_bits();

        // Nearly always, every `%` is decoded. Given a branch, the CPU goes on without waiting for
        // the digits to be checked.
        if strays != 0 || self.spared.is_some() {
            let spared = self.spared.unwrap_or(&AsciiSet::EMPTY);
            let decoded_rows = simd.table(spared.rows()).xor(simd.splat(u8::MAX));
            // A lookup gives zero where there is no digit, so a stray stays as a spared escape does.
            let stays = decoded_rows.lookup(low).and(simd.table(&COLUMN_BITS).lookup(high));
            escapes = stays.equal(zero).select(zero, escapes);
        }

        let values = simd.table(&TIMES_16).lookup(high).or(low);
        let plain = bytes.xor(bytes.equal(simd.splat(b'+')).and(self.plus_flip));
        Reading { decoded: escapes.select(values, plain), escapes, strays }
    }

    /// The value of each hex digit, and all ones in the other lanes.
    #[inline(always)]
    fn digit_values(self, bytes: S::Vector) -> S::Vector {
        let (simd, high) = (self.simd, bytes.high_nibbles());
        let kinds =
            simd.table(&BY_LOW_NIBBLE).lookup(bytes).and(simd.table(&BY_HIGH_NIBBLE).lookup(high));
        let values =
            bytes.wrapping_add(simd.table(&VALUE_OFFSETS).lookup(high)).and(simd.splat(15));
        values.or(kinds.equal(simd.splat(0)))
    }

    /// The offset of the first of `sought`, if there is one.
    #[inline(always)]
    pub(super) fn find(self, sought: Sought, input: &[u8]) -> Option<usize> {
        let mut rest = input;
        loop {
            let bytes = self.simd.load(rest);
            let Reading { decoded, escapes, strays } = self.read(bytes);
            let found = match sought {
                Sought::Stray => strays,
                Sought::StrayOrNonAscii => strays | decoded.top_bits(),
                // `%25` decodes to the byte that is in its lane already.
                Sought::Change => {
                    decoded.equal(bytes).select(escapes, self.simd.splat(u8::MAX)).top_bits()
                }
            };
            let lane = found.trailing_zeros() as usize;
            let is_last = rest.len() < S::LANES;
            if lane < if is_last { rest.len() } else { stride::<S>() } {
                return Some(input.len() - rest.len() + lane);
            }
            if is_last {
                return None;
            }
            rest = &rest[stride::<S>()..];
        }
    }
}
