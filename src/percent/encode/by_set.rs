//! Encoding by a list of what to escape, as the URL Standard does.

#[cfg(feature = "alloc")]
use alloc::borrow::Cow;

use crate::class::AsciiSet;
use crate::kernel::{self, Escaping};
use crate::{Error, Input};

/// Escapes the characters in `escaped` and every byte that is not ASCII. All else stays.
///
/// The set lists what to **escape**, as those in `url::encode_set` do; the sets in
/// [`class`](crate::class) mean the opposite. Unless the set has `%`, escapes in the input pass
/// through, so the result need not decode to the input. To encode a value, use a
/// [`Codec`](crate::percent::Codec).
///
/// ```
/// # #[cfg(feature = "url")] {
/// use urlcodec::percent::encode_with_set;
/// use urlcodec::url::{Url, encode_set};
///
/// // A `Location` header in Latin-1, which is partly encoded already.
/// let location = encode_with_set(b"/caf\xE9?a=%20", encode_set::C0_CONTROL);
/// let target = Url::parse("https://example.com/")?.join(&location)?;
/// assert_eq!(target.as_str(), "https://example.com/caf%E9?a=%20");
/// # }
/// # Ok::<(), urlcodec::Error>(())
/// ```
#[cfg(feature = "alloc")]
#[must_use]
pub fn encode_with_set(input: &(impl Input + ?Sized), escaped: AsciiSet) -> Cow<'_, str> {
    super::encode(&escaping_of(escaped), input.source())
}

/// Escapes the characters in `escaped` and every byte that is not ASCII, to the start of `out`.
/// The rest of `out` may be overwritten too.
///
/// The set lists what to **escape**. Unless it has `%`, escapes in the input pass through.
///
/// ```
/// use urlcodec::{class::AsciiSet, percent::encode_with_set_into};
///
/// const COOKIE: AsciiSet = AsciiSet::range(0..=b' ').with("\",;\\\x7F");
/// assert_eq!(encode_with_set_into("5%; é", COOKIE, &mut [0; 16]), Ok("5%%3B%20%C3%A9"));
/// ```
///
/// # Errors
///
/// If `out` is too small.
pub fn encode_with_set_into<'o>(
    input: &(impl Input + ?Sized),
    escaped: AsciiSet,
    out: &'o mut [u8],
) -> Result<&'o str, Error> {
    kernel::expand_str(&escaping_of(escaped), input.source().bytes(), out)
}

#[inline]
const fn escaping_of(escaped: AsciiSet) -> Escaping {
    Escaping::outside(escaped.complement())
}
