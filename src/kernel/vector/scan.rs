//! Classifying bytes, and finding the first of a class.

use super::{Simd, Vector};
use crate::class::AsciiSet;
use crate::kernel::Block;

/// A comparison that picks out some lanes.
pub(super) trait Matcher<V>: Copy {
    fn matches(self, bytes: V) -> V;
}

/// Matches the bytes that are not in a set.
#[derive(Clone, Copy)]
pub(super) struct Outside<V> {
    rows: V,
    column_bits: V,
    zero: V,
}

impl<V: Vector> Outside<V> {
    #[inline(always)]
    pub(super) fn new(simd: impl Simd<Vector = V>, set: &AsciiSet) -> Self {
        const COLUMN_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        Self {
            rows: simd.table(set.rows()),
            column_bits: simd.table(&COLUMN_BITS),
            zero: simd.splat(0),
        }
    }

    /// Matches the bytes that are not in `other` either.
    #[inline(always)]
    pub(super) fn and_outside(self, simd: impl Simd<Vector = V>, other: &AsciiSet) -> Self {
        Self { rows: self.rows.or(simd.table(other.rows())), ..self }
    }
}

impl<V: Vector> Matcher<V> for Outside<V> {
    #[inline(always)]
    fn matches(self, bytes: V) -> V {
        self.rows.lookup(bytes).and(self.column_bits.lookup(bytes.high_nibbles())).equal(self.zero)
    }
}

/// Matches two bytes.
#[derive(Clone, Copy)]
pub(super) struct Either<V>(V, V);

impl<V: Vector> Either<V> {
    #[inline(always)]
    pub(super) fn new(simd: impl Simd<Vector = V>, [first, second]: [u8; 2]) -> Self {
        Self(simd.splat(first), simd.splat(second))
    }
}

impl<V: Vector> Matcher<V> for Either<V> {
    #[inline(always)]
    fn matches(self, bytes: V) -> V {
        bytes.equal(self.0).or(bytes.equal(self.1))
    }
}

/// Where `matcher` first matches, or the length.
#[inline(always)]
pub(super) fn first<S: Simd>(simd: S, matcher: impl Matcher<S::Vector>, bytes: &[u8]) -> usize {
    if bytes.len() <= S::LANES {
        let found = matcher.matches(simd.load_short(bytes)).top_bits();
        return bytes.len().min(found.trailing_zeros() as usize);
    }
    simd.call(
        #[inline(always)]
        move || first_in_long(simd, matcher, bytes),
    )
}

/// [`first`], for more bytes than a vector holds.
#[inline(always)]
fn first_in_long<S: Simd>(simd: S, matcher: impl Matcher<S::Vector>, bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while rest.len() > S::LANES {
        let found = matcher.matches(simd.load(rest)).top_bits();
        if found != 0 {
            return bytes.len() - rest.len() + found.trailing_zeros() as usize;
        }
        rest = &rest[S::LANES..];
        // A run this long is likely to continue, so test two vectors per branch.
        while rest.len() > 2 * S::LANES {
            let near = matcher.matches(simd.load(rest));
            let far = matcher.matches(simd.load(&rest[S::LANES..]));
            if near.or(far).top_bits() != 0 {
                break;
            }
            rest = &rest[2 * S::LANES..];
        }
    }
    // The last vector overlaps bytes that are known not to match.
    let start = bytes.len() - S::LANES;
    let found = matcher.matches(simd.load(&bytes[start..])).top_bits();
    start + S::LANES.min(found.trailing_zeros() as usize)
}

/// A [`Block`] in a register.
#[derive(Clone, Copy)]
pub(crate) struct Loaded<S: Simd> {
    simd: S,
    bytes: S::Vector,
}

impl<S: Simd> Loaded<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, bytes: &[u8]) -> Self {
        Self { simd, bytes: simd.load(bytes) }
    }
}

impl<S: Simd> Block for Loaded<S> {
    #[inline(always)]
    fn outside(self, set: &AsciiSet) -> u32 {
        Outside::new(self.simd, set).matches(self.bytes).top_bits()
    }

    #[inline(always)]
    fn equal(self, byte: u8) -> u32 {
        self.bytes.equal(self.simd.splat(byte)).top_bits()
    }
}
