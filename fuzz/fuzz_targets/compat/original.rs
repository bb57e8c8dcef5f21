//! The calls, on the crates from the registry.

pub use {form_urlencoded, idna, percent_encoding, urlencoding};

#[path = "calls.rs"]
pub mod calls;
