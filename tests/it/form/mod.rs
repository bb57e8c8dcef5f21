//! Forms.

mod values;
mod writer;
