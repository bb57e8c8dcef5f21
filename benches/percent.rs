//! Criterion benchmarks of `percent`.

fn main() {}
