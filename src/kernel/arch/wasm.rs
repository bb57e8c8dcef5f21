//! WebAssembly's simd128: 16 lanes. A module cannot detect it, so the build chooses.

use core::arch::wasm32::*;
use core::mem::MaybeUninit;

use crate::kernel::Task;
use crate::kernel::vector::{Simd, Vector};

/// Runs `task` with simd128.
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run(Simd128)
}

#[derive(Clone, Copy)]
struct Simd128;

#[derive(Clone, Copy)]
struct Lanes(v128);

// SAFETY: this file is compiled only for targets that have simd128.
// Each load stays within its argument.
unsafe impl Simd for Simd128 {
    const LANES: usize = 16;

    type Vector = Lanes;

    #[inline(always)]
    fn splat(self, byte: u8) -> Lanes {
        Lanes(u8x16_splat(byte))
    }

    #[inline(always)]
    fn table(self, entries: &[u8; 16]) -> Lanes {
        // SAFETY: the load needs no alignment, and reads the array's 16 bytes.
        Lanes(unsafe { v128_load(entries.as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_words(self, [low, high, ..]: [u64; 4]) -> Lanes {
        Lanes(u64x2(low, high))
    }
}

/// The 32 lanes of two vectors, picked by number.
macro_rules! pick {
    ($a:expr, $b:expr, [$($lane:literal)*]) => { Lanes(u8x16_shuffle::<$($lane),*>($a.0, $b.0)) };
}

#[allow(unused_unsafe, reason = "these intrinsics are safe, unlike those of other targets")]
// SAFETY: only the `Simd` above makes a `Lanes`. Each method is the instruction of that meaning, or
// builds it from a few, and `store` writes the whole vector.
unsafe impl Vector for Lanes {
    one_instruction! {
        and => v128_and,
        or => v128_or,
        xor => v128_xor,
        equal => u8x16_eq,
        wrapping_add => u8x16_add,
        saturating_sub => u8x16_sub_sat,
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        Self(v128_bitselect(then.0, otherwise.0, self.0))
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        Self(u8x16_shr(self.0, 4))
    }

    #[inline(always)]
    fn lookup(self, indices: Self) -> Self {
        // A swizzle zeroes a lane for any index from 16 up, so the bits between must go.
        Self(u8x16_swizzle(self.0, indices.and(Simd128.splat(0x8F)).0))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [
            pick!(self, other, [0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23]),
            pick!(self, other, [8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31]),
        ]
    }

    #[inline(always)]
    fn preceding(self, before: Self) -> [Self; 3] {
        [
            pick!(before, self, [15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30]),
            pick!(before, self, [14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29]),
            pick!(before, self, [13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28]),
        ]
    }

    #[inline(always)]
    fn following(self, after: Self) -> [Self; 2] {
        [
            pick!(self, after, [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16]),
            pick!(self, after, [2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17]),
        ]
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        u8x16_bitmask(self.0).into()
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0), 0, 0]
    }

    #[inline(always)]
    fn store(self, out: &mut [MaybeUninit<u8>]) {
        // SAFETY: the store needs no alignment, and writes the subslice's 16 bytes.
        unsafe { v128_store(out[..16].as_mut_ptr().cast(), self.0) }
    }
}
