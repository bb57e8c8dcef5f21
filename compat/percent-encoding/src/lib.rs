//! A drop-in replacement for percent-encoding 2.3, built on [`urlcodec`].
//!
//! Encoding escapes the members of an [`AsciiSet`] and every byte outside ASCII. Decoding replaces
//! each valid escape, and leaves any other `%` as it is.
//!
//! ```
//! use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
//!
//! const IN_QUOTES: &AsciiSet = &CONTROLS.add(b'"').add(b'%');
//!
//! let encoded = utf8_percent_encode("a 5\" naïl", IN_QUOTES).to_string();
//! assert_eq!(encoded, "a 5%22 na%C3%AFl");
//! assert_eq!(percent_decode_str(&encoded).decode_utf8_lossy(), "a 5\" naïl");
//! ```
//!
//! Without default features the crate needs no heap. `alloc` adds what returns a `Cow`, and `std`
//! lets urlcodec find the CPU's vector instructions at run time.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod decode;
mod encode;
mod set;

pub use decode::{PercentDecode, percent_decode, percent_decode_str};
pub use encode::{PercentEncode, percent_encode, percent_encode_byte, utf8_percent_encode};
pub use set::{AsciiSet, CONTROLS, NON_ALPHANUMERIC};
