//! Unicode's data, and the algorithms that only read it.

pub(crate) mod mapping;
pub(crate) mod nfc;
pub(crate) mod properties;
pub(crate) mod tables;
pub(crate) mod trie;
