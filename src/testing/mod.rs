//! Inputs and checks that find the bugs in your own URL code, with any test framework or none.
//!
//! ```
//! use urlcodec::testing::{Part, check_encoder};
//!
//! let encode = |value: &str| urlcodec::encode_uri(value).to_string();
//! let mismatch = check_encoder(Part::QueryValue, encode).unwrap_err();
//! assert_eq!(mismatch.input(), "&");
//! assert!(mismatch.to_string().contains("`&` was left as it is, so it ends the value"));
//! ```
//!
//! | To | Use |
//! |---|---|
//! | test an encoder or a decoder | [`check_encoder`], [`check_decoder`] |
//! | check one encoded value | [`check_encoded`] |
//! | compare two URLs by meaning | [`same_url`] |
//! | loop over awkward inputs | [`values`], [`urls`] |
//! | get awkward inputs from a property tester or a fuzzer | [`value_from`], [`url_from`] |
//!
//! The inputs may grow or change in any release, so a new release may find a bug that the last one
//! missed. `docs/testing.md` in the repository has more examples.

mod comparison;
mod components;
mod decoder;
mod dots;
mod encoder;
mod escapes;
mod inputs;
mod mismatch;
mod part;

pub use comparison::same_url;
pub use decoder::check_decoder;
pub use encoder::{check_encoded, check_encoder};
pub use inputs::{url_from, urls, value_from, values};
pub use mismatch::Mismatch;
pub use part::Part;
