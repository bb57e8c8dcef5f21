//! Criterion benchmarks of `idna`.

fn main() {}
