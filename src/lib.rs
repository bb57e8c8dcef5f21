//! The text of URLs, with no dependencies, from a microcontroller without a heap to a server.
//!
//! ```
//! # #[cfg(feature = "url")] {
//! use urlcodec::{percent::QUERY_VALUE, uri::Builder, url::Url};
//!
//! assert_eq!(QUERY_VALUE.encode("rock&roll"), "rock%26roll");
//! assert!(QUERY_VALUE.decode("100%").is_err());
//!
//! let built = Builder::from_base("https://example.com").segment("a/b").query_pair("q", "5 €");
//! assert_eq!(built.build()?, "https://example.com/a%2Fb?q=5%20%E2%82%AC");
//!
//! assert_eq!(Url::parse("https://München.de/a b")?.as_str(), "https://xn--mnchen-3ya.de/a%20b");
//! # }
//! # Ok::<(), urlcodec::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | encode or decode one value | the codec in [`percent`] that is named for its slot |
//! | do exactly what JavaScript does | `encode_uri_component` and its three companions |
//! | read or write a form or a query | [`form`] |
//! | build a URL from values, or split one as written | [`uri`] |
//! | parse a URL as a browser does | `url` |
//! | convert or display an international domain | `idna`; [`punycode`] for one bare label |
//! | read `escape()` output or Latin-1 | [`legacy`] |
//! | ask what RFC 3986 says of a character | [`class`] |
//!
//! # Laws
//!
//! Each has a property test.
//!
//! 1. `decode_bytes(encode(b)) == b`, for every codec and all bytes. The reverse does not hold.
//! 2. `form::parse(form::serialize(pairs)) == pairs` for text; through `form::pairs`, for any bytes.
//! 3. `punycode::decode(encode(s)) == s`, and `to_ascii_strict(to_unicode(a)) == a` for every `a`
//!    that `to_ascii_strict` returned.
//! 4. Parsing a `Url`'s or a `Builder`'s own output gives the same parts. The URL Standard makes
//!    one exception, for a change of scheme to `file`; `url` says how it avoids it.
//! 5. All variants of an operation agree: heap or buffer, any CPU, any chunking.
//!
//! # Names
//!
//! | Suffix | Means |
//! |---|---|
//! | none | Strict: bad input is an [`Error`] with a cause and a place. A `Cow` borrows when nothing changes. |
//! | `_append` | Adds to a `String`. |
//! | `_into` | Fills the start of your buffer, and may overwrite the rest. If it is too small, [`Error::needed`] gives a size that is exactly enough; bad input is reported first. |
//! | `_in_place` | Overwrites the input, which a failure leaves whole. |
//! | `_bytes` | Skips the UTF-8 check. |
//! | `_lossy` | Cannot fail. |
//!
//! Nothing decodes twice or cuts a result short. No input causes a panic, with one exception: a
//! result too large for memory fails as it does in any `String`. Cost is linear or n log n,
//! except Punycode's, which [a limit](punycode::MAX_CODE_POINTS) bounds.
//!
//! # Features
//!
//! All are on by default. A feature adds items or speed, and never changes a result.
//!
//! | Feature | Adds |
//! |---|---|
//! | `alloc` | All that returns a `String` or a `Cow`. |
//! | `std` | `percent::io`, file paths, and finding the CPU's vector instructions at run time. Implies `alloc`. |
//! | `simd` | Kernels for AVX2, SSSE3, NEON and simd128. Without it the crate forbids `unsafe`. |
//! | `idna` | The `idna` module and its Unicode tables. Implies `alloc`. |
//! | `url` | The `url` module. Implies `idna`. |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![cfg_attr(not(feature = "simd"), forbid(unsafe_code))]
#![deny(unsafe_code)]
#![cfg_attr(
    not(feature = "url"),
    allow(dead_code, reason = "the lower layers have helpers that only the upper ones call")
)]

#[cfg(any(feature = "alloc", test))]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod class;
#[cfg(feature = "alloc")]
mod ecmascript;
mod error;
pub mod form;
#[cfg(feature = "alloc")]
mod growth;
#[cfg(feature = "idna")]
pub mod idna;
mod input;
mod invariant;
#[cfg_attr(feature = "simd", allow(unsafe_code))]
mod kernel;
pub mod legacy;
pub mod percent;
pub mod punycode;
mod sink;
mod target;
pub mod uri;
#[cfg(feature = "url")]
pub mod url;

#[cfg(feature = "alloc")]
pub use ecmascript::{decode_uri, decode_uri_component, encode_uri, encode_uri_component};
pub use error::{Error, ErrorKind};
pub use input::Input;

/// The manual, whose examples are tests.
#[cfg(all(doctest, feature = "std", feature = "url"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide.md")]
#[doc = include_str!("../docs/migrating.md")]
#[doc = include_str!("../docs/embedded.md")]
mod manual {}
