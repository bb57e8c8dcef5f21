//! Changing a [`Url`](super::Url) in place.

mod authority;
mod credentials;
mod query;
mod segments;
mod setters;
pub(super) mod splice;
