//! The rules for labels: <https://www.unicode.org/reports/tr46/#Validity_Criteria>.

use core::char::REPLACEMENT_CHARACTER;
use core::mem;

use super::bidi::Direction;
use crate::idna::options::Options;
use crate::idna::unicode::properties::{Bidi, Joining, Properties, Role, Status};
use crate::{Error, ErrorKind, kernel};

/// What happens when a label breaks a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFault {
    Stop,
    /// Put U+FFFD in place of the characters at fault, and go on.
    Mark,
}

/// Checks the labels of one domain, in order.
pub(crate) struct Checker<'o> {
    pub(super) options: &'o Options,
    on_fault: OnFault,
    /// The first fault that was marked.
    pub(super) first_error: Option<Error>,
    /// Where the current label starts in the input.
    pub(super) label_start: usize,
    /// Whether a label so far is right-to-left, which makes the Bidi rule apply to them all.
    pub(super) is_bidi: bool,
    first_against_bidi_rule: Option<usize>,
}

impl<'o> Checker<'o> {
    pub(crate) fn new(options: &'o Options, on_fault: OnFault) -> Self {
        Self {
            options,
            on_fault,
            first_error: None,
            label_start: 0,
            is_bidi: false,
            first_against_bidi_rule: None,
        }
    }

    /// Notes what the Bidi rule needs, since it cannot be applied before the last label.
    fn end_label(&mut self, direction: Direction) {
        self.is_bidi |= direction.is_right_to_left();
        if !direction.obeys_rule() {
            self.first_against_bidi_rule.get_or_insert(self.label_start);
        }
    }

    pub(super) fn end_domain(&mut self) -> Result<(), Error> {
        match self.first_against_bidi_rule {
            Some(start) if self.is_bidi => {
                self.report_error(Error::in_label(ErrorKind::BidiRule, start))
            }
            _ => Ok(()),
        }
    }

    /// An error in the current label.
    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error::in_label(kind, self.label_start)
    }

    /// Fails with an error in the current label, unless faults are to be marked.
    pub(super) fn report(&mut self, kind: ErrorKind) -> Result<(), Error> {
        self.report_error(self.error(kind))
    }

    /// Fails with `error`, unless faults are to be marked.
    pub(super) fn report_error(&mut self, error: Error) -> Result<(), Error> {
        if self.on_fault == OnFault::Stop {
            return Err(error);
        }
        self.first_error.get_or_insert(error);
        Ok(())
    }

    /// Checks and ends a label that is in NFC.
    pub(super) fn check(&mut self, label: &mut [char]) -> Result<(), Error> {
        let mut direction = Direction::default();
        for index in 0..label.len() {
            let character = label[index];
            let properties = Properties::of(character);
            let kind = match properties.role {
                _ if properties.status != Status::Valid => ErrorKind::DisallowedCharacter,
                Role::Mark if index == 0 => ErrorKind::LeadingCombiningMark,
                Role::Joiner if !joiner_is_in_context(label, index) => ErrorKind::JoinerRule,
                _ if self.options.denies(character) => self.options.denial(),
                _ => {
                    direction.push(properties.bidi);
                    continue;
                }
            };
            self.report_error(self.error(kind).with_character(character))?;
            label[index] = REPLACEMENT_CHARACTER;
            direction.push(Bidi::NEUTRAL);
        }
        while let Some(hyphens) = self.options.hyphens.misplaced(label) {
            self.report(ErrorKind::MisplacedHyphen)?;
            label[hyphens].fill(REPLACEMENT_CHARACTER);
        }
        self.end_label(direction);
        Ok(())
    }

    /// [`Self::check`] that always stops at the first fault.
    pub(super) fn check_without_marking(&mut self, label: &mut [char]) -> Result<(), Error> {
        let on_fault = mem::replace(&mut self.on_fault, OnFault::Stop);
        let outcome = self.check(label);
        self.on_fault = on_fault;
        outcome
    }

    /// [`Self::check_without_marking`] for ASCII in either case, which can break fewer rules.
    pub(super) fn check_ascii(&mut self, label: &[u8]) -> Result<(), Error> {
        if let Some(&denied) = label.get(kernel::find_in(&self.options.denied, label)) {
            return Err(self.error(self.options.denial()).with_character(denied.into()));
        }
        if self.options.hyphens.misplaced(label).is_some() {
            return Err(self.error(ErrorKind::MisplacedHyphen));
        }
        self.end_label(Direction::of(label.iter().map(|byte| byte.to_ascii_lowercase().into())));
        Ok(())
    }
}

/// <https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1>, and A.2 after it.
fn joiner_is_in_context(label: &[char], index: usize) -> bool {
    const VIRAMA: u8 = 9;
    const NON_JOINER: char = '\u{200C}';

    let (before, after) = (&label[..index], &label[index + 1..]);
    before.last().is_some_and(|&last| Properties::of(last).combining_class == VIRAMA)
        || label[index] == NON_JOINER
            && matches!(nearest_joining(before.iter().rev()), Some(Joining::Left | Joining::Dual))
            && matches!(nearest_joining(after.iter()), Some(Joining::Right | Joining::Dual))
}

fn nearest_joining<'a>(outward: impl Iterator<Item = &'a char>) -> Option<Joining> {
    outward.map(|&c| Properties::of(c).joining).find(|&joining| joining != Joining::Transparent)
}
