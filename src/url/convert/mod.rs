//! Converting a [`Url`](super::Url) to another URL, to other text, or to and from a file path.

mod display;
#[cfg(feature = "std")]
mod file_path;
mod relative;
mod rfc3986;
mod with_scheme;
