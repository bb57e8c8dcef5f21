//! Percent-encoding and decoding as the URL Standard does them: a stray `%` is left alone.

use alloc::borrow::Cow;
use alloc::string::String;

use super::encode_set::{self, kept_by};
use crate::error::{Error, ErrorKind};
use crate::input::Source;
use crate::kernel::{Escaping, leading_escape};
use crate::percent::{self, RFC3986};

/// What an opaque path escapes, and the `?` and `#` that would end it.
pub(super) static OPAQUE_PATH: Escaping =
    Escaping::outside(kept_by(encode_set::C0_CONTROL.with("?#")));
pub(super) static FRAGMENT: Escaping = Escaping::outside(kept_by(encode_set::FRAGMENT));
pub(super) static QUERY: Escaping = Escaping::outside(kept_by(encode_set::QUERY));
pub(super) static SPECIAL_QUERY: Escaping = Escaping::outside(kept_by(encode_set::SPECIAL_QUERY));
pub(super) static PATH: Escaping = Escaping::outside(kept_by(encode_set::PATH));
pub(super) static USERINFO: Escaping = Escaping::outside(kept_by(encode_set::USERINFO));

#[inline]
pub(super) fn encode<'a>(escaping: &Escaping, text: &'a str) -> Cow<'a, str> {
    percent::encode(escaping, Source::Text(text))
}

/// [Percent-decodes](https://url.spec.whatwg.org/#percent-decode) `text`, and requires UTF-8.
pub(super) fn decode(text: &str) -> Result<Cow<'_, str>, Error> {
    match RFC3986.decode_bytes_lossy(text) {
        Cow::Borrowed(_) => Ok(Cow::Borrowed(text)),
        Cow::Owned(bytes) => String::from_utf8(bytes).map(Cow::Owned).map_err(|error| {
            let offset = offset_before_decoding(text, error.utf8_error().valid_up_to());
            Error::at(utf8_fault(text, offset), offset)
        }),
    }
}

/// What the strict decoder calls the bad UTF-8 at `offset`.
fn utf8_fault(text: &str, offset: usize) -> ErrorKind {
    let rest = &text.as_bytes()[offset..];
    let escapes = rest.chunks(3).take(4).map_while(leading_escape).count();
    match RFC3986.decode_into(&rest[..3 * escapes], &mut [0; 4]) {
        Err(error) => error.kind(),
        Ok(_) => ErrorKind::InvalidUtf8,
    }
}

/// Where in `text` byte `decoded_offset` of its decoding comes from.
pub(super) fn offset_before_decoding(text: &str, decoded_offset: usize) -> usize {
    (0..decoded_offset).fold(0, |offset, _| {
        offset + text.as_bytes().get(offset..).and_then(leading_escape).map_or(1, |_| 3)
    })
}
