//! URI references (RFC 3986).
