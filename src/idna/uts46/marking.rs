//! The Unicode form of an invalid domain, with U+FFFD at its faults.
//!
//! UTS 46 does not say which characters to replace. These are the ones that the idna crate replaces,
//! so that a program can move from it.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::char::REPLACEMENT_CHARACTER;

use super::bidi;
use super::convert::{self, Splicer};
use super::label::{ACE_PREFIX, has_ace_prefix};
use super::validity::{Checker, OnFault};
use crate::Error;
use crate::idna::Options;
use crate::idna::unicode::properties::{Properties, Status};
use crate::idna::unicode::{mapping, nfc};
use crate::punycode::MAX_CODE_POINTS;

/// What [`Options::to_unicode_marked`] gives.
///
/// ```
/// use urlcodec::{ErrorKind, idna::Options};
///
/// let marked = Options::LENIENT.to_unicode_marked("1a.xn--9dbne9b");
/// assert_eq!(marked.text, "\u{FFFD}a.שלום");
/// assert_eq!(marked.error.unwrap().kind(), ErrorKind::BidiRule);
/// assert!(marked.is_bidi);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Marked<'a> {
    /// The Unicode form. It holds U+FFFD if and only if there is an error, and is then fit only to
    /// be shown. A faulty label of more than [`MAX_CODE_POINTS`] becomes one U+FFFD.
    pub text: Cow<'a, str>,
    /// The error that [`Options::to_unicode`] would give.
    pub error: Option<Error>,
    /// Whether a label is right-to-left, which makes this a "Bidi domain name" in RFC 5893.
    pub is_bidi: bool,
}

/// Stands for a faulty label that is too long to work on.
pub(crate) const TOO_LONG: &[char] = &[REPLACEMENT_CHARACTER];

#[inline]
pub(crate) fn to_unicode<'a>(domain: &'a str, options: &Options) -> Marked<'a> {
    let mut checker = Checker::new(options, OnFault::Mark);
    let mut text = convert::to_unicode_with(domain, &mut checker).expect("faults are only marked");
    if checker.is_bidi && checker.has_marked() {
        if let Cow::Owned(marked) = mark_against_bidi_rule(&text) {
            text = Cow::Owned(marked);
        }
    }
    Marked { text, error: checker.first_error, is_bidi: checker.is_bidi }
}

#[inline]
fn mark_against_bidi_rule(domain: &str) -> Cow<'_, str> {
    let mut splicer = Splicer::new(domain);
    let mut start = 0;
    for label in domain.split('.') {
        bidi::for_each_fault(label, |offset, character| {
            let start = start + offset;
            splicer.replace(start..start + character.len_utf8(), 3).push(REPLACEMENT_CHARACTER);
        });
        start += label.len() + 1;
    }
    splicer.finish()
}

/// Marks what Punycode cannot hold, in a label that starts with `xn--`.
pub(crate) fn mark_non_punycode(label: &mut [char]) {
    label.iter_mut().filter(|c| !c.is_ascii()).for_each(|c| *c = REPLACEMENT_CHARACTER);
    if let [.., last @ '-'] = label {
        *last = REPLACEMENT_CHARACTER;
    }
}

/// Marks a faulty ASCII label. If it starts with `xn--`, it could not be decoded.
#[cold]
pub(crate) fn mark_ascii<'m>(
    label: &str,
    checker: &mut Checker<'_>,
    marked: &'m mut Vec<char>,
) -> Result<&'m [char], Error> {
    if label.len() > MAX_CODE_POINTS {
        return Ok(TOO_LONG);
    }
    marked.clear();
    marked.extend(label.bytes().map(|byte| char::from(byte.to_ascii_lowercase())));
    if !has_ace_prefix(marked) {
        checker.check(marked)?;
    } else if label.ends_with('-') {
        mark_non_punycode(marked);
        checker.check(marked)?;
    } else {
        // The Punycode is at fault as a whole, and the hyphens of its prefix are not.
        marked[0] = REPLACEMENT_CHARACTER;
        let denied = marked.iter_mut().filter(|c| checker.options.denies(**c));
        denied.for_each(|c| *c = REPLACEMENT_CHARACTER);
    }
    Ok(marked)
}

/// Marks a faulty label that came from Punycode. It is shown mapped and normalised, as it should
/// have been, with a mark where that first makes a difference.
#[cold]
pub(crate) fn mark_decoded<'m>(
    decoded: &[char],
    checker: &mut Checker<'_>,
    marked: &'m mut Vec<char>,
) -> Result<&'m [char], Error> {
    marked.clear();
    for &character in decoded {
        match Properties::of(character).status {
            Status::Ignored | Status::Disallowed => marked.push(REPLACEMENT_CHARACTER),
            _ => mapping::map(character, marked),
        }
    }
    nfc::normalize(marked);
    for character in marked.iter_mut().filter(|c| **c == '.' || checker.options.denies(**c)) {
        *character = REPLACEMENT_CHARACTER;
    }
    if let Some((first, _)) = marked.iter_mut().zip(decoded).find(|(now, was)| **now != **was) {
        *first = REPLACEMENT_CHARACTER;
    }
    checker.check(marked)?;
    if has_ace_prefix(marked) {
        marked[2..ACE_PREFIX.len()].fill(REPLACEMENT_CHARACTER);
    }
    Ok(marked)
}
