//! Shortcuts for the domains that are met in practice. Each either gives just what the steps in
//! [`convert`](super::convert) would, or declines; errors always come from there.
//!
//! They take a hyphen only where it stands alone inside a label. Then there is no `xn--` label, and
//! no rule for hyphens is broken.

use alloc::borrow::Cow;
use alloc::string::String;

use super::bidi::Direction;
use super::convert::borrowed_if_same;
use super::label::{ACE_PREFIX, MAX_LABEL, lower_case};
use crate::class::{AsciiSet, CAPITALS};
use crate::idna::options::{DnsLength, Options};
use crate::idna::unicode::mapping::shift;
use crate::idna::unicode::properties::{Bidi, Properties, QuickCheck, Role, Status};
use crate::kernel;
use crate::punycode::{self, Encoder, SHORT};

/// The longest domain that is read in one pass. It has at most [`SHORT`] characters outside ASCII.
const LONGEST: usize = 2 * SHORT;

pub(super) fn to_ascii<'a>(domain: &'a str, options: &Options) -> Option<Cow<'a, str>> {
    let ascii = match plain(domain, options) {
        Some(ascii) => ascii,
        None if domain.is_ascii() => {
            decoded(domain, options)?;
            lower_case(domain)
        }
        None => Cow::Owned(encoded(domain, options)?),
    };
    (options.dns_length == DnsLength::Ignore || surely_fits_dns(&ascii)).then_some(ascii)
}

/// The Unicode form, and the bidi classes of its characters outside ASCII.
pub(super) fn to_unicode<'a>(domain: &'a str, options: &Options) -> Option<(Cow<'a, str>, Bidi)> {
    plain(domain, options).map(|ascii| (ascii, Bidi::NONE)).or_else(|| decoded(domain, options))
}

/// Both forms of a domain that is allowed ASCII, and so needs at most lower case.
#[inline]
pub(crate) fn plain<'a>(domain: &'a str, options: &Options) -> Option<Cow<'a, str>> {
    const UNREMARKABLE: AsciiSet = CAPITALS.complement().without("-");

    let mut skipped = UNREMARKABLE.difference(options.denied);
    let (mut rest, mut has_capitals) = (domain.as_bytes(), false);
    loop {
        rest = match rest.split_at(kernel::span(&skipped, rest)) {
            (_, []) if has_capitals => return Some(Cow::Owned(domain.to_ascii_lowercase())),
            (_, []) => return Some(Cow::Borrowed(domain)),
            (_, from_capital @ [b'A'..=b'Z', ..]) => {
                (skipped, has_capitals) = (skipped.union(CAPITALS), true);
                from_capital
            }
            ([] | [.., b'.'], _) | (_, [_] | [_, b'.', ..]) => return None,
            (_, [b'-', after @ ..]) => after,
            _ => return None,
        };
    }
}

/// Whether an ASCII domain has no empty label, and is too short to have a long one.
fn surely_fits_dns(domain: &str) -> bool {
    let bytes = domain.as_bytes();
    bytes.len() <= MAX_LABEL
        && !matches!(bytes, [] | [b'.', ..] | [.., b'.'])
        && !bytes.windows(2).any(|pair| pair == b"..")
}

/// The ASCII form of an international domain, with each label encoded while it is read.
pub(crate) fn encoded(domain: &str, options: &Options) -> Option<String> {
    let mut out = String::with_capacity(domain.len().min(LONGEST) + 24);
    let mut room = [0; SHORT];
    let (mut encoder, mut label_start) = (Encoder::new(&mut room), 0);
    let end_label = |encoder: &mut Encoder<'_>, start, out: &mut String| {
        if encoder.has_insertions() {
            out.insert_str(start, ACE_PREFIX);
            encoder.finish(out);
        }
        encoder.clear();
    };
    read(domain, options, |_, character| {
        if character == '.' {
            end_label(&mut encoder, label_start, &mut out);
            out.push('.');
            label_start = out.len();
        } else {
            encoder.push(character, &mut out);
        }
    })?;
    end_label(&mut encoder, label_start, &mut out);
    Some(out)
}

/// The Unicode form of a domain that needs no mapping once its `xn--` labels are decoded.
fn decoded<'a>(domain: &'a str, options: &Options) -> Option<(Cow<'a, str>, Bidi)> {
    if domain.len() > LONGEST {
        return None;
    }
    let mut out = String::with_capacity(2 * domain.len());
    let (mut room, mut rest) = (['\0'; SHORT], domain);
    while !rest.is_empty() {
        let (label, after) = rest.split_at(kernel::find([b'.'; 2], rest.as_bytes()));
        match label.strip_prefix(ACE_PREFIX).map(str::as_bytes) {
            None => out.push_str(label),
            // Punycode with no digits stands for ASCII.
            Some([] | [.., b'-']) => return None,
            Some(encoded) if encoded.len() > SHORT => return None,
            Some(encoded) => {
                punycode::decode_chars(encoded, &mut room).ok()?.iter().for_each(|&c| out.push(c))
            }
        }
        let Some(after_dot) = after.strip_prefix('.') else { break };
        out.push('.');
        rest = after_dot;
    }
    let mut is_unchanged = true;
    let classes = read(&out, options, |written, mapped| is_unchanged &= written == mapped)?;
    is_unchanged.then(|| (borrowed_if_same(domain, out), classes))
}

/// Maps and checks a domain in one pass. `visit` gets each character and what it maps to. The
/// result is the bidi classes of the characters outside ASCII.
fn read(domain: &str, options: &Options, mut visit: impl FnMut(char, char)) -> Option<Bidi> {
    if domain.len() > LONGEST {
        return None;
    }
    let (mut previous, mut classes) = ('.', Bidi::NONE);
    for written in domain.chars() {
        let mut mapped = written;
        if written.is_ascii() {
            let is_stray_hyphen = matches!((previous, written), ('.' | '-', '-') | ('-', '.'));
            if is_stray_hyphen || options.denies(written) {
                return None;
            }
            mapped.make_ascii_lowercase();
        } else {
            let mut properties = Properties::of(written);
            if !properties.is_ordinary {
                (mapped, properties) = capital_or_mark(written, previous)?;
            }
            classes = classes.or(properties.bidi);
        }
        visit(written, mapped);
        previous = mapped;
    }
    (previous != '-' && (!classes.is_right_to_left() || obeys_bidi_rule(domain))).then_some(classes)
}

/// What `character` maps to, if that is a valid letter or mark outside ASCII that passes NFC's
/// quick check after `previous`.
fn capital_or_mark(mut character: char, previous: char) -> Option<(char, &'static Properties)> {
    if let Status::Shifted(distance) = Properties::of(character).status {
        character = shift(character, distance);
    }
    let properties = Properties::of(character);
    let class = properties.combining_class;
    let is_in_place = match properties.role {
        Role::Base => true,
        Role::Mark => {
            previous != '.' && (class == 0 || class >= Properties::of(previous).combining_class)
        }
        Role::Joiner => false,
    };
    let is_final = properties.status == Status::Valid && properties.quick_check == QuickCheck::Yes;
    (is_in_place && is_final && !character.is_ascii()).then_some((character, properties))
}

/// False of a domain with capitals too, since the tables give a class only to what is valid.
fn obeys_bidi_rule(domain: &str) -> bool {
    domain.split('.').all(|label| Direction::of(label.chars()).obeys_rule())
}
