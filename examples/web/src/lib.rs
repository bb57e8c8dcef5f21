//! The page's wasm module. It needs no bindings: JavaScript writes a question into one buffer, and
//! reads the answer from the same buffer.

mod addresses;
mod answer;
#[path = "../../../src/bin/urlcodec/describe/mod.rs"]
#[allow(dead_code, reason = "only the command has programs for readers")]
mod describe;
mod escapes;
mod notes;
mod question;
mod reasons;

use std::cell::RefCell;

use describe::json::Json;
use question::Question;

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

/// Replaces the question in the message by all that the page shows, as JSON, and gives its length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    reply(|question| text_of(answer::to(question)))
}

/// Replaces the question in the message by the parts of its URL, as JSON, and gives their length.
#[unsafe(no_mangle)]
pub extern "C" fn inner_url() -> usize {
    reply(|question| text_of(answer::to_inner_url(question)))
}

/// Replaces the question in the message by the result, however long, and gives its length.
#[unsafe(no_mangle)]
pub extern "C" fn whole_result() -> usize {
    reply(|question| question.result().unwrap_or_default())
}

fn text_of(json: Json) -> String {
    let mut text = String::new();
    json.write(&mut text).expect("a string takes any text");
    text
}

fn reply(answer: impl FnOnce(&Question) -> String) -> usize {
    MESSAGE.with_borrow_mut(|message| {
        *message = answer(&Question::parse(&String::from_utf8_lossy(message))).into_bytes();
        message.len()
    })
}
