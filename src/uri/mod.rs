//! URI references (RFC 3986).

mod segments;

pub use segments::Segments;
pub(crate) use segments::check_segment;
