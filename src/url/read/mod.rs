//! Reading a [`Url`](super::Url).

// In the order of the reference.
mod getters;

pub(super) mod decoded;
pub(super) mod offsets;
pub(super) mod origin;
mod traits;
