//! Domains for people to read.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Write;

use super::process::{self, is_ascii, push_ascii};
use super::refusal::{Reason, Refusal};
use super::validity::Rules;
use super::{EMPTY_DOMAIN, borrow_if_same, fast, policy};
use crate::Error;
use crate::punycode::MAX_CODE_POINTS;

/// The form of a domain to show to a person: Unicode where a label is unlikely to pass for another,
/// and Punycode elsewhere. `domain` may be in either form.
///
/// ```
/// use urlcodec::idna::to_display;
///
/// assert_eq!(to_display("xn--mnchen-3ya.de"), "münchen.de");
/// assert_eq!(to_display("eb\u{430}y.com"), "xn--eby-7cd.com"); // a Cyrillic а
/// ```
///
/// A label is shown in Unicode only if it
///
/// - is part of a valid domain,
/// - uses only the characters that [UTS 39] allows in identifiers, and no imitation of `-`,
/// - keeps to one script, or mixes Latin with the scripts of Japanese, Chinese or Korean,
/// - has the digits of one system at most,
/// - puts no combining mark twice on one letter, and
/// - is not made of another script's look-alikes of Latin letters, unless the top-level domain is
///   in that script.
///
/// [`display_refusals`] tells which rule a label broke. An invalid domain comes back wholly in
/// ASCII, with control characters percent-encoded. The policy may change in a minor release.
///
/// # What it cannot catch
///
/// A name that is shown is not thereby honest. The policy knows no list of names, so it passes
/// look-alikes within one script (`paypa1.com`, `exämple.com`), a look-alike with one letter that
/// is not, imitations of scripts other than Latin (Katakana `ロ` for Han `口`), and misleading
/// words (`bank.com.example.net`). Never compare or store the result: use
/// [`to_ascii`](super::to_ascii) for that.
///
/// [UTS 39]: https://www.unicode.org/reports/tr39/
#[must_use]
#[inline]
pub fn to_display(domain: &str) -> Cow<'_, str> {
    if fast::is_plain(domain) {
        return Cow::Borrowed(domain);
    }
    let mut out = String::with_capacity(domain.len());
    let outcome = judge_labels(domain, |start, label, verdict| {
        if start > 0 {
            out.push('.');
        }
        match verdict {
            Ok(()) => out.extend(label),
            Err(_) => push_ascii(label, &mut out),
        }
    });
    borrow_if_same(domain, if outcome.is_ok() { out } else { defuse(domain) })
}

/// The labels that [`to_display`] does not show in Unicode, in order; none if it trusts them all.
/// An invalid domain gives one refusal, for its first fault.
///
/// ```
/// use urlcodec::idna::{Reason, display_refusals};
///
/// assert!(display_refusals("www.münchen.de").is_empty());
///
/// let refusals = display_refusals("www.xn--eby-7cd.com");
/// assert_eq!(refusals[0].reason(), Reason::MixedScripts);
/// assert_eq!(refusals[0].to_string(), "mixed scripts in the label at byte 4");
/// ```
#[must_use]
#[inline]
pub fn display_refusals(domain: &str) -> Vec<Refusal> {
    let mut refusals = Vec::new();
    let outcome = judge_labels(domain, |offset, _, verdict| {
        refusals.extend(verdict.err().map(|reason| Refusal { offset, reason }));
    });
    match outcome {
        Ok(()) => refusals,
        Err(error) => {
            vec![Refusal { offset: error.offset().unwrap_or(0), reason: Reason::Invalid(error) }]
        }
    }
}

/// If the domain is valid, gives `visit` the offset, Unicode form and verdict of each label.
fn judge_labels(
    domain: &str,
    mut visit: impl FnMut(usize, &[char], Result<(), Reason>),
) -> Result<(), Error> {
    // A verdict can depend on the last label, so all are gathered first.
    let mut text = Vec::with_capacity(domain.len());
    process::for_each_label(domain, Rules::Host, &mut |start, label| {
        if start > 0 {
            text.push('.');
        }
        text.extend_from_slice(label);
        Ok(())
    })?;
    if text.is_empty() {
        return Err(EMPTY_DOMAIN);
    }
    let labels = text.split(|&character| character == '.');
    let top_level = labels.clone().rfind(|label| !label.is_empty()).map_or(0, policy::scripts_of);
    for ((start, _), label) in process::split(domain).zip(labels) {
        visit(start, label, if is_ascii(label) { Ok(()) } else { policy::check(label, top_level) });
    }
    Ok(())
}

/// An invalid domain in ASCII. A label with no ASCII form is encoded as written, since mapping it
/// could make a false separator: `／` maps to `/`.
#[inline]
fn defuse(domain: &str) -> String {
    let mut out = String::with_capacity(domain.len());
    for (start, source) in process::split(domain) {
        if start > 0 {
            out.push('.');
        }
        let mapped = process::to_ascii(source, Rules::Host).ok().filter(|ascii| !ascii.is_empty());
        let ascii = mapped.unwrap_or_else(|| {
            if source.chars().nth(MAX_CODE_POINTS).is_some() {
                return source.to_ascii_lowercase();
            }
            let label: Vec<char> = source.chars().map(|c| c.to_ascii_lowercase()).collect();
            let mut encoded = String::new();
            push_ascii(&label, &mut encoded);
            encoded
        });
        for byte in ascii.bytes() {
            match byte {
                b' '..=b'~' => out.push(char::from(byte)),
                _ => _ = write!(out, "%{byte:02X}"),
            }
        }
    }
    out
}
