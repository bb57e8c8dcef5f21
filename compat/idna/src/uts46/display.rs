//! The Unicode form of a domain, with the labels of the caller's choice in Punycode.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::str;

use urlcodec::idna::{Marked, Options};
use urlcodec::{Error, ErrorKind, punycode};

use crate::Errors;

/// Takes a label, the top-level domain and whether the domain has right-to-left text, and says
/// whether to show the label in Unicode.
type Policy<'a> = dyn FnMut(&[char], &[char], bool) -> bool + 'a;

/// A domain after UTS 46's `ToUnicode`.
pub(crate) struct UnicodeForm<'a> {
    input: Cow<'a, str>,
    /// With U+FFFD at each fault.
    text: Cow<'a, str>,
    error: Option<Error>,
    is_bidi: bool,
}

impl<'a> UnicodeForm<'a> {
    #[inline]
    pub(crate) fn of_text(domain: &'a str, options: Options) -> Self {
        let Marked { text, error, is_bidi, .. } = options.to_unicode_marked(domain);
        Self { input: Cow::Borrowed(domain), text, error, is_bidi }
    }

    #[inline]
    pub(crate) fn of_bytes(domain: &'a [u8], options: Options) -> Self {
        match str::from_utf8(domain) {
            Ok(text) => Self::of_text(text, options),
            Err(_) => Self::of_invalid_utf8(domain, options),
        }
    }

    /// U+FFFD is not allowed in a domain, so it both fails the check and marks the place.
    #[cold]
    fn of_invalid_utf8(domain: &[u8], options: Options) -> Self {
        let input = String::from_utf8_lossy(domain).into_owned();
        let Marked { text, error, is_bidi, .. } = options.to_unicode_marked(&input);
        Self { text: text.into_owned().into(), input: input.into(), error, is_bidi }
    }

    #[inline]
    pub(crate) fn validity(&self) -> Result<(), Errors> {
        self.error.map_or(Ok(()), |_| Err(Errors {}))
    }

    /// The input, if it is the ASCII form but for its case.
    fn valid_ascii_input(&self) -> Option<&str> {
        Some(&*self.input).filter(|input| self.error.is_none() && input.is_ascii())
    }

    /// Every label in Unicode.
    #[inline]
    pub(crate) fn into_text(self) -> Cow<'a, str> {
        match self.error {
            Some(error) if self.is_bidi => {
                unmark_ascii_labels(&self.text, &self.input, error).into()
            }
            _ => self.text,
        }
    }

    /// Each label as `policy` says. The text is borrowed if it is the input, and ASCII.
    pub(crate) fn into_text_by(self, policy: &mut Policy<'_>) -> Cow<'a, str> {
        if self.text.is_ascii() {
            return self.text;
        }
        let Some(shown) = self.encode_refused_labels(policy) else {
            return self.into_text().into_owned().into();
        };
        if shown == self.input && shown.is_ascii() {
            return self.input;
        }
        Self { text: shown.into(), ..self }.into_text()
    }

    fn encode_refused_labels(&self, policy: &mut Policy<'_>) -> Option<String> {
        let without_root = self.text.strip_suffix('.').unwrap_or(&self.text);
        let last_dot = without_root.bytes().rposition(|byte| byte == b'.');
        let top_level = &without_root[last_dot.map_or(0, |dot| dot + 1)..];
        let mut characters = Vec::with_capacity(top_level.len() + self.text.len());
        characters.extend(top_level.chars());
        let top_level_len = characters.len();

        encode_labels(&self.text, self.valid_ascii_input(), |label| {
            characters.truncate(top_level_len);
            characters.extend(label.chars());
            let (top_level, label) = characters.split_at(top_level_len);
            !label.contains(&char::REPLACEMENT_CHARACTER) && !policy(label, top_level, self.is_bidi)
        })
    }
}

/// Puts in Punycode those labels of a Unicode form that are not ASCII and that `chosen` picks, if it
/// picks any. They are copied from `ascii`, the same domain in ASCII, if there is one.
pub(super) fn encode_labels(
    domain: &str,
    ascii: Option<&str>,
    mut chosen: impl FnMut(&str) -> bool,
) -> Option<String> {
    // The labels are split as bytes, which is faster on short text than a search for a `char`.
    let is_dot = |byte: &u8| *byte == b'.';
    let mut ascii_labels = ascii.map(|ascii| ascii.as_bytes().split(is_dot));
    let (mut out, mut copied, mut start) = (None, 0, 0);
    for len in domain.as_bytes().split(is_dot).map(<[u8]>::len) {
        let label = &domain[start..start + len];
        let ascii_label = ascii_labels.as_mut().and_then(Iterator::next);
        if !label.is_ascii() && chosen(label) {
            let out = out.get_or_insert_with(|| String::with_capacity(2 * domain.len() + 16));
            out.push_str(&domain[copied..start]);
            match ascii_label {
                Some(encoded) => {
                    out.extend(encoded.iter().map(|byte| char::from(byte.to_ascii_lowercase())))
                }
                None => {
                    out.push_str("xn--");
                    out.push_str(
                        &punycode::encode(label).expect("a label that is too long is marked"),
                    );
                }
            }
            copied = start + len;
        }
        start += len + ".".len();
    }
    out.map(|out| out + &domain[copied..])
}

/// The original does not mark a plain ASCII label for the Bidi rule, such as `1a` in `1a.שלום`,
/// unless the domain has broken another rule by then.
#[cold]
fn unmark_ascii_labels(marked: &str, input: &str, first_error: Error) -> String {
    let other_fault = first_error.offset().filter(|_| first_error.kind() != ErrorKind::BidiRule);
    let mut labels: Vec<Cow<'_, str>> = marked.split('.').map(Cow::Borrowed).collect();
    let mut index = 0;
    for part in input[..other_fault.unwrap_or(input.len())].split_terminator('.') {
        let lower_case = part.to_ascii_lowercase();
        if part.is_ascii() && !lower_case.starts_with("xn--") {
            labels[index] = lower_case.into();
        }
        index += part.split(['。', '．', '｡']).count();
    }
    labels.join(".")
}
