//! URIs as RFC 3986 has them.

mod builder;
mod parse;
mod redact;
mod resolve;
mod safe;
