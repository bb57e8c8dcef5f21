//! What the crate needs to know of the machine that it is compiled for.

/// Whether the target is a microcontroller, where flash and stack count for more than speed.
pub(crate) const IS_MICROCONTROLLER: bool = cfg!(target_os = "none") && usize::BITS <= 32;
