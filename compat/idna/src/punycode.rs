//! Punycode (RFC 3492) for one label, without the `xn--`.
//!
//! Each function gives `None` for a label of more than
//! [`MAX_CODE_POINTS`](urlcodec::punycode::MAX_CODE_POINTS).
//!
//! ```
//! use idna::punycode;
//!
//! assert_eq!(punycode::encode_str("bücher").as_deref(), Some("bcher-kva"));
//! assert_eq!(punycode::decode_to_string("bcher-kva").as_deref(), Some("bücher"));
//! assert_eq!(punycode::encode(&['日', '本']).as_deref(), Some("wgv71a"));
//! assert_eq!(punycode::decode("wgv71a"), Some(vec!['日', '本']));
//! assert_eq!(punycode::decode("wgv71!"), None);
//! ```

use alloc::string::String;
use alloc::vec::Vec;

/// Encodes text.
#[inline]
pub fn encode_str(input: &str) -> Option<String> {
    urlcodec::punycode::encode(input).ok()
}

/// Encodes characters.
pub fn encode(input: &[char]) -> Option<String> {
    let mut text = String::with_capacity(4 * input.len());
    text.extend(input);
    encode_str(&text)
}

/// Decodes to text, or to `None` if the input is not Punycode.
#[inline]
pub fn decode_to_string(input: &str) -> Option<String> {
    urlcodec::punycode::decode(input).ok()
}

/// Decodes to characters, or to `None` if the input is not Punycode.
pub fn decode(input: &str) -> Option<Vec<char>> {
    // Each character takes at least one byte of Punycode.
    let mut characters = Vec::with_capacity(input.len());
    characters.extend(decode_to_string(input)?.chars());
    Some(characters)
}
