//! The inner loops, in a portable version and one per instruction set.
//!
//! Code above this module is written once, as a [`Task`] over any [`Kernel`]; [`run`] picks the
//! best kernel for the CPU, once per operation, and the task is compiled into it.

// Unoptimised, the vector kernels are several times slower than the portable one, and take tens of
// kilobytes of stack. No `cfg` tells the level of optimisation, so debug assertions stand for it.
// Tests, fuzzers and `--cfg urlcodec_vectors` have the vector kernels whatever the profile.
#[cfg(all(feature = "simd", any(not(debug_assertions), test, fuzzing, urlcodec_vectors)))]
mod arch;
mod escape;
#[cfg(all(test, unix))]
mod guard_pages;
mod portable;
mod search;
#[cfg(test)]
mod tests;
mod text;
#[cfg(all(feature = "simd", any(not(debug_assertions), test, fuzzing, urlcodec_vectors)))]
#[allow(dead_code, reason = "not every target has an instruction set to compile it for")]
mod vector;

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};

use crate::class::AsciiSet;

#[cfg(all(feature = "simd", any(not(debug_assertions), test, fuzzing, urlcodec_vectors)))]
pub(crate) use arch::run;
pub(crate) use escape::{
    Compacted, Escaping, Plus, Sought, Unescaping, escape_of, escape_value, hex_value,
    leading_escape,
};
pub(crate) use portable::Portable;
pub(crate) use search::Search;
#[cfg(feature = "alloc")]
pub(crate) use text::text_of;
pub(crate) use text::{compact_str, copy_str, expand_str, leading_members};

/// Work to be done with the best kernel.
pub(crate) trait Task {
    type Output;

    /// Mark this, and whatever it passes the kernel to, `#[inline(always)]`, and use the kernel in
    /// no closure: code that stays out of line is compiled without the vector instructions.
    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Runs `task` with the best kernel that this CPU has.
#[cfg(not(all(feature = "simd", any(not(debug_assertions), test, fuzzing, urlcodec_vectors))))]
#[inline]
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run(Portable)
}

/// Declares a function whose body is a [`Task`]: its first parameter names the kernel, and callers
/// pass the others. Every lifetime has to be named.
macro_rules! dispatched {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident<$($a:lifetime),+>($kernel:ident, $($argument:ident: $type:ty),* $(,)?)
        $(-> $output:ty)? $body:block
    ) => {
        $(#[$attribute])*
        #[inline]
        #[allow(clippy::needless_lifetimes, unused_parens, reason = "the task's struct needs them")]
        $visibility fn $name<$($a),+>($($argument: $type),*) $(-> $output)? {
            struct Arguments<$($a),+> {
                $($argument: $type),*
            }
            impl<$($a),+> $crate::kernel::Task for Arguments<$($a),+> {
                type Output = ($($output)?);

                #[inline(always)]
                fn run<K: $crate::kernel::Kernel>(self, $kernel: K) -> Self::Output {
                    let Self { $($argument),* } = self;
                    $body
                }
            }
            $crate::kernel::run(Arguments { $($argument),* })
        }
    };
}
pub(crate) use dispatched;

/// The inner loops for one instruction set. A value is proof that the CPU has it.
pub(crate) trait Kernel: Copy {
    /// The most bytes in a [`Block`]: 32 or fewer.
    const WIDTH: usize;

    /// Whether a block costs a few instructions, not a loop over its bytes.
    const IS_VECTOR: bool;

    type Block<'a>: Block;

    /// The first [`Self::WIDTH`] bytes, or all of them padded with NULs.
    fn block(self, bytes: &[u8]) -> Self::Block<'_>;

    /// How many bytes at the start of `bytes` are in `set`.
    fn span(self, set: &AsciiSet, bytes: &[u8]) -> usize;

    /// The index of the first byte in `wanted`, or the length. Neither byte may be NUL.
    fn find(self, wanted: [u8; 2], bytes: &[u8]) -> usize;

    /// `bytes` as text, if they are UTF-8.
    fn utf8(self, bytes: &[u8]) -> Option<&str>;

    /// The length of `input` once escaped. Saturates.
    fn expanded_len(self, escaping: &Escaping, input: &[u8]) -> usize;

