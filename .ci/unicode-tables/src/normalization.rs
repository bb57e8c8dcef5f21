//! Canonical decomposition and composition.

use std::collections::{BTreeMap, BTreeSet};

use crate::Result;
use crate::mapping::Mapping;
use crate::source::Source;
use crate::ucd::{Ucd, sequence};

pub struct Normalization {
    notice: String,
    classes: BTreeMap<char, u8>,
    /// One step of decomposition. Hangul syllables are computed, and are not here.
    decompositions: BTreeMap<char, Vec<char>>,
    excluded: BTreeSet<char>,
    combine_backward: BTreeSet<char>,
}

/// The library's `QuickCheck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum QuickCheck {
    Yes,
    Maybe,
    No,
}

impl Normalization {
    pub fn read(ucd: &Ucd) -> Result<Self> {
        let (mut classes, mut decompositions) = (BTreeMap::new(), BTreeMap::new());
        for row in ucd.rows("UnicodeData.txt")? {
            let Some(c) = row.characters().next() else { continue };
            classes.insert(c, row.fields[2].parse().expect("a combining class is a byte"));
            let decomposition = &row.fields[4];
            if !decomposition.is_empty() && !decomposition.starts_with('<') {
                decompositions.insert(c, sequence(decomposition));
            }
        }
        let (mut excluded, mut combine_backward) = (BTreeSet::new(), BTreeSet::new());
        for row in ucd.rows("DerivedNormalizationProps.txt")? {
            if row.fields == ["NFC_QC", "N"] {
                excluded.extend(row.characters());
            } else if row.fields == ["NFC_QC", "M"] {
                combine_backward.extend(row.characters());
            }
        }
        let notice = ucd.notice().to_owned();
        Ok(Self { notice, classes, decompositions, excluded, combine_backward })
    }

    pub fn combining_class(&self, c: char) -> u8 {
        self.classes.get(&c).copied().unwrap_or(0)
    }

    pub fn quick_check(&self, c: char) -> QuickCheck {
        if self.excluded.contains(&c) {
            QuickCheck::No
        } else if self.combine_backward.contains(&c) {
            QuickCheck::Maybe
        } else {
            QuickCheck::Yes
        }
    }

    /// The full decomposition, not reordered.
    pub fn decompose(&self, c: char) -> Vec<char> {
        match self.decompositions.get(&c) {
            Some(parts) => parts.iter().flat_map(|&part| self.decompose(part)).collect(),
            None => vec![c],
        }
    }

    pub fn table(&self, mapping: &Mapping) -> Source {
        let mut entries = Vec::new();
        for (&c, parts) in &self.decompositions {
            match parts[..] {
                // The thousand compatibility ideographs: the library finds them in the mapping.
                [_] if mapping.target(c) == Some(parts) => assert!(self.excluded.contains(&c)),
                [only] => entries.push([c, only, '\0']),
                [first, second] => entries.push([c, first, second]),
                _ => panic!("{c:?} decomposes into more than two characters"),
            }
        }
        let mut compositions: Vec<usize> = (0..entries.len())
            .filter(|&index| !self.excluded.contains(&entries[index][0]))
            .collect();
        compositions.sort_by_key(|&index| &entries[index][1..]);
        assert!(
            compositions.iter().all(|&index| self.combine_backward.contains(&entries[index][2]))
        );

        let pack = |entry: &[char; 3]| {
            let [whole, first, second] = entry.map(u32::from);
            assert!((whole | first | second) >> 20 == 0, "a code point fits in 20 bits");
            format!("0x{whole:05X}_{first:05X}_{second:05X}")
        };
        let mut source = Source::new(&self.notice, "Canonical decompositions and compositions.");
        source.array(
            "A character and the two it decomposes to, in 20 bits each; the second may be zero.\n\
             Hangul syllables, and characters that decompose to what UTS 46 maps them to, are left out.",
            "DECOMPOSITIONS",
            "u64",
            &entries.iter().map(pack).collect::<Vec<_>>(),
        );
        source.array(
            "The indices in [`DECOMPOSITIONS`] of the primary composites, in the order of their parts.",
            "COMPOSITIONS",
            "u16",
            &compositions,
        );
        source
    }
}
