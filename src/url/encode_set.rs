//! The [percent-encode sets] of the URL Standard.
//!
//! Each set lists the characters to **escape**; whatever is not ASCII is always escaped. Encode with
//! one through [`percent::encode_with_set`](crate::percent::encode_with_set).
//!
//! **Never give one to [`Codec::keep_set`](crate::percent::Codec::keep_set)**, whose argument has
//! the opposite meaning: it lists what to *keep*. `RFC3986.keep_set(encode_set::PATH)` compiles,
//! and lets CR, LF and `#` through.
//!
//! Most of the sets let `%` through, so that an escape in the input stays as it is. Their output
//! therefore does not always decode to their input, which is why they are not
//! [`Codec`](crate::percent::Codec)s.
//!
//! ```
//! use urlcodec::{percent::encode_with_set, url::encode_set};
//!
//! assert_eq!(encode_with_set("/a b/%41#\r\n", encode_set::PATH), "/a%20b/%41%23%0D%0A");
//! assert!(encode_set::PATH.contains(b'^'));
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
