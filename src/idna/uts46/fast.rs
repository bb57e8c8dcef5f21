//! Shortcuts for the labels that are met in practice. Each either gives just what the steps in
//! [`process`](super::process) would, or declines; errors always come from there.

use alloc::borrow::Cow;

use super::bidi::Direction;
use super::convert::MAX_LABEL;
use super::label::{DOTS, has_ace_prefix, strip_ace_prefix};
use crate::class::{AsciiSet, CAPITALS};
use crate::idna::Options;
use crate::idna::unicode::mapping::shift;
use crate::idna::unicode::properties::{Properties, QuickCheck, Role, Status};
use crate::kernel::dispatched;

/// The most characters in a label that is worked on in the stack: more than DNS allows.
pub(crate) const SHORT: usize = 64;

/// The printable ASCII that mapping leaves as it is.
const LOWER_CASE: AsciiSet = AsciiSet::range(b'!'..=b'~').difference(CAPITALS);

dispatched! {
    /// How many bytes at the start of `domain` are lower-case ASCII that a URL's host may hold.
    pub(crate) fn lower_case_host_length<'a>(kernel, domain: &'a str) -> usize {
        static LOWER_CASE_HOST: AsciiSet = LOWER_CASE.difference(Options::URL.denied);
        kernel.span(&LOWER_CASE_HOST, domain.as_bytes())
    }
}

/// How a domain that needs no other work is written.
#[derive(Clone, Copy)]
pub(crate) enum Case {
    Lower,
    Mixed,
}

impl Case {
    #[inline]
    pub(crate) fn lower(self, domain: &str) -> Cow<'_, str> {
        match self {
            Self::Lower => Cow::Borrowed(domain),
            Self::Mixed => Cow::Owned(domain.to_ascii_lowercase()),
        }
    }
}

dispatched! {
    /// The case of a domain that is allowed ASCII, and so needs at most lower-casing. If each hyphen
    /// stands alone inside a label, there is no `xn--` label, and no rule for hyphens is broken.
    pub(crate) fn plain_domain<'a>(kernel, domain: &'a str, options: &'a Options) -> Option<Case> {
        const UNREMARKABLE: AsciiSet = CAPITALS.complement().without("-");

        let mut skipped = UNREMARKABLE.difference(options.denied);
        let (mut rest, mut case) = (domain.as_bytes(), Case::Lower);
        loop {
            rest = match rest.split_at(kernel.span(&skipped, rest)) {
                (_, []) => return Some(case),
                (_, from_capital @ [b'A'..=b'Z', ..]) => {
                    (skipped, case) = (skipped.union(CAPITALS), Case::Mixed);
                    from_capital
                }
                ([] | [.., b'.'], _) | (_, [_] | [_, b'.', ..]) => return None,
                (_, [b'-', after @ ..]) => after,
                _ => return None,
            };
        }
    }
}

/// Whether an ASCII domain has no empty label, and is too short to have a long one.
#[inline]
pub(crate) fn surely_fits_dns(domain: &str) -> bool {
    let bytes = domain.as_bytes();
    bytes.len() <= MAX_LABEL
        && !matches!(bytes, [] | [b'.', ..] | [.., b'.'])
        && !bytes.windows(2).any(|pair| pair == b"..")
}

/// The label that `text` starts with, if it is valid lower-case ASCII and not Punycode; or else how
/// many bytes at its start were seen to be ASCII.
#[inline]
pub(crate) fn plain_label<'t>(text: &'t str, options: &Options) -> Result<&'t [u8], usize> {
    let bytes = text.as_bytes();
    if let [0x80..=0xFF, ..] = bytes {
        return Err(0);
    }
    let (label, after) = bytes.split_at(plain_length(bytes, options));
    let is_plain = matches!(after, [] | [b'.', ..])
        && strip_ace_prefix(label).is_none()
        && options.hyphens.misplaced(label).is_none();
    if is_plain { Ok(label) } else { Err(label.len()) }
}

dispatched! {
    fn plain_length<'a>(kernel, text: &'a [u8], options: &'a Options) -> usize {
        const IN_LABEL: AsciiSet = LOWER_CASE.without(".");
        kernel.span(&IN_LABEL.difference(options.denied), text)
    }
}

/// What [`unicode_label`] found.
pub(crate) struct ReadLabel {
    /// In bytes.
    pub(crate) source_length: usize,
    /// In characters.
    pub(crate) length: usize,
    pub(crate) had_capitals: bool,
    /// `None` if the label still has to be checked.
    pub(crate) direction_if_valid: Option<Direction>,
}

/// Maps the label that `text` starts with into `room`, in one pass. The label is not ASCII. This
/// declines unless it is short, already in NFC, and needs no mapping beyond a change of case.
#[inline]
pub(crate) fn unicode_label(
    text: &str,
    options: &Options,
    room: &mut [char; SHORT],
) -> Option<ReadLabel> {
    let (mut survey, mut length, mut had_capitals) = (Survey::new(), 0, false);
    let mut characters = text.char_indices();
    let source_length = loop {
        let Some((offset, mut character)) = characters.next() else { break text.len() };
        if character == '.' {
            break offset;
        }
        let mut properties = Properties::of(character);
        match properties.status {
            _ if properties.is_ordinary => {}
            Status::Valid | Status::Disallowed => {}
            _ if DOTS.contains(&character) => break offset,
            Status::Shifted(distance) => {
                let shifted = shift(character, distance);
                if shifted.is_ascii() && !character.is_ascii() {
                    return None;
                }
                (character, properties, had_capitals) = (shifted, Properties::of(shifted), true);
            }
            Status::Ignored | Status::Mapped => return None,
        }
        survey.push(character, properties, options)?;
        *room.get_mut(length)? = character;
        length += 1;
    };
    let label = &room[..length];
    let direction_if_valid = survey.direction_if_valid(label, options);
    (!has_ace_prefix(label)).then_some(ReadLabel {
        source_length,
        length,
        had_capitals,
        direction_if_valid,
    })
}

/// The direction of a decoded label, if one pass shows that it is valid and in NFC.
#[inline]
pub(crate) fn direction_if_valid(label: &[char], options: &Options) -> Option<Direction> {
    let mut survey = Survey::new();
    for &character in label {
        survey.push(character, Properties::of(character), options)?;
    }
    survey.direction_if_valid(label, options).filter(|_| !has_ace_prefix(label))
}

/// NFC's quick check, and the rules that need no context, a character at a time.
struct Survey {
    direction: Direction,
    /// The combining class of the character before; `None` at the start of the label.
    last_class: Option<u8>,
    needs_check: bool,
}

impl Survey {
    #[inline]
    fn new() -> Self {
        Self { direction: Direction::default(), last_class: None, needs_check: false }
    }

    /// Gives `None` if the label may not be in NFC.
    #[inline]
    fn push(&mut self, character: char, properties: &Properties, options: &Options) -> Option<()> {
        let &Properties { is_ordinary, combining_class: class, quick_check, role, bidi, .. } =
            properties;
        if !is_ordinary {
            if quick_check != QuickCheck::Yes || class != 0 && Some(class) < self.last_class {
                return None;
            }
            let is_mark_on_base = role == Role::Mark && self.last_class.is_some();
            self.needs_check |= !is_mark_on_base;
        }
        self.needs_check |= options.denies(character);
        self.last_class = Some(class);
        self.direction.push(bidi);
        Some(())
    }

    #[inline]
    fn direction_if_valid(&self, label: &[char], options: &Options) -> Option<Direction> {
        (!self.needs_check && options.hyphens.misplaced(label).is_none()).then_some(self.direction)
    }
}
