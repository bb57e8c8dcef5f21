//! Characters, hosts, URLs and errors in words. The web page compiles this module too, so nothing
//! here names a flag or a menu.

pub mod address;
pub mod character;
pub mod decoding;
pub mod error;
pub mod host;
#[path = "../../../invisible.rs"]
mod invisible;
pub mod json;
pub mod lazy;
pub mod parts;
pub mod visible;
