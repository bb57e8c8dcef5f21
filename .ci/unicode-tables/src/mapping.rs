//! The mapping table of UTS 46, for non-transitional processing.

use std::collections::{BTreeMap, BTreeSet};

use crate::Result;
use crate::source::Source;
use crate::ucd::{Ucd, sequence};

/// How many characters must map across the same distance for it to earn a record of its own.
const COMMON_DISTANCE: usize = 16;

const FULL_STOPS: [char; 3] = ['\u{3002}', '\u{FF0E}', '\u{FF61}'];

pub struct Mapping {
    notice: String,
    valid: BTreeSet<char>,
    /// Ignored characters map to nothing.
    targets: BTreeMap<char, Vec<char>>,
    common_distances: BTreeSet<i16>,
}

/// The library's `Status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Valid,
    Disallowed,
    Ignored,
    Shifted(i16),
    Mapped,
}

/// Consecutive characters whose targets have the same length in UTF-8.
struct Run {
    first: char,
    width: usize,
    targets: String,
}

impl Mapping {
    pub fn read(ucd: &Ucd) -> Result<Self> {
        let (mut valid, mut targets) = (BTreeSet::new(), BTreeMap::new());
        for row in ucd.rows("IdnaMappingTable.txt")? {
            match row.fields[0].as_str() {
                "valid" | "deviation" => valid.extend(row.characters()),
                "ignored" => targets.extend(row.characters().map(|c| (c, Vec::new()))),
                "mapped" => targets.extend(row.characters().map(|c| (c, sequence(&row.fields[1])))),
                "disallowed" => {}
                other => return Err(format!("IdnaMappingTable.txt: unknown status `{other}`")),
            }
        }
        let dotted = targets.iter().filter(|(_, target)| target.contains(&'.'));
        assert!(dotted.map(|(&c, _)| c).eq(FULL_STOPS), "labels are split before they are mapped");

        let mut counts = BTreeMap::<i16, usize>::new();
        for distance in targets.iter().filter_map(|(&c, target)| distance(c, target)) {
            *counts.entry(distance).or_default() += 1;
        }
        counts.retain(|_, count| *count >= COMMON_DISTANCE);
        let common_distances = counts.into_keys().collect();
        Ok(Self { notice: ucd.notice().to_owned(), valid, targets, common_distances })
    }

    pub fn target(&self, c: char) -> Option<&[char]> {
        self.targets.get(&c).map(Vec::as_slice)
    }

    pub fn status(&self, c: char) -> Status {
        match self.target(c) {
            None if self.valid.contains(&c) => Status::Valid,
            None => Status::Disallowed,
            Some([]) => Status::Ignored,
            Some(target) => distance(c, target)
                .filter(|distance| self.common_distances.contains(distance))
                .map_or(Status::Mapped, Status::Shifted),
        }
    }

    pub fn table(&self) -> Source {
        let runs = self.runs();
        // With the longest first, many of the short runs are found in the pool already.
        let mut longest_first: Vec<&str> = runs.iter().map(|run| run.targets.as_str()).collect();
        longest_first.sort_by_key(|targets| std::cmp::Reverse(targets.len()));
        let mut pool = String::new();
        for targets in longest_first {
            if !pool.contains(targets) {
                pool += targets;
            }
        }
        let head = |run: &Run| {
            let width = u8::try_from(run.width).expect("a target is shorter than 256 bytes");
            format!("0x{:06X}_{width:02X}", u32::from(run.first))
        };
        let start = |run: &Run| {
            let start = pool.find(&run.targets).expect("every run is in the pool");
            u16::try_from(start).expect("the pool is smaller than 64 KiB")
        };

        let mut source =
            Source::new(&self.notice, "What the characters of status `Mapped` map to.");
        source.line("#![allow(clippy::unusual_byte_groupings, clippy::mistyped_literal_suffixes)]");
        source.array(
            "Runs of consecutive characters whose targets are equally long: the first character,\n\
             then one byte for that length in UTF-8.",
            "RUNS",
            "u32",
            &runs.iter().map(head).collect::<Vec<_>>(),
        );
        let starts: Vec<_> = runs.iter().map(start).collect();
        source.array("Where in [`TARGETS`] each run starts.", "STARTS", "u16", &starts);
        source.string("The targets of each run, end to end.", "TARGETS", &pool);
        source
    }

    fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (&c, target) in self.targets.iter().filter(|(c, _)| self.status(**c) == Status::Mapped)
        {
            let target = String::from_iter(target);
            let continues = |run: &&mut Run| {
                run.width == target.len()
                    && run.first as usize + run.targets.len() / run.width == c as usize
            };
            // An alphabet starts a run, so that all its styles share one copy.
            match runs.last_mut().filter(continues) {
                Some(run) if !["a", "α", "0"].contains(&target.as_str()) => run.targets += &target,
                _ => runs.push(Run { first: c, width: target.len(), targets: target }),
            }
        }
        runs
    }
}

fn distance(from: char, target: &[char]) -> Option<i16> {
    let &[to] = target else { return None };
    i16::try_from(to as i32 - from as i32).ok()
}
