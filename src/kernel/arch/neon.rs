//! NEON on little-endian AArch64: 16 lanes. The target guarantees it, so nothing is detected.

use core::arch::aarch64::*;
use core::mem::{MaybeUninit, transmute};

use crate::kernel::Task;
use crate::kernel::vector::{Simd, Vector};

/// Runs `task` with NEON.
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run(Neon)
}

#[derive(Clone, Copy)]
struct Neon;

#[derive(Clone, Copy)]
struct Lanes(uint8x16_t);

// SAFETY: this file is compiled only for targets that have NEON.
// Each load stays within its argument.
unsafe impl Simd for Neon {
    const LANES: usize = 16;

    type Vector = Lanes;

    #[inline(always)]
    fn splat(self, byte: u8) -> Lanes {
        // SAFETY: the target has NEON.
        Lanes(unsafe { vdupq_n_u8(byte) })
    }

    #[inline(always)]
    fn table(self, entries: &[u8; 16]) -> Lanes {
        // SAFETY: the target has NEON, and the load reads the array's 16 bytes.
        Lanes(unsafe { vld1q_u8(entries.as_ptr()) })
    }

    #[inline(always)]
    fn load_words(self, [low, high, ..]: [u64; 4]) -> Lanes {
        // SAFETY: the target has NEON.
        Lanes(unsafe { vcombine_u8(vcreate_u8(low), vcreate_u8(high)) })
    }
}

// SAFETY: only the `Simd` above makes a `Lanes`. Each method is the instruction of that meaning, or
// builds it from a few, and `store` writes the whole vector.
unsafe impl Vector for Lanes {
    one_instruction! {
        and => vandq_u8,
        or => vorrq_u8,
        xor => veorq_u8,
        equal => vceqq_u8,
        wrapping_add => vaddq_u8,
        saturating_sub => vqsubq_u8,
    }

    #[inline(always)]
    fn select(self, then: Self, otherwise: Self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vbslq_u8(self.0, then.0, otherwise.0) })
    }

    #[inline(always)]
    fn high_nibbles(self) -> Self {
        // SAFETY: the target has NEON.
        Self(unsafe { vshrq_n_u8::<4>(self.0) })
    }

    #[inline(always)]
    fn lookup(self, indices: Self) -> Self {
        // TBL zeroes a lane for any index from 16 up, so the bits between must go.
        let indices = indices.and(Neon.splat(0x8F));
        // SAFETY: the target has NEON.
        Self(unsafe { vqtbl1q_u8(self.0, indices.0) })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: the target has NEON.
        unsafe { [Self(vzip1q_u8(self.0, other.0)), Self(vzip2q_u8(self.0, other.0))] }
    }

    #[inline(always)]
    fn preceding(self, before: Self) -> [Self; 3] {
        // SAFETY: the target has NEON.
        unsafe {
            [
                Self(vextq_u8::<15>(before.0, self.0)),
                Self(vextq_u8::<14>(before.0, self.0)),
                Self(vextq_u8::<13>(before.0, self.0)),
            ]
        }
    }

    #[inline(always)]
    fn following(self, after: Self) -> [Self; 2] {
        // SAFETY: the target has NEON.
        unsafe { [Self(vextq_u8::<1>(self.0, after.0)), Self(vextq_u8::<2>(self.0, after.0))] }
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // NEON has no such instruction: give each lane its own bit, and add up each eight.
        let own_bits = Neon.table(&[1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);
        // SAFETY: the target has NEON.
        unsafe {
            let bits = vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(self.0)), own_bits.0);
            vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(bits, vextq_u8::<8>(bits, bits)))).into()
        }
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: any 16 bytes are two words.
        let [low, high] = unsafe { transmute::<uint8x16_t, [u64; 2]>(self.0) };
        [low, high, 0, 0]
    }

    #[inline(always)]
    fn store(self, out: &mut [MaybeUninit<u8>]) {
        // SAFETY: the target has NEON, and the store writes the subslice's 16 bytes.
        unsafe { vst1q_u8(out[..16].as_mut_ptr().cast(), self.0) }
    }
}
