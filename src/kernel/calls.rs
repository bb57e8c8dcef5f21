//! The methods of [`Kernel`] as plain functions, which pick the best kernel on each call.

use super::interface::{Slot, forward_methods};
use super::{Compacted, Escaping, Kernel, Unescaping, dispatched};
use crate::class::AsciiSet;

macro_rules! per_call {
    ($name:ident $arguments:tt) => {
        $name $arguments
    };
}

/// These functions as a kernel, for code that is written over one but is not worth a copy for each.
#[derive(Clone, Copy)]
pub(crate) struct PerCall;

// SAFETY: each method is that of a kernel which keeps the contract.
#[cfg(feature = "simd")]
unsafe impl super::interface::KernelContract for PerCall {}

impl Kernel for PerCall {
    forward_methods!(per_call, #[inline]);
}

dispatched! {
    pub(crate) fn span<'a>(kernel, set: &'a AsciiSet, bytes: &'a [u8]) -> usize {
        kernel.span(set, bytes)
    }
}

dispatched! {
    pub(crate) fn find<'a>(kernel, wanted: [u8; 2], bytes: &'a [u8]) -> usize {
        kernel.find(wanted, bytes)
    }
}

dispatched! {
    pub(crate) fn find_in<'a>(kernel, set: &'a AsciiSet, bytes: &'a [u8]) -> usize {
        kernel.find_in(set, bytes)
    }
}

dispatched! {
    @once pub(crate) fn utf8<'a>(kernel, bytes: &'a [u8]) -> Option<&'a str> {
        kernel.utf8(bytes)
    }
}

dispatched! {
    @once pub(crate) fn expanded_len<'a>(kernel, escaping: &'a Escaping, input: &'a [u8]) -> usize {
        kernel.expanded_len(escaping, input)
    }
}

dispatched! {
    pub(crate) fn expand<'a>(kernel, escaping: &'a Escaping, input: &'a [u8], out: &'a mut [Slot]) -> usize {
        kernel.expand(escaping, input, out)
    }
}

dispatched! {
    @once pub(crate) fn compact<'a>(kernel, unescaping: &'a Unescaping, input: &'a [u8], out: &'a mut [Slot]) -> Compacted {
        kernel.compact(unescaping, input, out)
    }
}

#[cfg(not(feature = "simd"))]
pub(crate) use self::{compact as compact_into, expand as expand_into};

/// [`expand`], to bytes that are initialised already.
#[cfg(feature = "simd")]
#[inline]
pub(crate) fn expand_into(escaping: &Escaping, input: &[u8], out: &mut [u8]) -> usize {
    // SAFETY: by `KernelContract`, only initialised bytes are written.
    expand(escaping, input, unsafe { as_slots(out) })
}

/// [`compact`], to bytes that are initialised already.
#[cfg(feature = "simd")]
#[inline]
pub(crate) fn compact_into(unescaping: &Unescaping, input: &[u8], out: &mut [u8]) -> Compacted {
    // SAFETY: by `KernelContract`, only initialised bytes are written.
    compact(unescaping, input, unsafe { as_slots(out) })
}

/// # Safety
///
/// Nothing uninitialised may be written through the result.
#[cfg(feature = "simd")]
#[inline]
pub(super) unsafe fn as_slots(bytes: &mut [u8]) -> &mut [Slot] {
    // SAFETY: the two types have one layout, and the caller keeps the bytes initialised.
    unsafe { &mut *(bytes as *mut [u8] as *mut [Slot]) }
}
