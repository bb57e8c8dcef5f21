//! Unicode's data, and the algorithms that only read it.

pub(super) mod mapping;
pub(super) mod nfc;
pub(super) mod properties;
pub(super) mod tables;
#[cfg(test)]
mod tests;
mod trie;
