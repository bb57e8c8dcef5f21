//! The laws of percent-encoding as a program of their own, for `.ci/targets`. It compiles them with
//! full optimisation for several targets, which would take minutes with all of `tests/it`.

#[path = "../it/percent/laws.rs"]
mod laws;
#[allow(dead_code, reason = "the laws use a part")]
#[path = "../it/support/mod.rs"]
mod support;
