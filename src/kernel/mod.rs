//! The inner loops, in a portable version and one per instruction set.
//!
//! Code above this module is written once, as a [`Task`] over any [`Kernel`]; [`run`] picks the
//! best kernel for the CPU, once per operation, and the task is compiled into it.

mod portable;

use crate::class::AsciiSet;

pub(crate) use portable::Portable;

/// Work to be done with the best kernel.
pub(crate) trait Task {
    type Output;

    /// Mark this, and whatever it passes the kernel to, `#[inline(always)]`, and use the kernel in
    /// no closure: code that stays out of line is compiled without the vector instructions.
    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// Runs `task` with the best kernel that this CPU has.
#[inline]
pub(crate) fn run<T: Task>(task: T) -> T::Output {
    task.run(Portable)
}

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
}

/// Bytes to be classified at once. Bit `i` of an answer is about byte `i`, and the bits from
/// [`Kernel::WIDTH`] up are zero.
pub(crate) trait Block: Copy {
    /// The bytes that are not in `set`, non-ASCII ones among them.
    fn outside(self, set: &AsciiSet) -> u32;

    /// The bytes that equal `byte`.
    fn equal(self, byte: u8) -> u32;
}
