//! Inputs for the benchmarks, the same on every run.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod domains;
pub mod text;
pub mod urls;

use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// The lines of a file in the `corpus` folder of the outside data. If the file is missing there are
/// none, and each workload that is made from it is empty.
pub fn corpus(name: &str) -> Vec<String> {
    let Some(folder) = std::env::var_os("URLCODEC_DATA") else { return Vec::new() };
    let path = PathBuf::from(folder).join("corpus").join(name);
    match std::fs::read_to_string(&path) {
        Ok(text) => text.lines().map(str::to_owned).collect(),
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Err(error) => panic!("{}: {error}", path.display()),
    }
}

/// Whether a row must be skipped because its workload is empty. If so, this says why.
pub fn is_skipped(row: &str, inputs: usize) -> bool {
    if inputs == 0 {
        eprintln!(
            "Skipping {row}: its data is missing. Download it with .ci/fetch-data, and set \
             URLCODEC_DATA to that folder."
        );
    }
    inputs == 0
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
