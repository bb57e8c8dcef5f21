//! Inputs for the benchmarks, the same on every run.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod domains;
pub mod text;
pub mod urls;

use std::ops::RangeInclusive;
use std::path::PathBuf;

/// The lines of a file in the `corpus` folder of the outside data.
pub fn corpus(name: &str) -> Vec<String> {
    let folder = std::env::var_os("URLCODEC_DATA")
        .expect("set URLCODEC_DATA to the data folder; see docs/performance.md");
    let path = PathBuf::from(folder).join("corpus").join(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.lines().map(str::to_owned).collect()
}

/// A seeded xorshift generator.
pub struct Random(u64);

impl Random {
    pub fn new() -> Self {
        Self(0x9E37_79B9_7F4A_7C15)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() - 1)]
    }

    pub fn character(&mut self, range: RangeInclusive<char>) -> char {
        let code = self.within(*range.start() as usize..=*range.end() as usize);
        char::from_u32(code as u32).expect("the range holds no surrogates")
    }
}
