//! The walk over an input's blocks, which encoding and decoding share.

use core::mem::MaybeUninit;

use super::lanes::Simd;

/// Turns each block of input into output, with stores that reach at most `ROOM` bytes.
///
/// # Safety
///
/// - [`Self::convert`] writes only initialised bytes, and initialises at least as many at the start
///   of `out` as it returns.
/// - If [`Self::is_ascii`] is true, all the bytes that `convert` has counted so far are ASCII.
pub(super) unsafe trait Converter<S: Simd, const ROOM: usize> {
    /// How many of a vector's lanes are converted, unless it is the last. The lanes after them are
    /// only looked at, and start the next vector.
    const STRIDE: usize;

    /// The most bytes that the last vector may hold.
    const LONGEST_LAST: usize;

    /// Converts the first `len` of `bytes`, and returns how many bytes of `out` hold the result.
    fn convert(&mut self, bytes: S::Vector, len: usize, out: &mut [MaybeUninit<u8>; ROOM])
    -> usize;

    /// Whether the output so far is known to be ASCII.
    fn is_ascii(&self) -> bool;
}

/// Converts all of `input`, and returns the length of the output, saturating. If `out` is at least
/// that long, that many bytes at its start are now initialised with the output.
///
/// Each block's output starts where the counted output of the one before ends, so it overwrites
/// that block's surplus and leaves no gap.
#[inline(always)]
pub(super) fn convert_all<S: Simd, C: Converter<S, ROOM>, const ROOM: usize>(
    simd: S,
    converter: &mut C,
    mut input: &[u8],
    mut out: &mut [MaybeUninit<u8>],
) -> usize {
    let capacity = out.len();
    while input.len() > C::LONGEST_LAST {
        let Some(room) = out.first_chunk_mut() else { break };
        let len = converter.convert(simd.load(input), C::STRIDE, room);
        (input, out) = (&input[C::STRIDE..], &mut out[len..]);
    }
    let written = capacity - out.len();
    if let (Some(room), true) = (out.first_chunk_mut(), input.len() <= C::LONGEST_LAST) {
        return written + converter.convert(simd.load_short(input), input.len(), room);
    }
    // Near the end of `out`, a block's stores could reach past it, so they go to the stack.
    rarely_reached();
    let mut needed = 0_usize;
    while !input.is_empty() {
        let taken = if input.len() <= C::LONGEST_LAST { input.len() } else { C::STRIDE };
        let mut spare = [MaybeUninit::uninit(); ROOM];
        let len = converter.convert(simd.load(input), taken, &mut spare);
        if let Some(room) = out.get_mut(needed..).and_then(|rest| rest.get_mut(..len)) {
            room.copy_from_slice(&spare[..len]);
        }
        (needed, input) = (needed.saturating_add(len), &input[taken..]);
    }
    written.saturating_add(needed)
}

/// Tells the compiler to move the code after this call out of the loop's straight line.
#[cold]
#[inline(always)]
pub(super) fn rarely_reached() {}
