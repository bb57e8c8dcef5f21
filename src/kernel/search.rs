//! Searches that are built on [`Block`] masks where there are vectors, and on bytes elsewhere.

use super::{Block, Kernel};
use crate::class::AsciiSet;

/// The searches, as methods of every kernel.
pub(crate) trait Search: Kernel {
    /// The index of the first byte that is in `set`, or the length.
    #[inline(always)]
    fn find_in(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        if !Self::IS_VECTOR {
            return bytes.iter().take_while(|&&byte| !set.contains(byte)).count();
        }
        let mut start = 0;
        while start < bytes.len() {
            let index = self.block(&bytes[start..]).outside(set).trailing_ones() as usize;
            if index < Self::WIDTH {
                return bytes.len().min(start + index);
            }
            start += Self::WIDTH;
        }
        bytes.len()
    }

    /// Where the run of members of `set` that begins at `start` ends.
    #[inline(always)]
    fn end_of_span(self, set: &AsciiSet, bytes: &[u8], mut start: usize) -> usize {
        if !Self::IS_VECTOR {
            return start + self.span(set, &bytes[start..]);
        }
        loop {
            let (block, skipped) = self.block_around(bytes, start);
            let stops = u64::from(block.outside(set)) >> skipped;
            match stop_in::<Self>(bytes, start, stops) {
                Some(end) => return end,
                None => start += Self::WIDTH,
            }
        }
    }

    /// As [`Self::end_of_span`], but also stops at either of `followers` where it comes right after
    /// a `leader` that is in the run.
    #[inline(always)]
    fn end_of_span_or_pair(
        self,
        set: &AsciiSet,
        (leader, followers): (u8, [u8; 2]),
        bytes: &[u8],
        mut start: usize,
    ) -> usize {
        if !Self::IS_VECTOR {
            let mut previous = 0;
            let goes_on = |&&byte: &&u8| {
                let is_pair = (previous == leader) & followers.contains(&byte);
                previous = byte;
                set.contains(byte) & !is_pair
            };
            return start + bytes[start..].iter().take_while(goes_on).count();
        }
        // 1 if the previous block ended in the leader.
        let mut carry = 0;
        loop {
            let (block, skipped) = self.block_around(bytes, start);
            let leaders = u64::from(block.equal(leader)) >> skipped;
            let followers =
                u64::from(block.equal(followers[0]) | block.equal(followers[1])) >> skipped;
            let outside = u64::from(block.outside(set)) >> skipped;
            match stop_in::<Self>(bytes, start, outside | (leaders << 1 | carry) & followers) {
                Some(end) => return end,
                None => (start, carry) = (start + Self::WIDTH, leaders >> (Self::WIDTH - 1)),
            }
        }
    }

    /// The block at `start`, or the last whole one if that would pass the end; and how many of its
    /// bytes come before `start`. Unlike a short load, this needs no branch on what is left.
    #[inline(always)]
    fn block_around(self, bytes: &[u8], start: usize) -> (Self::Block<'_>, usize) {
        let block_start = start.min(bytes.len().saturating_sub(Self::WIDTH));
        (self.block(&bytes[block_start..]), start - block_start)
    }
}

/// The index of the first of `stops`, a mask of the block at `start`, or else the end of `bytes` if
/// that is in the block.
#[inline(always)]
fn stop_in<K: Kernel>(bytes: &[u8], start: usize, stops: u64) -> Option<usize> {
    let distance = (stops.trailing_zeros() as usize).min(bytes.len() - start);
    (distance < K::WIDTH).then_some(start + distance)
}

impl<K: Kernel> Search for K {}
