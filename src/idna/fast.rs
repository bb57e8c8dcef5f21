//! Shortcuts for the domains that are met in practice. Each either gives just what
//! [`process`](super::process) would, or declines; errors always come from there.

use alloc::string::String;

use super::bidi::Direction;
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

/// The ASCII form, in one pass, of a host whose labels are short, already in NFC, and need no
/// mapping beyond a change of case.
pub(super) fn to_ascii(domain: &str) -> Option<String> {
    let mut out = String::with_capacity(domain.len() + 16);
    let mut room = ['\0'; MAX_LABEL];
    let (mut is_bidi_domain, mut obeys_bidi_rule) = (false, true);
    let mut characters = domain.chars();
    loop {
        let (mut length, mut all_bits, mut last_class) = (0, 0, 0);
        let mut direction = Direction::default();
        let is_last = loop {
            let (character, properties) = match characters.next() {
                None => break true,
                Some('.') => break false,
                Some(character) => lower_case(character)?,
            };
            let class = properties.combining_class;
            let is_settled = properties.quick_check == QuickCheck::Yes
                && (properties.role == Role::Base || properties.role == Role::Mark && length > 0)
                && (class == 0 || class >= last_class)
                && (!character.is_ascii() || HOST.contains(character as u8));
            if !is_settled {
                return None;
            }
            *room.get_mut(length)? = character;
            (length, all_bits, last_class) = (length + 1, all_bits | u32::from(character), class);
            direction.push(properties.bidi);
        };

        let label = &room[..length];
        if has_ace_prefix(label) {
            return None;
        } else if all_bits < 0x80 {
            label.iter().for_each(|&character| out.push(character));
        } else {
            out.push_str(ACE_PREFIX);
            punycode::encode_chars(label, &mut out);
        }
        is_bidi_domain |= direction.is_right_to_left();
        obeys_bidi_rule &= direction.obeys_rule();
        if is_last {
            return (obeys_bidi_rule || !is_bidi_domain).then_some(out);
        }
        out.push('.');
    }
}

/// The valid character that `character` is, or is shifted to.
#[inline]
fn lower_case(character: char) -> Option<(char, &'static Properties)> {
    let properties = Properties::of(character);
    match properties.status {
        Status::Valid => Some((character, properties)),
        Status::Shifted(distance) => {
            let shifted = shift(character, distance);
            let properties = Properties::of(shifted);
            (properties.status == Status::Valid && shifted != '.').then_some((shifted, properties))
        }
        _ => None,
    }
}
