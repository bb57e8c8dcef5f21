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
#[cfg(feature = "alloc")]
mod ecmascript;
mod error;
pub mod form;
#[cfg(feature = "idna")]
pub mod idna;
mod input;
#[cfg_attr(feature = "simd", allow(unsafe_code))]
mod kernel;
pub mod legacy;
pub mod percent;
pub mod punycode;
mod sink;
pub mod uri;
#[cfg(feature = "url")]
pub mod url;

#[cfg(feature = "alloc")]
pub use ecmascript::{decode_uri, decode_uri_component, encode_uri, encode_uri_component};
pub use error::{Error, ErrorKind};
pub use input::Input;
