//! The white space that the parser ignores, and error offsets that still count it.

use alloc::borrow::Cow;
use alloc::string::String;

use super::scan;
use crate::class::AsciiSet;
use crate::error::Error;

const TAB_OR_NEWLINE: AsciiSet = AsciiSet::of("\t\n\r");

/// `text` without the C0 controls and spaces at its start.
#[inline]
pub(super) fn trim_start(text: &str) -> &str {
    &text[text.bytes().take_while(|&byte| byte <= b' ').count()..]
}

/// `text` without the C0 controls and spaces at its end.
#[inline]
pub(super) fn trim_end(text: &str) -> &str {
    &text[..text.bytes().rposition(|byte| byte > b' ').map_or(0, |last| last + 1)]
}

#[inline]
pub(super) fn has_tab_or_newline(text: &str) -> bool {
    !text.is_empty() && scan::find(&TAB_OR_NEWLINE, text) < text.len()
}

#[inline]
pub(super) fn without_tabs_and_newlines(text: &str) -> Cow<'_, str> {
    if has_tab_or_newline(text) { Cow::Owned(stripped(text)) } else { Cow::Borrowed(text) }
}

#[cold]
fn stripped(mut text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    loop {
        let (kept, rest) = scan::split_before(&TAB_OR_NEWLINE, text);
        result.push_str(kept);
        let Some(after) = rest.get(1..) else { return result };
        text = after;
    }
}

/// Moves an error that was found in `without_tabs_and_newlines(text)` to its place in `text`.
pub(super) fn relocate(error: Error, text: &str) -> Error {
    let mut kept = text.bytes().enumerate().filter(|&(_, byte)| !TAB_OR_NEWLINE.contains(byte));
    let found = error.offset().and_then(|offset| kept.nth(offset));
    error.relocated(found.map_or(text.len(), |(index, _)| index))
}
