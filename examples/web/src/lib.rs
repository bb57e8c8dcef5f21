//! The page's wasm module. A question and its answer both cross as a form, which JavaScript's
//! `URLSearchParams` writes and reads, so no bindings are needed.

mod answer;
#[path = "../../cli/describe.rs"]
mod describe;

use std::cell::RefCell;

use urlcodec::form::{self, SearchParams};

thread_local! {
    static MESSAGE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the message `len` bytes long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn message(len: usize) -> *mut u8 {
    MESSAGE.with_borrow_mut(|message| {
        message.resize(len, 0);
        message.as_mut_ptr()
    })
}

/// Replaces the question in the message by its answer, and gives the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn reply() -> usize {
    MESSAGE.with_borrow_mut(|message| {
        *message = form::serialize(answer::to(&SearchParams::parse(message))).into_bytes();
        message.len()
    })
}
