//! Percent-encoding and decoding as the URL Standard does them: a stray `%` is left alone.

use alloc::borrow::Cow;

use super::encode_set;
use crate::error::Error;
use crate::input::Source;
use crate::kernel::{Escaping, leading_escape};
use crate::percent::{self, RFC3986};

/// What an opaque path escapes, and the `?` and `#` that would end it.
pub(super) static OPAQUE_PATH: Escaping =
    Escaping::outside(encode_set::C0_CONTROL.with("?#").complement());
pub(super) static FRAGMENT: Escaping = Escaping::outside(encode_set::FRAGMENT.complement());
pub(super) static QUERY: Escaping = Escaping::outside(encode_set::QUERY.complement());
pub(super) static SPECIAL_QUERY: Escaping =
    Escaping::outside(encode_set::SPECIAL_QUERY.complement());
pub(super) static PATH: Escaping = Escaping::outside(encode_set::PATH.complement());
pub(super) static USERINFO: Escaping = Escaping::outside(encode_set::USERINFO.complement());

pub(super) fn encode<'a>(escaping: &Escaping, text: &'a str) -> Cow<'a, str> {
    percent::encode(escaping, Source::Text(text))
}

/// [Percent-decodes](https://url.spec.whatwg.org/#percent-decode) `text`, and requires UTF-8.
pub(super) fn decode(text: &str) -> Result<Cow<'_, str>, Error> {
    RFC3986.decode_lenient(text)
}

/// Where in `text` byte `decoded_offset` of its decoding comes from.
pub(super) fn offset_before_decoding(text: &str, decoded_offset: usize) -> usize {
    (0..decoded_offset).fold(0, |offset, _| {
        offset + text.as_bytes().get(offset..).and_then(leading_escape).map_or(1, |_| 3)
    })
}
