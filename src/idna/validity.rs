//! The rules for one label: <https://www.unicode.org/reports/tr46/#Validity_Criteria>.

use super::bidi::Direction;
use super::properties::{Joining, Properties, Role, Status};
use crate::class::{ALPHA, AsciiSet, DIGIT};
use crate::{Error, ErrorKind};

/// ASCII without the [forbidden domain code points][forbidden].
///
/// [forbidden]: https://url.spec.whatwg.org/#forbidden-domain-code-point
pub(super) const HOST: AsciiSet = AsciiSet::range(b'!'..=b'~').without("#%/:<>?@[\\]^|");

/// What the STD3 rules allow in a label.
pub(super) const STD3: AsciiSet = ALPHA.union(DIGIT).with("-");

/// Which of the optional rules apply. `CheckBidi` and `CheckJoiners` always do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// None.
    Lenient,
    /// The URL Standard's forbidden domain code points.
    Host,
    /// `CheckHyphens` and `UseSTD3ASCIIRules`.
    Strict,
}

/// Checks a label that is in NFC and starts at byte `start`. The Bidi rule depends on the other
/// labels, so it is left to the caller, who gets what it needs.
pub(super) fn check(label: &[char], rules: Rules, start: usize) -> Result<Direction, Error> {
    let mut direction = Direction::default();
    for (index, &character) in label.iter().enumerate() {
        let properties = Properties::of(character);
        let fault = match properties.role {
            _ if properties.status != Status::Valid => Some(ErrorKind::DisallowedCharacter),
            Role::Mark if index == 0 => Some(ErrorKind::LeadingCombiningMark),
            Role::Joiner if !joiner_is_in_context(label, index) => Some(ErrorKind::JoinerRule),
            _ if character.is_ascii() => ascii_fault(character as u8, rules),
            _ => None,
        };
        if let Some(kind) = fault {
            return Err(Error::in_label(kind, start).with_character(character));
        }
        direction.push(properties.bidi);
    }
    if rules == Rules::Strict && matches!(label, ['-', ..] | [.., '-'] | [_, _, '-', '-', ..]) {
        return Err(Error::in_label(ErrorKind::MisplacedHyphen, start));
    }
    Ok(direction)
}

fn ascii_fault(byte: u8, rules: Rules) -> Option<ErrorKind> {
    match rules {
        Rules::Host if !HOST.contains(byte) => Some(ErrorKind::ForbiddenHostCharacter),
        Rules::Strict if !STD3.contains(byte) => Some(ErrorKind::NonStd3Character),
        _ => None,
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
