//! Building URIs.

#![cfg(feature = "alloc")]

mod base;
mod encoded;
mod opaque;
mod values;

use urlcodec::{Error, ErrorKind};

fn fault(outcome: Result<String, Error>) -> (ErrorKind, Option<usize>) {
    let error = outcome.unwrap_err();
    (error.kind(), error.offset())
}

/// `byte` as it is if it is RFC 3986's `pchar` or one of `others`, and otherwise its escape.
fn spelled(byte: u8, others: &[u8]) -> String {
    if byte.is_ascii_alphanumeric()
        || b"-._~!$&'()*+,;=:@".contains(&byte)
        || others.contains(&byte)
    {
        char::from(byte).to_string()
    } else {
        format!("%{byte:02X}")
    }
}
