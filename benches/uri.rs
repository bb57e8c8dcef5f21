//! Criterion benchmarks of `uri`.

fn main() {}
