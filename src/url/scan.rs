//! The searches that the parser spends its time in, run on the best kernel.

use super::encode_set;
use crate::class::AsciiSet;
use crate::kernel::{self, Kernel, Search, dispatched};
use crate::syntax::dots::Dots;

/// The characters that the parser leaves unchanged in the path of any URL.
const PLAIN_PATH: AsciiSet = encode_set::PATH.complement().without("\\");

/// How many bytes at the start of `text` are in `set`.
#[inline]
pub(super) fn span(set: &AsciiSet, text: &str) -> usize {
    kernel::span(set, text.as_bytes())
}

/// Where the first character in `set` is, or the length of `text`.
#[inline]
pub(super) fn find(set: &AsciiSet, text: &str) -> usize {
    kernel::find_in(set, text.as_bytes())
}

/// Splits `text` before its first character in `set`, or at its end.
#[inline]
pub(super) fn split_before<'a>(set: &AsciiSet, text: &'a str) -> (&'a str, &'a str) {
    text.split_at(find(set, text))
}

dispatched! {
    /// [`end_of_plain_path`] from the start of `path`, with the best kernel.
    pub(super) fn plain_path<'a>(kernel, path: &'a str) -> usize {
        end_of_plain_path(kernel, path.as_bytes(), 0)
    }
}

/// How far from `start` the parser would leave a path as it is: up to the first backslash, `?`, `#`
/// or character to escape, or up to a dot segment that follows a slash.
#[inline(always)]
pub(super) fn end_of_plain_path(kernel: impl Kernel, bytes: &[u8], start: usize) -> usize {
    let mut end = start;
    loop {
        // A dot segment starts with `.` or `%2e`. So do `.well-known` and `%D0%B6`, for which the
        // search goes on.
        end = kernel.end_of_span_or_pair(&PLAIN_PATH, (b'/', *b".%"), bytes, end);
        let rest = &bytes[end..];
        if !matches!(rest, [b'.' | b'%', ..]) || may_be_dot_segment(rest) {
            return end;
        }
    }
}

/// Whether `bytes` starts with one or two dots that no plain character continues.
fn may_be_dot_segment(bytes: &[u8]) -> bool {
    Dots::strip(bytes).is_some_and(|(_, rest)| {
        rest.first().is_none_or(|&next| next == b'/' || !PLAIN_PATH.contains(next))
    })
}
