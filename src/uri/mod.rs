//! URI references as [RFC 3986] defines them: split, resolved, normalised and built.
//!
//! | To | Use |
//! |---|---|
//! | check a reference and read its parts as written | [`Uri`] |
//! | follow a relative reference | [`Uri::resolve_into`], or `resolve` |
//! | compare references | [`Uri::normalize_into`], or `normalize` |
//! | split the first line of an HTTP request | [`RequestTarget`] |
//! | turn a path into file names | [`safe_segments_into`], or `safe_segments` |
//! | put raw values into a URI | [`Builder`] |
//! | log an address without its secrets | [`redact`] |
//!
//! Everything takes linear time, and only the forms that return a `String`, `Cow` or `Vec` need a
//! heap. For what a browser makes of an address that a person typed, use the `url` module.
//!
//! [RFC 3986]: https://www.rfc-editor.org/rfc/rfc3986

mod backward;
mod builder;
mod diagnosis;
mod encoded_path;
mod ip;
mod normalize;
mod parse;
mod redact;
mod reference;
mod resolve;
mod safe;
mod scheme;
mod segments;
mod target;

pub use builder::{Builder, InBuffer, Output, stage};
pub(crate) use diagnosis::{diagnose, diagnose_host};
#[cfg(feature = "url")]
pub(crate) use diagnosis::{is_bare_path, is_scp_style, without_scheme};
pub(crate) use encoded_path::EncodedPath;
#[cfg(feature = "url")]
pub(crate) use ip::ends_in_number;
pub use redact::{Redacted, redact};
pub use reference::Uri;
#[cfg(feature = "alloc")]
pub use safe::safe_segments;
pub use safe::safe_segments_into;
pub(crate) use scheme::{check_scheme, is_special_scheme};
pub use segments::Segments;
pub(crate) use segments::{Dots, check_segment};
pub use target::RequestTarget;
