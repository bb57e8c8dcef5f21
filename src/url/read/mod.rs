//! Reading a [`Url`](super::Url).

mod getters;
pub(super) mod offsets;
pub(super) mod origin;
mod traits;
