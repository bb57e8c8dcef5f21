//! Making a [`Url`](super::Url) from text.

mod default_scheme;
pub(super) mod fast;
pub(super) mod path;
pub(super) mod states;
