//! The labels of a domain.

use core::ops::Range;

/// Starts a label that is in Punycode.
pub(crate) const ACE_PREFIX: &str = "xn--";

/// The characters that separate labels. No other character maps to one of them.
pub(crate) const DOTS: [char; 4] = ['.', '\u{3002}', '\u{FF0E}', '\u{FF61}'];

/// A label that has been mapped, normalised, decoded and checked.
pub(crate) struct Label<'l> {
    /// Its offset in the input.
    pub(crate) start: usize,
    /// The label as it was written.
    pub(crate) source: &'l str,
    /// The dot after it as it was written, which is empty after the last label.
    pub(crate) dot: &'l str,
    pub(crate) form: Form<'l>,
}

impl Label<'_> {
    /// Where the source is in the input.
    #[inline]
    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.start + self.source.len()
    }
}

/// What a label stands for, and whether its source can be kept in the output.
#[derive(Clone, Copy)]
pub(crate) enum Form<'l> {
    /// The source is both the ASCII and the Unicode form.
    Plain,
    /// Both forms are this text, in lower case.
    Ascii(&'l str),
    /// The source is the ASCII form of these characters.
    Punycode(&'l [char]),
    /// The source is these characters.
    Unicode(&'l [char]),
    /// These characters, of which the source may be neither form.
    Mapped(&'l [char]),
}

/// The dot that `text` starts with, or nothing if `text` is empty; `None` inside a label.
#[inline]
pub(crate) fn leading_dot(text: &str) -> Option<&str> {
    match text.chars().next() {
        None => Some(""),
        Some(first) => DOTS.contains(&first).then(|| &text[..first.len_utf8()]),
    }
}

#[inline]
pub(crate) fn has_ace_prefix(label: &[char]) -> bool {
    matches!(label, ['x', 'n', '-', '-', ..])
}

/// What follows `xn--`, in either case.
#[inline]
pub(crate) fn strip_ace_prefix(label: &[u8]) -> Option<&[u8]> {
    match label {
        [b'x' | b'X', b'n' | b'N', b'-', b'-', encoded @ ..] => Some(encoded),
        _ => None,
    }
}

#[inline]
pub(crate) fn is_ascii(label: &[char]) -> bool {
    label.iter().all(char::is_ascii)
}
