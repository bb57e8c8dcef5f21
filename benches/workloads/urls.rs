//! Whole URLs.
