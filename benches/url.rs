//! Criterion benchmarks of `url`.

fn main() {}
