//! What the programs in `bin` share. `.ci/targets` links them for Cortex-M and reads the result.

#![no_std]

pub mod api;

use core::hint::black_box;

/// Makes a program of a block, with a panic handler that only halts.
#[macro_export]
macro_rules! program {
    ($($body:tt)*) => {
        #[unsafe(no_mangle)]
        extern "C" fn _start() -> ! {
            { $($body)* }
            $crate::halt()
        }

        #[panic_handler]
        fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
            $crate::halt()
        }
    };
}

#[inline(always)]
#[allow(clippy::empty_loop, reason = "these programs are never run")]
pub fn halt() -> ! {
    loop {}
}

/// Text whose address, length and contents the optimiser cannot know.
#[inline(always)]
pub fn text() -> &'static str {
    black_box("")
}

/// Bytes whose address, length and contents the optimiser cannot know.
#[inline(always)]
pub fn bytes() -> &'static [u8] {
    black_box(&[])
}

/// A buffer whose address, length and contents the optimiser cannot know.
#[inline(always)]
pub fn buffer() -> &'static mut [u8] {
    black_box(&mut [])
}

/// Makes the optimiser compute all of `result`, the details of an error included.
#[inline(always)]
pub fn keep<T>(result: T) {
    black_box(&result);
}

/// Stands in for the firmware's allocator, whose size is not the library's.
#[cfg(feature = "url")]
mod heap {
    use core::alloc::{GlobalAlloc, Layout};
    use core::hint::black_box;

    struct Opaque;

    #[global_allocator]
    static HEAP: Opaque = Opaque;

    // SAFETY: every allocation fails, which the contract allows; the optimiser cannot tell.
    unsafe impl GlobalAlloc for Opaque {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            black_box(layout);
            black_box(core::ptr::null_mut())
        }

        unsafe fn dealloc(&self, pointer: *mut u8, _: Layout) {
            black_box(pointer);
        }
    }
}
