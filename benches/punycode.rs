//! Criterion benchmarks of `punycode`.

fn main() {}
