//! The whole heap-free API, in a program that links only if nothing in it can panic.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    footprint::api::reach_all();
    #[cfg(feature = "planted-index")]
    footprint::api::reach(|bytes: &[u8], index: usize| bytes[index]);
    footprint::halt()
}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        /// Defined nowhere.
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
