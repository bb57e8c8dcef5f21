//! The kernel for every CPU, in safe code.

use super::{Block, Kernel};
use crate::class::AsciiSet;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    const WIDTH: usize = 16;
    const IS_VECTOR: bool = false;

    type Block<'a> = &'a [u8];

    fn block(self, bytes: &[u8]) -> &[u8] {
        bytes
    }

    #[inline]
    fn span(self, set: &AsciiSet, bytes: &[u8]) -> usize {
        bytes.iter().take_while(|&&byte| set.contains(byte)).count()
    }
}

impl Block for &[u8] {
    fn outside(self, set: &AsciiSet) -> u32 {
        bitmask(self, |byte| !set.contains(byte))
    }

    fn equal(self, wanted: u8) -> u32 {
        bitmask(self, |byte| byte == wanted)
    }
}

fn bitmask(bytes: &[u8], test: impl Fn(u8) -> bool) -> u32 {
    (0..Portable::WIDTH).fold(0, |mask, index| {
        mask | u32::from(test(bytes.get(index).copied().unwrap_or(0))) << index
    })
}
