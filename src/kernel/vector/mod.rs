//! The vector kernel, written once over the few operations that each instruction set supplies.

mod blocks;
mod compact;
mod escapes;
mod expand;
mod lanes;
mod scan;
pub(super) mod short;
mod utf8;

use super::interface::{EXPAND_REACH, KernelContract, Slot};
use super::{Compacted, Escaping, Kernel, Unescaping};
use crate::class::AsciiSet;
use blocks::convert_all;
use expand::Expander;
use scan::{Either, Inside, Outside};

#[allow(unused_imports, reason = "not every target has an instruction set")]
pub(super) use lanes::{Simd, Vector};

// SAFETY: `convert_all` does all the writing, and promises what is asked for initialised bytes. By
// the contract of `Converter`, they are ASCII if `is_ascii` says so, which for an `Expander` is
// always. `utf8` gives text only after `is_valid`.
unsafe impl<S: Simd> KernelContract for S {}

impl<S: Simd> Kernel for S {
    #[inline(always)]
    fn span(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        scan::first(self, Outside::new(self, set), bytes)
    }

    #[inline(always)]
    fn find(self, wanted: [u8; 2], bytes: &[u8]) -> usize {
        scan::first(self, Either::new(self, wanted), bytes)
    }

    #[inline(always)]
    fn find_in(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        scan::first(self, Inside(Outside::new(self, set)), bytes)
    }

    #[inline(always)]
    fn end_of_span(self, set: &AsciiSet, bytes: &[u8], start: usize) -> usize {
        scan::end_of_run(self, set, None, bytes, start)
    }

    #[inline(always)]
    fn end_of_span_or_pair(
        self,
        set: &AsciiSet,
        pair: (u8, [u8; 2]),
        bytes: &[u8],
        start: usize,
    ) -> usize {
        scan::end_of_run(self, set, Some(pair), bytes, start)
    }

    #[inline(always)]
    fn utf8(self, bytes: &[u8]) -> Option<&str> {
        if !utf8::is_valid(self, bytes) {
            return None;
        }
        // SAFETY: just checked, with operations that are exact by the contract of `Vector`.
        Some(unsafe { core::str::from_utf8_unchecked(bytes) })
    }

    #[inline(always)]
    fn expanded_len(self, escaping: &Escaping, input: &[u8]) -> usize {
        Expander::new(self, escaping).len(input)
    }

    #[inline(always)]
    fn expand(self, escaping: &Escaping, input: &[u8], out: &mut [Slot]) -> usize {
        let mut expander = Expander::new(self, escaping);
        convert_all::<false, S, _, EXPAND_REACH>(self, &mut expander, input, out)
    }

    #[inline(always)]
    fn compact(self, unescaping: &Unescaping, input: &[u8], out: &mut [Slot]) -> Compacted {
        compact::compact::<false, S>(self, unescaping, input, out)
    }

    #[inline(always)]
    fn expand_roomy(self, escaping: &Escaping, input: &[u8], out: &mut [Slot]) -> usize {
        let mut expander = Expander::new(self, escaping);
        convert_all::<true, S, _, EXPAND_REACH>(self, &mut expander, input, out)
    }

    #[inline(always)]
    fn compact_roomy(self, unescaping: &Unescaping, input: &[u8], out: &mut [Slot]) -> Compacted {
        compact::compact::<true, S>(self, unescaping, input, out)
    }
}
