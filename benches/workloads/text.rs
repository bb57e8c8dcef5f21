//! Values and texts to encode.
