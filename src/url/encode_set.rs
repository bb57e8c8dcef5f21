//! The [percent-encode sets] of the URL Standard.
//!
//! Unlike a class of RFC 3986, each set holds the characters that are **escaped**; whatever is not
//! ASCII always is. Most let `%` through, so that an escape in the input stays as it is. Their
//! output therefore does not always decode to their input, which is why they are no
//! [`Codec`](crate::percent::Codec)s.
//!
//! ```
//! use urlcodec::url::encode_set;
//!
//! assert!(encode_set::PATH.contains(b'^'));
//! assert!(!encode_set::PATH.contains(b'%'));
//! ```
//!
//! [percent-encode sets]: https://url.spec.whatwg.org/#percent-encoded-bytes

use crate::class::AsciiSet;

/// The C0 controls and DEL: for opaque hosts and opaque paths.
pub const C0_CONTROL: AsciiSet = AsciiSet::range(0..=0x1F).with("\x7F");

/// [`C0_CONTROL`], space and ``"<>` ``.
pub const FRAGMENT: AsciiSet = C0_CONTROL.with(" \"<>`");

/// [`C0_CONTROL`], space and `"#<>`: for the query of a URL that is not special.
pub const QUERY: AsciiSet = C0_CONTROL.with(" \"#<>");

/// [`QUERY`] and `'`: for the query of a [special](super::Url::is_special) URL.
pub const SPECIAL_QUERY: AsciiSet = QUERY.with("'");

/// [`QUERY`] and ``?^`{}``.
pub const PATH: AsciiSet = QUERY.with("?^`{}");

/// [`PATH`] and `/:;=@[\]|`.
pub const USERINFO: AsciiSet = PATH.with("/:;=@[\\]|");

/// [`USERINFO`] and `$%&+,`: what `encodeURIComponent` escapes.
pub const COMPONENT: AsciiSet = USERINFO.with("$%&+,");

/// [`COMPONENT`] and `!'()~`: for `application/x-www-form-urlencoded`, which writes a space as `+`.
pub const FORM: AsciiSet = COMPONENT.with("!'()~");

/// The ASCII characters that `set` leaves as they are.
pub(super) const fn kept_by(set: AsciiSet) -> AsciiSet {
    AsciiSet::ALL.difference(set)
}
