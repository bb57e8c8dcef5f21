//! Encoding at compile time.

use crate::kernel::escape_of;
use crate::percent::Codec;

/// Encodes at compile time: a constant [`Codec`] and a constant `&str` become a `&'static str`.
///
/// ```
/// use urlcodec::{encode_const, percent::QUERY_VALUE};
///
/// const DEVICE: &str = encode_const!(QUERY_VALUE, "Küche #2");
/// assert_eq!(DEVICE, "K%C3%BCche%20%232");
/// ```
#[macro_export]
macro_rules! encode_const {
    ($codec:expr, $text:expr $(,)?) => {{
        // Items are not hygienic, so these names must not hide any of the caller's.
        const __URLCODEC_BYTES: &[::core::primitive::u8] = &$crate::percent::__spell_in_const::<
            { $crate::percent::__spell_in_const::<0>(&$codec, $text).1 },
        >(&$codec, $text)
        .0;
        const __URLCODEC_TEXT: &::core::primitive::str =
            match ::core::str::from_utf8(__URLCODEC_BYTES) {
                ::core::result::Result::Ok(text) => text,
                ::core::result::Result::Err(_) => ::core::panic!("encoded text is ASCII"),
            };
        __URLCODEC_TEXT
    }};
}

/// The first `N` bytes of the encoded text, and its whole length. For [`encode_const!`] only.
///
/// It is no method and has no `encode` in its name, or the compiler would offer it to a caller of
/// `encode` who lacks the feature `alloc`.
#[doc(hidden)]
#[must_use]
pub const fn __spell_in_const<const N: usize>(codec: &Codec, text: &str) -> ([u8; N], usize) {
    let (mut out, mut len) = ([0; N], 0);
    let mut rest = text.as_bytes();
    while let [byte, tail @ ..] = rest {
        let mut spelling: &[u8] = match codec.escaping().unescaped(*byte) {
            Some(plain) => &[plain],
            None => &escape_of(*byte),
        };
        while let [next, others @ ..] = spelling {
            if len < N {
                out[len] = *next;
            }
            len += 1;
            spelling = others;
        }
        rest = tail;
    }
    (out, len)
}
