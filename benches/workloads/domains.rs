//! Labels and host names.
