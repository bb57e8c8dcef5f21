//! The first step of processing: <https://www.unicode.org/reports/tr46/#ProcessingStepMap>.

use alloc::string::String;
use alloc::vec::Vec;

use super::properties::{Properties, Status};
use super::tables::mapping::{RUNS, STARTS, TARGETS};

/// Appends what `character` maps to.
pub(crate) fn map(character: char, out: &mut Vec<char>) {
    for_each_part(character, |part| out.push(part));
}

/// Replaces `label` with what `source` maps to. Gives up with `false` once that is more than `most`
/// characters.
pub(crate) fn map_at_most(source: &str, most: usize, label: &mut Vec<char>) -> bool {
    label.clear();
    label.reserve(source.len().min(most));
    source.chars().all(|character| {
        map(character, label);
        label.len() <= most
    })
}

/// What `source` maps to, if that is ASCII.
pub(crate) fn map_to_ascii(source: &str) -> Option<String> {
    // It is measured first, so that a label that turns out not to be ASCII takes no heap.
    let (mut length, mut is_ascii) = (0_usize, true);
    for character in source.chars() {
        for_each_part(character, |part| {
            (length, is_ascii) = (length.saturating_add(1), is_ascii && part.is_ascii());
        });
        if !is_ascii {
            return None;
        }
    }
    let mut ascii = String::with_capacity(length);
    source.chars().for_each(|character| for_each_part(character, |part| ascii.push(part)));
    Some(ascii)
}

/// Passes on what `character` maps to. A disallowed one stays, since it may compose into one that
/// is valid.
fn for_each_part(character: char, mut emit: impl FnMut(char)) {
    match Properties::of(character).status {
        Status::Valid | Status::Disallowed => emit(character),
        Status::Ignored => {}
        Status::Shifted(distance) => emit(shift(character, distance)),
        Status::Mapped => target(character).chars().for_each(emit),
    }
}

pub(crate) fn shift(character: char, distance: i16) -> char {
    let shifted = u32::from(character).wrapping_add_signed(distance.into());
    char::from_u32(shifted).expect("the table shifts a character to a character")
}

/// What a character of [`Status::Mapped`] maps to.
fn target(character: char) -> &'static str {
    let code = u32::from(character);
    let run = RUNS.partition_point(|run| run >> 8 <= code) - 1;
    let (first, width) = (RUNS[run] >> 8, (RUNS[run] & 0xFF) as usize);
    let start = usize::from(STARTS[run]) + (code - first) as usize * width;
    &TARGETS[start..start + width]
}