    /// Escapes `input` and returns [`Self::expanded_len`]. The result, which is ASCII, is at the
    /// start of `out` if it fits; any other byte of `out` may be overwritten.
    fn expand_into(self, escaping: &Escaping, input: &[u8], out: &mut [u8]) -> usize;

    /// Escapes `input` onto `out`, which grows only if the result does not fit.
    #[cfg(feature = "alloc")]
    fn expand_append(self, escaping: &Escaping, input: &[u8], out: &mut String);

    /// Escapes `input` to a new string, which may have much spare capacity.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn expand_text(self, escaping: &Escaping, input: &[u8]) -> String {
        let mut out = String::with_capacity(self.room_to_expand(escaping, input));
        self.expand_append(escaping, input, &mut out);
        out
    }

    /// At least [`Self::expanded_len`].
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn room_to_expand(self, escaping: &Escaping, input: &[u8]) -> usize {
        /// Up to this length, room for the worst case costs less than counting the escapes first.
        const LONGEST_UNCOUNTED: usize = 16 * 1024;
        match input.len() {
            len @ ..=LONGEST_UNCOUNTED => 3 * len,
            _ => self.expanded_len(escaping, input),
        }
    }

    /// The offset in encoded `input` of the first of `sought`, if there is one.
    fn find_in_encoded(
        self,
        unescaping: &Unescaping,
        sought: Sought,
        input: &[u8],
    ) -> Option<usize>;

    /// Decodes all of `input`. The result is at the start of `out` if it fits; any other byte of
    /// `out` may be overwritten.
    fn compact_into(self, unescaping: &Unescaping, input: &[u8], out: &mut [u8]) -> Compacted;

    /// Decodes `input` to the heap.
    #[cfg(feature = "alloc")]
    fn compact_bytes(self, unescaping: &Unescaping, input: &[u8]) -> (Vec<u8>, Compacted);

    /// Decodes `input` to text, or to bytes if they are not UTF-8.
    #[cfg(feature = "alloc")]
    fn compact_text(
        self,
        unescaping: &Unescaping,
        input: &[u8],
    ) -> (Result<String, Vec<u8>>, Compacted);
}

/// Bytes to be classified at once. Bit `i` of an answer is about byte `i`, and the bits from
/// [`Kernel::WIDTH`] up are zero.
pub(crate) trait Block: Copy {
    /// The bytes that are not in `set`, non-ASCII ones among them.
    fn outside(self, set: &AsciiSet) -> u32;

    /// The bytes that equal `byte`.
    fn equal(self, byte: u8) -> u32;
}

dispatched! {
    /// [`Kernel::utf8`], with the best kernel.
    pub(crate) fn utf8<'a>(kernel, bytes: &'a [u8]) -> Option<&'a str> {
        kernel.utf8(bytes)
    }
}

dispatched! {
    /// [`Kernel::span`], with the best kernel.
    pub(crate) fn span<'a>(kernel, set: &'a AsciiSet, bytes: &'a [u8]) -> usize {
        kernel.span(set, bytes)
    }
}

dispatched! {
    /// [`Kernel::find`], with the best kernel.
    pub(crate) fn find<'a>(kernel, wanted: [u8; 2], bytes: &'a [u8]) -> usize {
        kernel.find(wanted, bytes)
    }
}

dispatched! {
    /// [`Search::find_in`], with the best kernel.
    pub(crate) fn find_in<'a>(kernel, set: &'a AsciiSet, bytes: &'a [u8]) -> usize {
        kernel.find_in(set, bytes)
    }
}

dispatched! {
    /// [`Kernel::compact_into`], with the best kernel.
    pub(crate) fn compact_into<'a>(kernel, unescaping: &'a Unescaping, input: &'a [u8], out: &'a mut [u8]) -> Compacted {
        kernel.compact_into(unescaping, input, out)
    }
}

dispatched! {
    /// [`Kernel::expand_into`], with the best kernel.
    pub(crate) fn expand_into<'a>(kernel, escaping: &'a Escaping, input: &'a [u8], out: &'a mut [u8]) -> usize {
        kernel.expand_into(escaping, input, out)
    }
}

dispatched! {
    /// [`Kernel::find_in_encoded`], with the best kernel.
    pub(crate) fn find_in_encoded<'a>(kernel, unescaping: &'a Unescaping, sought: Sought, input: &'a [u8]) -> Option<usize> {
        kernel.find_in_encoded(unescaping, sought, input)
    }
}
