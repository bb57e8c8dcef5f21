//! The white space that the parser passes over, and error offsets that count it all the same.

use alloc::borrow::Cow;

use super::scan;
use crate::class::AsciiSet;
use crate::error::Error;

pub(super) const TAB_OR_NEWLINE: AsciiSet = AsciiSet::of("\t\n\r");

/// `text` without the C0 controls and spaces at its ends, and how many stood at its start.
pub(super) fn trim(text: &str) -> (&str, usize) {
    let start = text.bytes().take_while(|&byte| byte <= b' ').count();
    let end = text.bytes().rposition(|byte| byte > b' ').map_or(0, |last| last + 1);
    (text.get(start..end).unwrap_or_default(), start)
}

pub(super) fn without_tabs_and_newlines(text: &str) -> Cow<'_, str> {
    let (mut kept, mut rest) = scan::split_before(&TAB_OR_NEWLINE, text);
    let mut result = Cow::Borrowed(kept);
    while let Some(after) = rest.get(1..) {
        (kept, rest) = scan::split_before(&TAB_OR_NEWLINE, after);
        result.to_mut().push_str(kept);
    }
    result
}

/// Moves an error that was found in `without_tabs_and_newlines(text)` to its place in `text`.
pub(super) fn relocate(error: Error, text: &str) -> Error {
    let mut kept = text.bytes().enumerate().filter(|&(_, byte)| !TAB_OR_NEWLINE.contains(byte));
    let found = error.offset().and_then(|offset| kept.nth(offset));
    error.relocated(found.map_or(text.len(), |(index, _)| index))
}
