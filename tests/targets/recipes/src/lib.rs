#![doc = include_str!("../../../../docs/embedded.md")]
