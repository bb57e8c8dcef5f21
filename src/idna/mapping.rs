//! The first step of processing: <https://www.unicode.org/reports/tr46/#ProcessingStepMap>.

use alloc::vec::Vec;

use super::properties::{Properties, Status};
use super::tables::mapping::{RUNS, STARTS, TARGETS};

/// Appends what `character` maps to. A disallowed one stays, since it may compose into one that is
/// valid.
#[inline]
pub(super) fn map(character: char, out: &mut Vec<char>) {
    match Properties::of(character).status {
        Status::Valid | Status::Disallowed => out.push(character),
        Status::Ignored => {}
        Status::Shifted(distance) => out.push(shift(character, distance)),
        Status::Mapped => target(character).chars().for_each(|part| out.push(part)),
    }
}

#[inline]
pub(super) fn shift(character: char, distance: i16) -> char {
    let shifted = u32::from(character).wrapping_add_signed(distance.into());
    char::from_u32(shifted).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// What a character of [`Status::Mapped`] maps to.
fn target(character: char) -> &'static str {
    let code = u32::from(character);
    let run = RUNS.partition_point(|run| run >> 8 <= code) - 1;
    let (first, width) = (RUNS[run] >> 8, (RUNS[run] & 0xFF) as usize);
    let start = usize::from(STARTS[run]) + (code - first) as usize * width;
    TARGETS.get(start..start + width).unwrap_or("\u{FFFD}")
}
