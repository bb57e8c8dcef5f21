//! The Unicode form of a domain, with the labels of the caller's choice in Punycode.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use urlcodec::punycode;

use super::{AsciiDenyList, Hyphens};
use crate::Errors;

/// Takes a label, the top-level domain and whether the domain has right-to-left text, and says
/// whether to show the label in Unicode.
type Policy<'a> = dyn FnMut(&[char], &[char], bool) -> bool + 'a;

/// A domain after UTS 46's `ToUnicode`.
pub(super) struct UnicodeForm<'a> {
    /// `None` if the input is not UTF-8.
    input: Option<&'a str>,
    /// With U+FFFD at each fault.
    text: Cow<'a, str>,
    error: Option<urlcodec::Error>,
    is_bidi: bool,
}

impl<'a> UnicodeForm<'a> {
    pub(super) fn of(domain: &'a [u8], deny_list: AsciiDenyList, hyphens: Hyphens) -> Self {
        let options = deny_list.options().hyphens(hyphens.rule());
        let input = core::str::from_utf8(domain).ok();
        let (text, error, is_bidi) = if let Some(input) = input {
            let marked = options.to_unicode_marked(input);
            (marked.text, marked.error, marked.is_bidi)
        } else {
            // U+FFFD is not allowed in a domain, so it both fails the check and marks the place.
            let repaired = String::from_utf8_lossy(domain);
            let marked = options.to_unicode_marked(&repaired);
            (Cow::Owned(marked.text.into_owned()), marked.error, marked.is_bidi)
        };
        Self { input, text, error, is_bidi }
    }

    pub(super) fn validity(&self) -> Result<(), Errors> {
        crate::validity(self.error)
    }

    /// Every label in Unicode. Only ASCII is borrowed.
    pub(super) fn into_text(self) -> Cow<'a, str> {
        if self.text.is_ascii() { self.text } else { Cow::Owned(self.text.into_owned()) }
    }

    /// Each label as `policy` says. Only ASCII is borrowed.
    pub(super) fn into_text_by(self, policy: &mut Policy<'_>) -> Cow<'a, str> {
        if self.text.is_ascii() {
            return self.text;
        }
        let without_root = self.text.strip_suffix('.').unwrap_or(&self.text);
        let top_level = without_root.rsplit_once('.').map_or(without_root, |(_, last)| last);
        let mut characters = Vec::with_capacity(top_level.len() + self.text.len());
        characters.extend(top_level.chars());
        let top_level_len = characters.len();

        let shown = encode_labels(&self.text, |label| {
            characters.truncate(top_level_len);
            characters.extend(label.chars());
            let (top_level, label) = characters.split_at(top_level_len);
            !label.contains(&char::REPLACEMENT_CHARACTER) && !policy(label, top_level, self.is_bidi)
        });
        match self.input {
            Some(input) if input == shown && input.is_ascii() => Cow::Borrowed(input),
            _ => Cow::Owned(shown),
        }
    }
}

/// Puts in Punycode those labels of a Unicode form that are not ASCII and that `chosen` picks.
pub(super) fn encode_labels(domain: &str, mut chosen: impl FnMut(&str) -> bool) -> String {
    let mut out = String::with_capacity(domain.len() + 16);
    for label in domain.split('.') {
        if !label.is_ascii() && chosen(label) {
            out.push_str("xn--");
            out.push_str(&punycode::encode(label).expect("a label that is too long is marked"));
        } else {
            out.push_str(label);
        }
        out.push('.');
    }
    out.pop();
    out
}
