//! Packs a record for every code point into the three-level trie that `src/idna/unicode/trie.rs` reads.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use crate::source::Source;

const LEAF_LENGTH: usize = 16;
const BRANCH_LENGTH: usize = 32;

/// Writes `ROOT`, `BRANCHES` and `LEAVES`, and returns the distinct records that the leaves number.
/// The first is that of U+10FFFF, which also serves past the end of the root.
pub fn write<R: Clone + Eq + Hash>(source: &mut Source, record: impl Fn(char) -> R) -> Vec<R> {
    let all: Vec<R> = (0..=u32::from(char::MAX))
        .map(|code| record(char::from_u32(code).unwrap_or(char::MAX)))
        .collect();
    let (records, record_numbers) = share::<R, u8>(&all, 1);
    let (leaves, leaf_numbers) = share::<u8, u16>(&record_numbers, LEAF_LENGTH);
    let (branches, mut root) = share::<u16, u8>(&leaf_numbers, BRANCH_LENGTH);
    assert!(leaves[..LEAF_LENGTH] == [0; LEAF_LENGTH]);
    assert!(branches[..BRANCH_LENGTH] == [0; BRANCH_LENGTH]);
    while root.last() == Some(&0) {
        root.pop();
    }
    source.array("The branch for each 512 code points.", "ROOT", "u8", &root);
    source.array("The leaf for each 16 code points of a branch.", "BRANCHES", "u16", &branches);
    source.array("The record for each code point of a leaf.", "LEAVES", "u8", &leaves);
    records
}

/// The distinct blocks of `items` end to end, the last one first, and the number of each block.
fn share<T, N>(items: &[T], length: usize) -> (Vec<T>, Vec<N>)
where
    T: Clone + Eq + Hash,
    N: Copy + TryFrom<usize, Error: Debug>,
{
    let (mut distinct, mut numbers) = (Vec::new(), HashMap::<&[T], N>::new());
    let mut number = |block| {
        *numbers.entry(block).or_insert_with(|| {
            distinct.extend_from_slice(block);
            N::try_from(distinct.len() / length - 1).expect("the trie needs a wider index")
        })
    };
    number(&items[items.len() - length..]);
    let numbered = items.chunks(length).map(number).collect();
    (distinct, numbered)
}
