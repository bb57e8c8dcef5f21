//! Lets a result on the heap grow past a gibibyte on a 32-bit target.
//!
//! A full `String` or `Vec` doubles its capacity, and panics if that is more than `isize::MAX`
//! bytes, even when the contents would fit.

use alloc::string::String;
use alloc::vec::Vec;

pub(crate) trait Grow {
    /// Call this before appending at most `most` items to a result that may be as large as the
    /// input. It does nothing unless doubling the capacity could overflow.
    fn prepare_to_grow(&mut self, most: usize);
}

impl Grow for String {
    #[inline]
    fn prepare_to_grow(&mut self, most: usize) {
        if usize::BITS <= 32 {
            self.reserve_exact(room_near_limit(self.len(), self.capacity(), most, MAX_BYTES));
        }
    }
}

impl<T> Grow for Vec<T> {
    #[inline]
    fn prepare_to_grow(&mut self, most: usize) {
        if usize::BITS <= 32 {
            let limit = MAX_BYTES / size_of::<T>();
            self.reserve_exact(room_near_limit(self.len(), self.capacity(), most, limit));
        }
    }
}

const MAX_BYTES: usize = isize::MAX as usize;

/// The room to reserve exactly, so that `most` more items cause no doubling past `limit`.
#[inline]
fn room_near_limit(length: usize, capacity: usize, most: usize, limit: usize) -> usize {
    let needed = length.saturating_add(most);
    if needed <= capacity || needed <= limit / 2 {
        return 0;
    }
    // Growing by an extra sixteenth keeps many small appends linear in time.
    needed.saturating_add(length / 16).min(limit) - length
}

#[cfg(test)]
mod tests {
    #[test]
    fn capacity_stays_within_the_limit_and_grows_in_few_steps() {
        const LIMIT: usize = 100_000;
        for piece in [1, 7, 1000, 30_000] {
            let (mut length, mut capacity, mut steps) = (0, 8, 0);
            while length + piece <= LIMIT {
                let before = capacity;
                let room = super::room_near_limit(length, capacity, 2 * piece, LIMIT);
                capacity = capacity.max(length + room);
                length += piece;
                if length > capacity {
                    // As the standard library does it.
                    capacity = length.max(2 * capacity);
                }
                assert!(capacity <= LIMIT, "{capacity} for {length}");
                steps += usize::from(capacity != before);
            }
            assert!(steps < 30, "{steps}");
        }
    }
}
