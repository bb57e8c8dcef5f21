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

mod builder;
mod parse;
mod redact;
mod reference;
mod request_target;
mod rewrite;
mod safe;
mod segments;

pub use builder::{Builder, InBuffer, Output, stage};
pub use redact::{Redacted, redact};
pub use reference::Uri;
pub use request_target::RequestTarget;
#[cfg(feature = "alloc")]
pub use safe::safe_segments;
pub use safe::safe_segments_into;
pub use segments::Segments;
