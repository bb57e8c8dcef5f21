//! The instruction sets, and the choice among them.

/// Implements operations on two vectors that are one intrinsic each.
#[allow(unused_macros, reason = "not every target has an instruction set")]
macro_rules! one_instruction {
    ($($name:ident => $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: a vector exists only where the CPU has its instruction set.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

/// Declares the module of the first condition that holds, and takes [`run`] from it.
macro_rules! first_of {
    ($condition:meta => $module:ident, $($rest:tt)*) => {
        #[cfg($condition)]
        mod $module;
        #[cfg($condition)]
        pub(crate) use $module::*;
        #[cfg(not($condition))]
        first_of!($($rest)*);
    };
    () => {
        pub(crate) use super::portable::run;
    };
}

first_of! {
    // A target without SSE2 is an OS kernel or a boot loader, which may not use vector registers.
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => x86,
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => neon,
    all(target_arch = "wasm32", target_feature = "simd128") => wasm,
}
