//! International domains.

mod conformance;
mod display;
mod options;
mod values;
