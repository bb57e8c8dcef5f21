//! Shortcuts for the labels that are met in practice. Each either gives just what the steps in
//! [`process`](super::process) would, or declines; errors always come from there.

use super::Options;
use super::bidi::Direction;
use super::label::{DOTS, has_ace_prefix, strip_ace_prefix};
use super::mapping::shift;
use super::properties::{Properties, QuickCheck, Role, Status};
use crate::class::AsciiSet;
use crate::kernel::dispatched;

/// The most characters in a label that is worked on in the stack: more than DNS allows.
pub(super) const SHORT: usize = 64;

/// The printable ASCII that mapping leaves as it is.
const LOWER_CASE: AsciiSet = AsciiSet::range(b'!'..=b'~').difference(AsciiSet::range(b'A'..=b'Z'));

dispatched! {
    fn span<'a>(kernel, set: &'a AsciiSet, bytes: &'a [u8]) -> usize {
        kernel.span(set, bytes)
    }
}

/// How many bytes at the start of `domain` are lower-case ASCII that a URL's host may hold.
#[inline]
pub(super) fn lower_case_host_length(domain: &str) -> usize {
    static LOWER_CASE_HOST: AsciiSet = LOWER_CASE.difference(Options::URL.denied);
    span(&LOWER_CASE_HOST, domain.as_bytes())
}

/// Whether `domain` is its own Unicode form, because it is allowed lower-case ASCII. With no hyphen
/// it has no `xn--` label either, and breaks no rule for hyphens.
#[inline]
pub(super) fn is_plain(domain: &str, options: &Options) -> bool {
    const WITHOUT_HYPHEN: AsciiSet = LOWER_CASE.without("-");
    span(&WITHOUT_HYPHEN.difference(options.denied), domain.as_bytes()) == domain.len()
}

/// The label that `text` starts with, if it is valid lower-case ASCII and not Punycode.
#[inline]
pub(super) fn plain_label<'t>(text: &'t str, options: &Options) -> Option<&'t [u8]> {
    const IN_LABEL: AsciiSet = LOWER_CASE.without(".");

    let (bytes, plain) = (text.as_bytes(), IN_LABEL.difference(options.denied));
    if strip_ace_prefix(bytes).is_some() {
        return None;
    }
    let (label, after) = bytes.split_at(bytes.iter().take_while(|&&b| plain.contains(b)).count());
    (matches!(after, [] | [b'.', ..]) && options.hyphens.misplaced(label).is_none())
        .then_some(label)
}

/// What [`unicode_label`] found.
pub(super) struct ReadLabel {
    /// In bytes.
    pub(super) source_length: usize,
    /// In characters.
    pub(super) length: usize,
    pub(super) had_capitals: bool,
    /// `None` if the label still has to be checked.
    pub(super) direction_if_valid: Option<Direction>,
}

/// Maps the label that `text` starts with into `room`, in one pass. The label is not ASCII. This
/// declines unless it is short, already in NFC, and needs no mapping beyond a change of case.
#[inline]
pub(super) fn unicode_label(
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
pub(super) fn direction_if_valid(label: &[char], options: &Options) -> Option<Direction> {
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
        let &Properties { status, combining_class: class, quick_check, role, bidi, .. } =
            properties;
        if quick_check != QuickCheck::Yes {
            return None;
        }
        if status != Status::Valid || role != Role::Base {
            if class != 0 && Some(class) < self.last_class {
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
