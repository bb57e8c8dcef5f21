//! SSSE3: 16 lanes.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::{MaybeUninit, transmute};

use crate::kernel::vector::{Simd, Vector, short};

/// Proof that the CPU has SSSE3.
#[derive(Clone, Copy)]
pub(super) struct Ssse3(());

impl Ssse3 {
    pub(super) fn detect() -> Option<Self> {
        has!("ssse3").then_some(Self(()))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lanes(__m128i);

// SAFETY: an `Ssse3` is made only after detection, or from one of its vectors.
// Each load stays within its argument.
unsafe impl Simd for Ssse3 {
    const LANES: usize = 16;

    type Vector = Lanes;

    #[inline(always)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        /// # Safety
        ///
        /// The CPU must have these features.
        #[inline]
        #[target_feature(enable = "ssse3")]
        unsafe fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves SSSE3.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Lanes {
        // SAFETY: `self` proves SSSE3.
        Lanes(unsafe { _mm_set1_epi8(byte as i8) })
    }

    #[inline(always)]
    fn table(self, entries: &[u8; 16]) -> Lanes {
        // SAFETY: `self` proves SSSE3, and the load reads the array's 16 bytes.
        Lanes(unsafe { _mm_loadu_si128(entries.as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_words(self, [low, high, ..]: [u64; 4]) -> Lanes {
        // SAFETY: `self` proves SSSE3.
        Lanes(unsafe { _mm_set_epi64x(high as i64, low as i64) })
    }

    /// Every x86 program holds this kernel and few CPUs run it, so it is kept small.
    #[inline(always)]
    fn load_short(self, bytes: &[u8]) -> Lanes {
        #[inline(never)]
        fn two_words(bytes: &[u8]) -> (u64, u64) {
            short::two_words(bytes)
        }
        let (low, high) = two_words(bytes);
        self.load_words([low, high, 0, 0])
    }
}

// SAFETY: only the `Simd` above makes a `Lanes`. Each method is the instruction of that meaning, or
// builds it from a few, and `store` writes the whole vector.
unsafe impl Vector for Lanes {
    one_instruction! {
        and => _mm_and_si128,
        or => _mm_or_si128,
        xor => _mm_xor_si128,
        equal => _mm_cmpeq_epi8,
        wrapping_add => _mm_add_epi8,
        saturating_sub => _mm_subs_epu8,
        lookup => _mm_shuffle_epi8,
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        otherwise.xor(self.and(then.xor(otherwise)))
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        // SAFETY: `self` proves SSSE3.
        Self(unsafe { _mm_srli_epi16::<4>(self.0) }).and(Ssse3(()).splat(15))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: `self` proves SSSE3.
        unsafe { [Self(_mm_unpacklo_epi8(a, b)), Self(_mm_unpackhi_epi8(a, b))] }
    }

    #[inline(always)]
    fn preceding(self, before: Self) -> [Self; 3] {
        // SAFETY: `self` proves SSSE3.
        unsafe {
            [
                Self(_mm_alignr_epi8::<15>(self.0, before.0)),
                Self(_mm_alignr_epi8::<14>(self.0, before.0)),
                Self(_mm_alignr_epi8::<13>(self.0, before.0)),
            ]
        }
    }

    #[inline(always)]
    fn following(self, after: Self) -> [Self; 2] {
        // SAFETY: `self` proves SSSE3.
        unsafe {
            [
                Self(_mm_alignr_epi8::<1>(after.0, self.0)),
                Self(_mm_alignr_epi8::<2>(after.0, self.0)),
            ]
        }
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // SAFETY: `self` proves SSSE3.
        unsafe { _mm_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: any 16 bytes are two words.
        let [low, high] = unsafe { transmute::<__m128i, [u64; 2]>(self.0) };
        [low, high, 0, 0]
    }

    #[inline(always)]
    fn store(self, out: &mut [MaybeUninit<u8>]) {
        // SAFETY: `self` proves SSSE3, and the store writes the subslice's 16 bytes.
        unsafe { _mm_storeu_si128(out[..16].as_mut_ptr().cast(), self.0) }
    }
}
