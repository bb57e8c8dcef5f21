//! AVX2: 32 lanes.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use core::mem::{MaybeUninit, transmute};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::kernel::Task;
use crate::kernel::vector::{Simd, Vector, short};

/// Memory on x86 is mapped in multiples of this many bytes.
const SMALLEST_PAGE: usize = 4096;

/// Whether the CPU has what [`run`] needs.
#[inline]
pub(super) fn is_available() -> bool {
    /// Reading this is quicker than testing four features.
    static IS_DETECTED: AtomicBool = AtomicBool::new(false);
    #[cold]
    fn detect() -> bool {
        let is_detected = has!("avx2", "bmi1", "bmi2", "popcnt");
        // On an older CPU every call comes here, and a store would slow the other threads.
        if is_detected && cfg!(feature = "std") {
            IS_DETECTED.store(true, Relaxed);
        }
        is_detected
    }
    cfg!(feature = "std") && IS_DETECTED.load(Relaxed) || detect()
}

/// # Safety
///
/// The CPU must have AVX2, BMI1, BMI2 and POPCNT.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) unsafe fn run<T: Task>(task: T) -> T::Output {
    task.run(Avx2)
}

#[derive(Clone, Copy)]
struct Avx2;

#[derive(Clone, Copy)]
struct Lanes(__m256i);

// SAFETY: an `Avx2` is made only by `run`, or from one of its vectors.
// Each load stays within its argument.
unsafe impl Simd for Avx2 {
    const LANES: usize = 32;

    type Vector = Lanes;

    #[inline(always)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        /// # Safety
        ///
        /// The CPU must have these features.
        #[inline]
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        unsafe fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> Lanes {
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { _mm256_set1_epi8(byte as i8) })
    }

    #[inline(always)]
    fn table(self, entries: &[u8; 16]) -> Lanes {
        // SAFETY: `self` proves AVX2, and the load reads the array's 16 bytes.
        Lanes(unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(entries.as_ptr().cast())) })
    }

    #[inline(always)]
    fn load_words(self, [a, b, c, d]: [u64; 4]) -> Lanes {
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) })
    }

    #[inline(always)]
    fn load_full(self, bytes: &[u8]) -> Option<Lanes> {
        let block: &[u8; 32] = bytes.first_chunk()?;
        // SAFETY: `self` proves AVX2, and the load reads the array's 32 bytes.
        Some(Lanes(unsafe { _mm256_loadu_si256(block.as_ptr().cast()) }))
    }

    /// A masked load of the whole four-byte words, with the last four bytes laid over it. Lengths
    /// are unpredictable, so this is faster than a branch for each range of lengths.
    #[inline(always)]
    fn load_short(self, bytes: &[u8]) -> Lanes {
        self.call(
            #[inline(always)]
            move || {
                let Some(&last_four) = bytes.last_chunk() else {
                    return self.load_words([short::word_of_few(bytes), 0, 0, 0]);
                };
                // SAFETY: `self` proves AVX2.
                let repeated = Lanes(unsafe { _mm256_set1_epi32(i32::from_le_bytes(last_four)) });
                let tail = repeated.lookup(self.window(&LAST_FOUR, bytes.len()));
                self.load_whole_words(bytes).or(tail)
            },
        )
    }
}

/// A lane for each of the 32 bytes before the end of a slice, and for each of the 32 after it.
/// The alignment keeps every load from it within one cache line.
#[repr(align(64))]
struct AroundEnd([[u8; 32]; 2]);

static INSIDE: AroundEnd = AroundEnd([[u8::MAX; 32], [0; 32]]);

/// The shuffle that takes four bytes to the end of a slice, and zeroes every other lane.
static LAST_FOUR: AroundEnd = {
    let mut before = [0x80; 32];
    [before[28], before[29], before[30], before[31]] = [0, 1, 2, 3];
    AroundEnd([before, [0x80; 32]])
};

/// The index of each four-byte word in a vector.
// SAFETY: any 32 bytes are a vector.
const INDICES: __m256i = unsafe { transmute([0_i32, 1, 2, 3, 4, 5, 6, 7]) };

