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

    /// As [`Kernel::span`], but also stops at either of `followers` where it comes right after
    /// `leader`. NUL must not be in `set`.
    #[inline(always)]
    fn span_until_pair(
        self,
        set: &AsciiSet,
        leader: u8,
        followers: [u8; 2],
        bytes: &[u8],
    ) -> usize {
        if !Self::IS_VECTOR {
            let mut previous = 0;
            let goes_on = |&&byte: &&u8| {
                let is_pair = (previous == leader) & followers.contains(&byte);
                previous = byte;
                set.contains(byte) & !is_pair
            };
            return bytes.iter().take_while(goes_on).count();
        }
        let mut start = 0;
        // 1 if the previous block ended in the leader.
        let mut carry = 0;
        loop {
            let block = self.block(&bytes[start..]);
            let leaders = block.equal(leader);
            let after_leaders = leaders << 1 | carry;
            let pairs = after_leaders & (block.equal(followers[0]) | block.equal(followers[1]));
            // The NULs that pad the last block are outside the set, and so end the loop.
            let stops = block.outside(set) | pairs;
            if stops != 0 {
                return start + stops.trailing_zeros() as usize;
            }
            carry = leaders >> (Self::WIDTH - 1);
            start += Self::WIDTH;
        }
    }
}

impl<K: Kernel> Search for K {}
