//! The walk over an input's blocks, which encoding and decoding share.

use core::mem::MaybeUninit;

use super::Simd;

/// Turns each block of input into output, with stores that reach at most `ROOM` bytes.
pub(super) trait Converter<S: Simd, const ROOM: usize> {
    fn simd(&self) -> S;

    /// Converts the first `len` of `bytes`, and returns how many bytes of `out` hold the result.
    fn convert(&mut self, bytes: S::Vector, len: usize, out: &mut [MaybeUninit<u8>; ROOM])
    -> usize;

    /// Converts blocks for as long as `out` has `ROOM` for them. Returns how many bytes at the
    /// start of `out` now hold them, and the input that is left.
    #[inline(always)]
    fn fill_loosely<'i>(
        &mut self,
        mut input: &'i [u8],
        out: &mut [MaybeUninit<u8>],
    ) -> (usize, &'i [u8]) {
        let mut written = 0;
        while let Some(room) = out.get_mut(written..).and_then(<[_]>::first_chunk_mut) {
            if input.len() <= S::LANES {
                written += self.convert(self.simd().load_short(input), input.len(), room);
                return (written, &[]);
            }
            written += self.convert(self.simd().load(input), S::LANES, room);
            input = &input[S::LANES..];
        }
        (written, input)
    }

    /// The same, but going on for as long as the blocks' own output fits. The first block that is
    /// left has been converted too, and its output dropped.
    #[inline(always)]
    fn fill<'i>(&mut self, input: &'i [u8], out: &mut [MaybeUninit<u8>]) -> (usize, &'i [u8]) {
        let (mut written, mut input) = self.fill_loosely(input, out);
        while !input.is_empty() {
            let (block, rest) = input.split_at(input.len().min(S::LANES));
            let mut spare = [MaybeUninit::uninit(); ROOM];
            let len = self.convert(self.simd().load_short(block), block.len(), &mut spare);
            let Some(room) = out.get_mut(written..written + len) else { break };
            room.copy_from_slice(&spare[..len]);
            written += len;
            input = rest;
        }
        (written, input)
    }
}
