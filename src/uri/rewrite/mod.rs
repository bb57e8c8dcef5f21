//! Resolving and normalising, which both write a URI again without its dot segments.

mod backward;
mod normalize;
mod resolve;
