//! The [URL Standard](https://url.spec.whatwg.org/) of 2026-07-02, transcribed step by step as the
//! reference implementation for `Url`.
//!
//! It keeps the standard's names and order, makes no attempt at speed, and uses nothing of the
//! crate but UTS 46 for domains that are not ASCII. Validation errors, which change no result, and
//! encodings other than UTF-8 are left out.

mod api;
mod host;
mod parser;
mod percent;
mod record;

pub use api::Attribute;
pub use host::{EMPTY_HOST, Host};
pub use parser::parse;
pub use record::Record;

/// The standard's "failure".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Failure;
