//! Classes and percent-encoding.

mod chunking;
mod io;
mod laws;
mod long;
mod memory;
mod values;
