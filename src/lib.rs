//! The text of URLs, with no dependencies.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(not(feature = "simd"), forbid(unsafe_code))]
#![deny(unsafe_code)]

#[cfg(any(feature = "alloc", test))]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod class;
mod error;
#[cfg(feature = "idna")]
pub mod idna;
mod input;
#[cfg_attr(feature = "simd", allow(unsafe_code))]
mod kernel;
pub mod punycode;
pub mod uri;
#[cfg(feature = "url")]
pub mod url;

pub use error::{Error, ErrorKind};
pub use input::Input;
