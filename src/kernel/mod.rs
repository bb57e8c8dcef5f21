//! The inner loops, in a portable version and one per instruction set.
//!
//! Code above this module is written once, as a [`Task`] over any [`Kernel`]; [`run`] picks the
//! best kernel for the CPU, once per operation, and the task is compiled into it.

#[cfg(feature = "simd")]
mod arch;
mod escape;
#[cfg(all(test, unix))]
mod guard_pages;
mod portable;
#[cfg(feature = "url")]
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "simd")]
#[allow(dead_code, reason = "not every target has an instruction set to compile it for")]
mod vector;

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};

use crate::class::AsciiSet;
#[cfg(feature = "alloc")]
use crate::input::Source;
use crate::invariant::DebugExpect;

#[cfg(feature = "simd")]
pub(crate) use arch::run;
pub(crate) use escape::{
    Compacted, Escaping, Plus, Sought, Unescaping, escape_of, escape_value, hex_value,
    leading_escape,
};
pub(crate) use portable::Portable;
#[cfg(feature = "url")]
pub(crate) use search::Search;

/// Work to be done with the best kernel.
pub(crate) trait Task {
    type Output;

    /// Mark this, and whatever it passes the kernel to, `#[inline(always)]`, and use the kernel in
    /// no closure: code that stays out of line is compiled without the vector instructions.
    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Runs `task` with the best kernel that this CPU has.
#[cfg(not(feature = "simd"))]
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

    /// Escapes `input` and returns [`Self::expanded_len`]. The result is at the start of `out` if
    /// it fits; any other byte of `out` may be overwritten.
    fn expand_into(self, escaping: &Escaping, input: &[u8], out: &mut [u8]) -> usize;

    /// [`Self::expand_into`], giving the result as text, or else the length that it needs.
    #[inline(always)]
    fn expand_str<'o>(
        self,
        escaping: &Escaping,
        input: &[u8],
        out: &'o mut [u8],
    ) -> Result<&'o str, usize> {
        let len = self.expand_into(escaping, input, out);
        Ok(self.utf8(out.get(..len).ok_or(len)?).debug_expect("escaped text is ASCII"))
    }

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

    /// [`Self::compact_into`], also giving the result as text if it fits and is UTF-8.
    #[inline(always)]
    fn compact_str<'o>(
        self,
        unescaping: &Unescaping,
        input: &[u8],
        out: &'o mut [u8],
    ) -> (Option<&'o str>, Compacted) {
        let compacted = self.compact_into(unescaping, input, out);
        let Some(bytes) = out.get(..compacted.len) else { return (None, compacted) };
        (self.utf8(bytes), compacted)
    }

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

/// `source` as text, if it is UTF-8.
#[cfg(feature = "alloc")]
#[inline]
pub(crate) fn text_of(source: Source<'_>) -> Option<&str> {
    match source {
        Source::Text(text) => Some(text),
        Source::Bytes(bytes) => utf8_apart(bytes),
    }
}

/// [`utf8`], for the less common branch of a task, so that no task holds a copy of the check.
#[cfg(feature = "alloc")]
#[inline(never)]
fn utf8_apart(bytes: &[u8]) -> Option<&str> {
    utf8(bytes)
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
    /// [`Kernel::compact_into`], with the best kernel.
    pub(crate) fn compact_into<'a>(kernel, unescaping: &'a Unescaping, input: &'a [u8], out: &'a mut [u8]) -> Compacted {
        kernel.compact_into(unescaping, input, out)
    }
}

dispatched! {
    /// [`Kernel::expand_str`], with the best kernel.
    pub(crate) fn expand_str<'a, 'o>(kernel, escaping: &'a Escaping, input: &'a [u8], out: &'o mut [u8]) -> Result<&'o str, usize> {
        kernel.expand_str(escaping, input, out)
    }
}

dispatched! {
    /// [`Kernel::compact_str`], with the best kernel.
    pub(crate) fn compact_str<'a, 'o>(kernel, unescaping: &'a Unescaping, input: &'a [u8], out: &'o mut [u8]) -> (Option<&'o str>, Compacted) {
        kernel.compact_str(unescaping, input, out)
    }
}

dispatched! {
    /// [`Kernel::find_in_encoded`], with the best kernel.
    pub(crate) fn find_in_encoded<'a>(kernel, unescaping: &'a Unescaping, sought: Sought, input: &'a [u8]) -> Option<usize> {
        kernel.find_in_encoded(unescaping, sought, input)
    }
}

/// Copies `text` to the start of `out`, and gives the copy if it fits.
#[inline]
pub(crate) fn copy_str<'o>(text: &str, out: &'o mut [u8]) -> Option<&'o str> {
    let copy = out.get_mut(..text.len())?;
    copy.copy_from_slice(text.as_bytes());
    #[cfg(feature = "simd")]
    // SAFETY: these are the bytes of a `str`.
    return Some(unsafe { core::str::from_utf8_unchecked(copy) });
    #[cfg(not(feature = "simd"))]
    utf8(copy)
}

/// The members of `set` that `bytes` starts with, as text. It suits short runs, since it picks no
/// kernel.
#[inline]
pub(crate) fn leading_members<'a>(set: &AsciiSet, bytes: &'a [u8]) -> &'a str {
    let len = bytes.iter().take_while(|&&byte| set.contains(byte)).count();
    let run = bytes.get(..len).debug_expect("the run is in the bytes");
    #[cfg(feature = "simd")]
    // SAFETY: every byte is in an `AsciiSet`, and so is ASCII.
    return unsafe { core::str::from_utf8_unchecked(run) };
    #[cfg(not(feature = "simd"))]
    utf8(run).debug_expect("the members of an `AsciiSet` are ASCII")
}
