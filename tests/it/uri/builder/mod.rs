//! Building URIs.

mod base;
mod values;