impl Avx2 {
    /// The lanes of `table` for a vector that starts `len` bytes before the end.
    #[inline(always)]
    fn window(self, table: &AroundEnd, len: usize) -> Lanes {
        let lanes = &table.0.as_flattened()[32_usize.saturating_sub(len)..];
        // SAFETY: `self` proves AVX2, and at least 32 of the table's 64 bytes are left.
        Lanes(unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) })
    }

    /// The whole four-byte words of `bytes`, which must not be empty, padded with NULs.
    ///
    /// A masked load may touch the words that are masked out: QEMU's does, and AMD's manual allows
    /// it. So all 32 bytes that it covers must lie in pages that the slice has a part of.
    #[inline(always)]
    fn load_whole_words(self, bytes: &[u8]) -> Lanes {
        let (start, count) = (bytes.as_ptr().cast::<i32>(), (bytes.len() / 4).min(8));
        // A word is loaded if the mask's top bit is set in its last byte.
        let Lanes(inside) = self.window(&INSIDE, bytes.len());
        // SAFETY: `self` proves AVX2. Each load reads only the first `count` words of the slice.
        // The first covers 32 bytes of the page where the slice starts. The second covers the 32
        // that end with those words; it starts in that page too, since the slice is near its end.
        Lanes(unsafe {
            if start.addr() % SMALLEST_PAGE <= SMALLEST_PAGE - 32 {
                _mm256_maskload_epi32(start, inside)
            } else {
                let counts = _mm256_set1_epi32(count as i32);
                // The permutation takes its indices modulo eight, so these rotate the words.
                let at_top = _mm256_permutevar8x32_epi32(inside, _mm256_add_epi32(INDICES, counts));
                let words = _mm256_maskload_epi32(start.wrapping_sub(8 - count), at_top);
                _mm256_permutevar8x32_epi32(words, _mm256_sub_epi32(INDICES, counts))
            }
        })
    }
}

// SAFETY: only the `Simd` above makes a `Lanes`. Each method is the instruction of that meaning, or
// builds it from a few, and `store` writes the whole vector.
unsafe impl Vector for Lanes {
    one_instruction! {
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        xor => _mm256_xor_si256,
        equal => _mm256_cmpeq_epi8,
        wrapping_add => _mm256_add_epi8,
        saturating_sub => _mm256_subs_epu8,
        lookup => _mm256_shuffle_epi8,
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_blendv_epi8(otherwise.0, then.0, self.0) })
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_srli_epi16::<4>(self.0) }).and(Avx2.splat(15))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: `self` proves AVX2.
        unsafe { [Self(_mm256_unpacklo_epi8(a, b)), Self(_mm256_unpackhi_epi8(a, b))] }
    }

    #[inline(always)]
    fn repeat_half(self, half: usize) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            match half {
                0 => _mm256_permute2x128_si256::<0x00>(self.0, self.0),
                _ => _mm256_permute2x128_si256::<0x11>(self.0, self.0),
            }
        })
    }

    #[inline(always)]
    fn preceding(self, before: Self) -> [Self; 3] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let half_back = _mm256_permute2x128_si256::<0x21>(before.0, self.0);
            [
                Self(_mm256_alignr_epi8::<15>(self.0, half_back)),
                Self(_mm256_alignr_epi8::<14>(self.0, half_back)),
                Self(_mm256_alignr_epi8::<13>(self.0, half_back)),
            ]
        }
    }

    #[inline(always)]
    fn following(self, after: Self) -> [Self; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let half_on = _mm256_permute2x128_si256::<0x21>(self.0, after.0);
            [
                Self(_mm256_alignr_epi8::<1>(half_on, self.0)),
                Self(_mm256_alignr_epi8::<2>(half_on, self.0)),
            ]
        }
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: any 32 bytes are four words.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn store(self, out: &mut [MaybeUninit<u8>]) {
        // SAFETY: `self` proves AVX2, and the store writes the subslice's 32 bytes.
        unsafe { _mm256_storeu_si256(out[..32].as_mut_ptr().cast(), self.0) }
    }
}
