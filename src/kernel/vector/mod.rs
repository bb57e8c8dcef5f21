//! The vector kernel, written once over the few operations that each instruction set supplies.

/// A release build copies a function's body into each place that calls it. A debug build would
/// spend a third of its time on those copies, so there each body is compiled once.
macro_rules! kernel_body {
    ($simd:expr, $body:block) => {{
        #[cfg(debug_assertions)]
        return $simd.call(
            #[inline(always)]
            move || $body,
        );
        #[cfg(not(debug_assertions))]
        $body
    }};
}

mod blocks;
mod compact;
mod expand;
mod lanes;
mod scan;
mod utf8;

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};
use core::mem::MaybeUninit;

use self::blocks::Converter;
use super::{Escaping, Kernel, Plus};
use crate::class::AsciiSet;

pub(super) use lanes::{Simd, Vector};

impl<S: Simd> Kernel for S {
    const WIDTH: usize = S::LANES;
    const IS_VECTOR: bool = true;
    #[cfg(feature = "alloc")]
    const SLACK: usize = expand::BLOCK_ROOM;

    type Block<'a> = scan::Loaded<S>;

    #[inline(always)]
    fn block(self, bytes: &[u8]) -> scan::Loaded<S> {
        scan::Loaded::new(self, bytes)
    }

    #[inline(always)]
    fn span(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        kernel_body!(self, { scan::first(self, scan::Outside::new(self, set), bytes) })
    }

    #[inline(always)]
    fn find(self, wanted: [u8; 2], bytes: &[u8]) -> usize {
        kernel_body!(self, { scan::first(self, scan::Either::new(self, wanted), bytes) })
    }

    #[inline(always)]
    fn utf8(self, bytes: &[u8]) -> Option<&str> {
        kernel_body!(self, {
            if !utf8::is_valid(self, bytes) {
                return None;
            }
            // SAFETY: just checked.
            Some(unsafe { core::str::from_utf8_unchecked(bytes) })
        })
    }

    #[inline(always)]
    fn expanded_len(self, escaping: &Escaping, input: &[u8]) -> usize {
        kernel_body!(self, { expand::Expander::new(self, escaping).len(input) })
    }

    #[inline(always)]
    fn expand_into(self, escaping: &Escaping, input: &[u8], out: &mut [u8]) -> usize {
        kernel_body!(self, {
            // SAFETY: the expander writes only initialised bytes.
            let out = unsafe { as_uninit(out) };
            let mut expander = expand::Expander::new(self, escaping);
            let (written, rest) = expander.fill(input, out);
            written.saturating_add(expander.len(rest))
        })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn expand_append(self, escaping: &Escaping, mut input: &[u8], out: &mut String) {
        kernel_body!(self, {
            let mut expander = expand::Expander::new(self, escaping);
            // SAFETY: only ASCII is added: members of an `AsciiSet`, `+`, `%` and hex digits.
            let out = unsafe { out.as_mut_vec() };
            loop {
                let (written, rest) = expander.fill(input, out.spare_capacity_mut());
                // SAFETY: `fill` initialised that many bytes of the spare capacity.
                unsafe { out.set_len(out.len() + written) };
                if rest.is_empty() {
                    return;
                }
                out.reserve(expander.len(rest));
                input = rest;
            }
        })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn expand_text(self, escaping: &Escaping, input: &[u8], most: usize) -> String {
        kernel_body!(self, {
            let before_last_block = input.len().saturating_sub(1) / S::LANES * S::LANES;
            let room =
                most.min(before_last_block.saturating_mul(3)).saturating_add(expand::BLOCK_ROOM);
            let mut out = Vec::with_capacity(room);
            let mut expander = expand::Expander::new(self, escaping);
            let (written, rest) = expander.fill_loosely(input, out.spare_capacity_mut());
            assert!(rest.is_empty(), "`most` is enough room");
            // SAFETY: that many bytes were initialised, all with ASCII.
            unsafe {
                out.set_len(written);
                String::from_utf8_unchecked(out)
            }
        })
    }

    #[inline(always)]
    fn compact_into(self, plus: Plus, input: &[u8], out: &mut [u8]) -> Option<usize> {
        kernel_body!(self, {
            // SAFETY: `compact` writes only initialised bytes.
            let out = unsafe { as_uninit(out) };
            Some(compact::compact(self, plus, input, out)?.len)
        })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn compact_bytes(self, plus: Plus, input: &[u8]) -> Option<Vec<u8>> {
        kernel_body!(self, { Some(compact_to_vec(self, plus, input)?.0) })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn compact_text(self, plus: Plus, input: &[u8]) -> Option<String> {
        kernel_body!(self, {
            let (bytes, compacted) = compact_to_vec(self, plus, input)?;
            if !compacted.is_ascii && !utf8::is_valid(self, &bytes) {
                return None;
            }
            // SAFETY: the bytes are ASCII, or were just checked.
            Some(unsafe { String::from_utf8_unchecked(bytes) })
        })
    }
}

#[cfg(feature = "alloc")]
#[inline(always)]
fn compact_to_vec<S: Simd>(
    simd: S,
    plus: Plus,
    input: &[u8],
) -> Option<(Vec<u8>, compact::Compacted)> {
    let mut out = Vec::with_capacity(input.len() + compact::BLOCK_ROOM);
    let compacted = compact::compact_loosely(simd, plus, input, out.spare_capacity_mut())?;
    // SAFETY: `compact` initialised that many bytes of the spare capacity.
    unsafe { out.set_len(compacted.len) };
    Some((out, compacted))
}

/// # Safety
///
/// Nothing uninitialised may be written through the result.
#[inline(always)]
unsafe fn as_uninit(bytes: &mut [u8]) -> &mut [MaybeUninit<u8>] {
    // SAFETY: the two types have one layout, and the caller keeps the bytes initialised.
    unsafe { core::slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), bytes.len()) }
}
