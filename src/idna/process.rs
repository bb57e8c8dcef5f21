//! The plain algorithm: <https://www.unicode.org/reports/tr46/#Processing>.
//!
//! Only the four full stops map to a dot, and nothing composes across one. So the domain is split
//! first and each label is processed alone, which keeps its place in the caller's input known.

use alloc::string::String;
use alloc::vec::Vec;

use super::validity::{self, Rules};
use super::{mapping, nfc};
use crate::punycode::{self, MAX_CODE_POINTS};
use crate::{Error, ErrorKind};

pub(super) const ACE_PREFIX: &str = "xn--";

/// The most bytes that DNS allows in a label.
pub(super) const MAX_LABEL: usize = 63;

/// The most bytes that DNS allows in a domain, without the root's dot.
pub(super) const MAX_DOMAIN: usize = 253;

/// <https://www.unicode.org/reports/tr46/#ToASCII>. Strict rules include `VerifyDnsLength`.
pub(super) fn to_ascii(domain: &str, rules: Rules) -> Result<String, Error> {
    let mut out = String::with_capacity(domain.len() + 16);
    for_each_label(domain, rules, &mut |start, label| {
        if start > 0 {
            out.push('.');
        }
        let before = out.len();
        push_ascii(label, &mut out);
        let length = out.len() - before;
        match rules {
            Rules::Strict if length == 0 => Err(ErrorKind::EmptyLabel),
            Rules::Strict if length > MAX_LABEL => Err(ErrorKind::LabelTooLong),
            Rules::Strict if out.len() > MAX_DOMAIN => Err(ErrorKind::DomainTooLong),
            _ => Ok(()),
        }
    })?;
    Ok(out)
}

/// <https://www.unicode.org/reports/tr46/#ToUnicode>
pub(super) fn to_unicode(domain: &str) -> Result<String, Error> {
    let mut out = String::with_capacity(domain.len());
    for_each_label(domain, Rules::Lenient, &mut |start, label| {
        if start > 0 {
            out.push('.');
        }
        out.extend(label);
        Ok(())
    })?;
    Ok(out)
}

/// Appends the ASCII form of a label of at most [`MAX_CODE_POINTS`], or of any ASCII label.
pub(super) fn push_ascii(label: &[char], out: &mut String) {
    if is_ascii(label) {
        label.iter().for_each(|&character| out.push(character));
    } else {
        out.push_str(ACE_PREFIX);
        punycode::encode_chars(label, out);
    }
}

/// Takes the offset of a label in the input, and its Unicode form.
type Visitor<'a> = dyn FnMut(usize, &[char]) -> Result<(), ErrorKind> + 'a;

/// Maps, normalises, decodes and checks each label. The domain as a whole can still fail after the
/// last label has been visited.
pub(super) fn for_each_label(
    domain: &str,
    rules: Rules,
    visit: &mut Visitor<'_>,
) -> Result<(), Error> {
    let mut label = Vec::with_capacity(MAX_LABEL);
    let (mut is_bidi_domain, mut first_against_bidi_rule) = (false, None);
    for (start, source) in split(domain) {
        let in_label = |kind| Error::in_label(kind, start);
        map(source, &mut label).map_err(in_label)?;
        if !source.is_ascii() {
            nfc::normalize(&mut label);
        }
        if has_ace_prefix(&label) {
            decode(&mut label).map_err(in_label)?;
        } else if label.len() > MAX_CODE_POINTS && !is_ascii(&label) {
            return Err(in_label(ErrorKind::TooLong));
        }

        let direction = validity::check(&label, rules, start)?;
        is_bidi_domain |= direction.is_right_to_left();
        if !direction.obeys_rule() {
            first_against_bidi_rule.get_or_insert(start);
        }
        visit(start, &label).map_err(in_label)?;
    }
    match first_against_bidi_rule {
        Some(start) if is_bidi_domain => Err(Error::in_label(ErrorKind::BidiRule, start)),
        _ => Ok(()),
    }
}

/// The labels as written, each with its offset.
pub(super) fn split(domain: &str) -> impl Iterator<Item = (usize, &str)> {
    let labels = domain.split(['.', '\u{3002}', '\u{FF0E}', '\u{FF61}']);
    labels.map(move |label| (label.as_ptr().addr() - domain.as_ptr().addr(), label))
}

/// Replaces `label` with what `source` maps to. One character can map to 18, so this gives up as
/// soon as no composition could bring the label within the limit.
fn map(source: &str, label: &mut Vec<char>) -> Result<(), ErrorKind> {
    label.clear();
    let mut known_ascii = 0;
    for character in source.chars() {
        mapping::map(character, label);
        if label.len() > nfc::MOST_PARTS * MAX_CODE_POINTS {
            if !is_ascii(&label[known_ascii..]) {
                return Err(ErrorKind::TooLong);
            }
            known_ascii = label.len();
        }
    }
    Ok(())
}

/// Replaces an `xn--` label with the text that it stands for.
fn decode(label: &mut Vec<char>) -> Result<(), ErrorKind> {
    if !is_ascii(label) {
        return Err(ErrorKind::InvalidAceLabel);
    }
    let encoded: Vec<u8> = label[ACE_PREFIX.len()..].iter().map(|&c| c as u8).collect();
    let length = punycode::decode_chars(&encoded, label).map_err(|error| error.kind())?.len();
    label.truncate(length);
    if is_ascii(label) || has_ace_prefix(label) {
        Err(ErrorKind::InvalidAceLabel)
    } else if !nfc::is_normalized(label) {
        Err(ErrorKind::NotNormalized)
    } else {
        Ok(())
    }
}

#[inline]
pub(super) fn has_ace_prefix(label: &[char]) -> bool {
    matches!(label, ['x', 'n', '-', '-', ..])
}

#[inline]
pub(super) fn is_ascii(label: &[char]) -> bool {
    label.iter().all(char::is_ascii)
}
