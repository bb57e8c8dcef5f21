//! Classifying bytes, and finding the first of a class.

use super::lanes::{Simd, Vector};
use crate::class::AsciiSet;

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

/// Matches the bytes that are in a set.
#[derive(Clone, Copy)]
pub(super) struct Inside<V>(pub(super) Outside<V>);

impl<V: Vector> Matcher<V> for Inside<V> {
    #[inline(always)]
    fn matches(self, bytes: V) -> V {
        self.0.matches(bytes).equal(self.0.zero)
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

/// Where the run of members of `set` from `start` ends. If there is a `pair`, the run also ends at
/// either of its followers where that comes right after its leader.
#[inline(always)]
pub(super) fn end_of_run<S: Simd>(
    simd: S,
    set: &AsciiSet,
    pair: Option<(u8, [u8; 2])>,
    bytes: &[u8],
    mut start: usize,
) -> usize {
    // 1 if the previous block ended in the leader.
    let mut carry = 0;
    loop {
        // Near the end, this is the last whole block. Unlike a short load, it needs no branch.
        let block_start = start.min(bytes.len().saturating_sub(S::LANES));
        let (block, skipped) = (simd.load(&bytes[block_start..]), start - block_start);
        let mut stops = u64::from(Outside::new(simd, set).matches(block).top_bits()) >> skipped;
        if let Some((leader, followers)) = pair {
            let leaders = u64::from(block.equal(simd.splat(leader)).top_bits()) >> skipped;
            let followers = Either::new(simd, followers).matches(block).top_bits();
            stops |= (leaders << 1 | carry) & u64::from(followers) >> skipped;
            carry = leaders >> (S::LANES - 1);
        }
        let distance = (stops.trailing_zeros() as usize).min(bytes.len() - start);
        if distance < S::LANES {
            return start + distance;
        }
        start += S::LANES;
    }
}
