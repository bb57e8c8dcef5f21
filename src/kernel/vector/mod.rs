//! The vector kernel, written once over the few operations that each instruction set supplies.

mod blocks;
mod compact;
mod escapes;
mod expand;
mod lanes;
mod scan;
pub(super) mod short;
mod utf8;

#[cfg(feature = "alloc")]
use alloc::{string::String, vec::Vec};
use core::mem::MaybeUninit;

use super::{Compacted, Escaping, Kernel, Sought, Unescaping};
use crate::class::AsciiSet;
#[cfg(feature = "alloc")]
use crate::growth::Grow;

pub(super) use lanes::{Simd, Vector};

impl<S: Simd> Kernel for S {
    const WIDTH: usize = S::LANES;
    const IS_VECTOR: bool = true;

    type Block<'a> = scan::Loaded<S>;

    #[inline(always)]
    fn block(self, bytes: &[u8]) -> scan::Loaded<S> {
        scan::Loaded::new(self, bytes)
    }

    #[inline(always)]
    fn span(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        scan::first(self, scan::Outside::new(self, set), bytes)
    }

    #[inline(always)]
    fn find(self, wanted: [u8; 2], bytes: &[u8]) -> usize {
        scan::first(self, scan::Either::new(self, wanted), bytes)
    }

    #[inline(always)]
    fn utf8(self, bytes: &[u8]) -> Option<&str> {
        if !utf8::is_valid(self, bytes) {
            return None;
        }
        // SAFETY: just checked.
        Some(unsafe { core::str::from_utf8_unchecked(bytes) })
    }

    #[inline(always)]
    fn expanded_len(self, escaping: &Escaping, input: &[u8]) -> usize {
        self.call(
            #[inline(always)]
            move || expand::Expander::new(self, escaping).len(input),
        )
    }

    #[inline(always)]
    fn expand_into(self, escaping: &Escaping, input: &[u8], out: &mut [u8]) -> usize {
        let expander = &mut expand::Expander::new(self, escaping);
        // SAFETY: a `Converter` writes only initialised bytes.
        blocks::convert_all(self, expander, input, unsafe { as_uninit(out) })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn expand_append(self, escaping: &Escaping, input: &[u8], out: &mut String) {
        // SAFETY: an `Expander`'s output is ASCII.
        let out = unsafe { out.as_mut_vec() };
        let expander = &mut expand::Expander::new(self, escaping);
        let (len, rest) =
            blocks::convert_while_roomy(self, expander, input, out.spare_capacity_mut());
        // SAFETY: that many spare bytes were initialised.
        unsafe { out.set_len(out.len() + len) };
        if !rest.is_empty() {
            expand_near_capacity(self, escaping, rest, out);
        }
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn expand_text(self, escaping: &Escaping, input: &[u8]) -> String {
        // The last block needs `BLOCK_ROOM` wherever it starts, and no more than that.
        let before_last_block = &input[..input.len().saturating_sub(1) / S::LANES * S::LANES];
        let room = self.room_to_expand(escaping, before_last_block);
        let mut out = Vec::with_capacity(room.saturating_add(expand::BLOCK_ROOM));
        let expander = &mut expand::Expander::new(self, escaping);
        let (len, rest) =
            blocks::convert_while_roomy(self, expander, input, out.spare_capacity_mut());
        assert!(rest.is_empty(), "room was reserved");
        // SAFETY: that many bytes were initialised, and an `Expander`'s output is ASCII.
        unsafe {
            out.set_len(len);
            String::from_utf8_unchecked(out)
        }
    }

    #[inline(always)]
    fn find_in_encoded(
        self,
        unescaping: &Unescaping,
        sought: Sought,
        input: &[u8],
    ) -> Option<usize> {
        escapes::Reader::new(self, unescaping).find(sought, input)
    }

    #[inline(always)]
    fn compact_into(self, unescaping: &Unescaping, input: &[u8], out: &mut [u8]) -> Compacted {
        // SAFETY: a `Converter` writes only initialised bytes.
        compact::compact(self, unescaping, input, unsafe { as_uninit(out) })
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn compact_bytes(self, unescaping: &Unescaping, input: &[u8]) -> (Vec<u8>, Compacted) {
        let mut out = Vec::with_capacity(input.len() + compact::BLOCK_ROOM);
        let compacted =
            compact::compact_with_room(self, unescaping, input, out.spare_capacity_mut());
        // SAFETY: that many bytes were initialised.
        unsafe { out.set_len(compacted.len) };
        (out, compacted)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn compact_text(
        self,
        unescaping: &Unescaping,
        input: &[u8],
    ) -> (Result<String, Vec<u8>>, Compacted) {
        let (bytes, compacted) = self.compact_bytes(unescaping, input);
        if !compacted.is_known_ascii && super::text::utf8_apart(&bytes).is_none() {
            return (Err(bytes), compacted);
        }
        // SAFETY: the bytes are ASCII, or were just checked.
        (Ok(unsafe { String::from_utf8_unchecked(bytes) }), compacted)
    }
}

/// Escapes `input` onto `out`, which has too little spare capacity for a block's stores.
#[cfg(feature = "alloc")]
#[inline(never)]
fn expand_near_capacity<S: Simd>(simd: S, escaping: &Escaping, input: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    let room = match input.len().checked_mul(3) {
        Some(worst_case) if worst_case <= out.capacity() - start => worst_case,
        _ => simd.expanded_len(escaping, input),
    };
    out.prepare_to_grow(room);
    out.resize(start.saturating_add(room), 0);
    let len = super::expand_into(escaping, input, &mut out[start..]);
    out.truncate(start + len);
}

/// A mask of the first `count` bytes of a block, for a `count` up to 32.
#[inline(always)]
const fn first_bits(count: usize) -> u32 {
    !(u64::MAX << (count & 63)) as u32
}

/// # Safety
///
/// Nothing uninitialised may be written through the result.
#[inline(always)]
unsafe fn as_uninit(bytes: &mut [u8]) -> &mut [MaybeUninit<u8>] {
    // SAFETY: the two types have one layout, and the caller keeps the bytes initialised.
    unsafe { core::slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), bytes.len()) }
}
