//! The methods of a [`Builder`](super::Builder), by the part of the URI that they write.

// rustdoc lists the methods in this order, and the blank lines keep rustfmt from sorting it.
mod start;

mod authority;

mod path;

mod query;

mod finish;
