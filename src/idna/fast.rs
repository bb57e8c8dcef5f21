//! Shortcuts for the domains that are met in practice. Each either gives just what
//! [`process`](super::process) would, or declines; errors always come from there.

use alloc::string::String;
use core::mem;

use super::bidi::{Bidi, Direction};
use super::mapping::shift;
use super::process::{ACE_PREFIX, MAX_DOMAIN, MAX_LABEL, has_ace_prefix};
use super::properties::{Properties, QuickCheck, Role, Status};
use super::validity::{HOST, STD3};
use crate::class::AsciiSet;
use crate::kernel::{self, Kernel, Task};
use crate::punycode;

const CAPITALS: AsciiSet = AsciiSet::range(b'A'..=b'Z');

/// What the domain parser leaves as it is.
static LOWER_CASE_HOST: AsciiSet = HOST.difference(CAPITALS);

/// How many bytes at the start of `domain` are lower-case ASCII that a host may hold.
#[inline]
pub(super) fn plain_length(domain: &str) -> usize {
    struct PlainLength<'a>(&'a [u8]);

    impl Task for PlainLength<'_> {
        type Output = usize;

        #[inline(always)]
        fn run<K: Kernel>(self, kernel: K) -> usize {
            kernel.span(&LOWER_CASE_HOST, self.0)
        }
    }

    kernel::run(PlainLength(domain.as_bytes()))
}

/// Whether `domain` is lower-case ASCII with no Punycode, and so is its own Unicode form.
pub(super) fn is_plain(domain: &str) -> bool {
    plain_length(domain) == domain.len()
        && !byte_labels(domain).any(|label| label.starts_with(ACE_PREFIX.as_bytes()))
}

/// Whether `domain` is plain and passes the strict rules.
pub(super) fn is_plain_and_strict(domain: &str) -> bool {
    const LOWER_CASE_STD3: AsciiSet = STD3.difference(CAPITALS);

    domain.len() <= MAX_DOMAIN
        && byte_labels(domain).all(|label| {
            label.len() <= MAX_LABEL
                && !matches!(label, [] | [b'-', ..] | [.., b'-'] | [_, _, b'-', b'-', ..])
                && label.iter().all(|&byte| LOWER_CASE_STD3.contains(byte))
        })
}

fn byte_labels(domain: &str) -> impl Iterator<Item = &[u8]> {
    domain.as_bytes().split(|&byte| byte == b'.')
}

/// The ASCII form of a host whose labels are short, already in NFC, and need no mapping beyond a
/// change of case.
#[inline]
pub(super) fn to_ascii(domain: &str) -> Option<String> {
    let mut out = String::with_capacity(domain.len() + 16);
    let mut room = ['\0'; MAX_LABEL];
    let mut classes = Bidi::NONE;
    let mut characters = domain.chars();
    loop {
        let (mut length, mut is_ascii) = (0, true);
        let is_last = loop {
            let character = match characters.next() {
                None => break true,
                Some('.') => break false,
                Some(ascii @ '\0'..='\x7F') if LOWER_CASE_HOST.contains(ascii as u8) => ascii,
                Some(capital @ 'A'..='Z') => capital.to_ascii_lowercase(),
                Some(other) => {
                    let (character, properties) = settle(other, &room[..length])?;
                    (classes, is_ascii) = (classes.or(properties.bidi), false);
                    character
                }
            };
            *room.get_mut(length)? = character;
            length += 1;
        };

        let label = &room[..length];
        if has_ace_prefix(label) {
            return None;
        } else if is_ascii {
            // The mask spares `push` its test for a longer character.
            label.iter().for_each(|&ascii| out.push(char::from(ascii as u8 & 0x7F)));
        } else {
            out.push_str(ACE_PREFIX);
            punycode::encode_chars(label, &mut out);
        }
        if is_last {
            return (!classes.is_right_to_left() || obeys_bidi_rule(domain)).then_some(out);
        }
        out.push('.');
    }
}

/// The valid character outside ASCII that `character` is or is shifted to, if it can follow
/// `before` with no further check and no change by NFC.
#[inline]
fn settle(mut character: char, before: &[char]) -> Option<(char, &'static Properties)> {
    let mut properties = Properties::of(character);
    if let Status::Shifted(distance) = properties.status {
        character = shift(character, distance);
        properties = Properties::of(character);
    }
    let class = properties.combining_class;
    let is_settled = properties.status == Status::Valid
        && properties.quick_check == QuickCheck::Yes
        && !character.is_ascii()
        && match properties.role {
            Role::Base => true,
            Role::Mark => {
                let &last = before.last()?;
                class == 0 || class >= Properties::of(last).combining_class
            }
            Role::Joiner => false,
        };
    is_settled.then_some((character, properties))
}

/// Only valid characters have a class that the rule allows, so a capital fails it here.
fn obeys_bidi_rule(domain: &str) -> bool {
    let mut direction = Direction::default();
    for character in domain.chars() {
        if character != '.' {
            direction.push(Properties::of(character).bidi);
        } else if !mem::take(&mut direction).obeys_rule() {
            return false;
        }
    }
    direction.obeys_rule()
}
