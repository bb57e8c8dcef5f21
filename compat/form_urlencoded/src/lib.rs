//! A drop-in replacement for form_urlencoded 1.2, built on [`urlcodec`].
//!
//! It reads and writes `application/x-www-form-urlencoded`, the format of form bodies and of most
//! queries.
//!
//! ```
//! let body = form_urlencoded::Serializer::new(String::new()).append_pair("q", "c++ book").finish();
//! assert_eq!(body, "q=c%2B%2B+book");
//!
//! let (name, value) = form_urlencoded::parse(body.as_bytes()).next().unwrap();
//! assert_eq!((&*name, &*value), ("q", "c++ book"));
//! ```
//!
//! The crate always needs a heap. Its `std` feature lets urlcodec find the CPU's vector
//! instructions at run time.

#![no_std]

extern crate alloc;

mod bytes;
mod parse;
mod serializer;

pub use bytes::{ByteSerialize, byte_serialize};
pub use parse::{Parse, ParseIntoOwned, parse};
pub use serializer::{EncodingOverride, Serializer, Target};
