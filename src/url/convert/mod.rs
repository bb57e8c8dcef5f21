//! Converting a [`Url`](super::Url) to another URL, to other text, or to and from a file path.

// In the order of the reference.
mod display;
mod relative;
mod rfc3986;
mod with_scheme;

#[cfg(feature = "std")]
mod file_path;
