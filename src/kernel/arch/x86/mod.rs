//! x86: AVX2 or SSSE3, found at run time with `std` and by `target_feature` without it.

mod avx2;
mod ssse3;

#[cfg(target_arch = "x86")]
use core::arch::x86 as intrinsics;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as intrinsics;

use crate::kernel::{Portable, Task};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
enum Level {
    Baseline = 1,
    Ssse3 = 2,
    Avx2 = 3,
}

#[cfg(feature = "std")]
macro_rules! has {
    ($($feature:tt),*) => { $(std::is_x86_feature_detected!($feature))&&* };
}
#[cfg(not(feature = "std"))]
macro_rules! has {
    ($($feature:tt),*) => { cfg!(all($(target_feature = $feature),*)) };
}

#[inline]
fn detect() -> Level {
    if has!("avx2", "bmi1", "bmi2", "popcnt") {
        Level::Avx2
    } else if has!("ssse3") {
        Level::Ssse3
    } else {
        Level::Baseline
    }
}

#[cfg(not(feature = "std"))]
use detect as level;

/// The level found by [`detect`], or zero before it has run.
#[cfg(feature = "std")]
static LEVEL: core::sync::atomic::AtomicU8 = core::sync::atomic::AtomicU8::new(0);

#[cfg(feature = "std")]
#[inline]
fn level() -> Level {
    use core::sync::atomic::Ordering::Relaxed;

    #[cold]
    fn below_avx2_or_unknown() -> Level {
        match LEVEL.load(Relaxed) {
            known if known == Level::Ssse3 as u8 => Level::Ssse3,
            known if known == Level::Baseline as u8 => Level::Baseline,
            _ => {
                let level = detect();
                LEVEL.store(level as u8, Relaxed);
                level
            }
        }
    }

    if LEVEL.load(Relaxed) == Level::Avx2 as u8 { Level::Avx2 } else { below_avx2_or_unknown() }
}

/// Runs `task` with the best kernel that this CPU has.
#[inline(always)]
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    match level() {
        // SAFETY: the CPU has the four features.
        Level::Avx2 => unsafe { avx2::run(task) },
        // SAFETY: the CPU has SSSE3.
        Level::Ssse3 => unsafe { ssse3::run(task) },
        Level::Baseline => run_portable(task),
    }
}

#[inline(never)]
fn run_portable<T: Task>(task: T) -> T::Output {
    task.run(Portable)
}

/// Runs `task` with SSSE3, which [`run`] never picks on a CPU with AVX2.
#[cfg(test)]
pub(crate) fn run_ssse3<T: Task>(task: T) -> Option<T::Output> {
    // SAFETY: the CPU has SSSE3.
    std::is_x86_feature_detected!("ssse3").then(|| unsafe { ssse3::run(task) })
}
