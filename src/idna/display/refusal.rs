//! Why a label is not shown in Unicode.

use core::fmt;

use crate::Error;

/// A label that [`to_display`](crate::idna::to_display) does not show in Unicode, and why.
///
/// ```
/// use urlcodec::idna::{Reason, display_refusals};
///
/// let refusal = display_refusals("www.eb\u{430}y.com")[0];
/// assert_eq!((refusal.offset(), refusal.reason()), (4, Reason::MixedScripts));
/// assert_eq!(refusal.character(), Some('\u{430}'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Refusal {
    pub(super) offset: usize,
    pub(super) reason: Reason,
    pub(super) character: Option<char>,
}

/// The first rule of the [display policy](crate::idna#the-display-policy) that a label breaks.
///
/// ```
/// use urlcodec::idna::{Reason, display_refusals};
///
/// let reason = display_refusals("bank·com.example")[0].reason();
/// assert_eq!(reason, Reason::ImitatesDot('·'));
/// assert_eq!(reason.to_string(), "look-alike of a dot (U+00B7)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The label makes the domain invalid, so no part of the domain is shown in Unicode.
    Invalid(Error),
    /// This character is never shown.
    RestrictedCharacter(char),
    /// The label mixes scripts. [`Refusal::character`] names the odd one out.
    MixedScripts,
    /// The label has digits of more than one system. [`Refusal::character`] names one.
    MixedDigits,
    /// One letter carries this combining mark twice.
    RepeatedMark(char),
    /// The label is made of look-alikes of Latin letters. [`Refusal::character`] names the first.
    ImitatesLatin,
    /// This combining mark cannot be seen on its letter, or turns it into a look-alike.
    HiddenMark(char),
    /// This combining mark is not on a letter of a script that uses it.
    MisplacedMark(char),
    /// This letter is shown only under the top-level domain of a country that uses it.
    CountryLetter(char),
    /// This middle dot stands where it passes for `.`.
    ImitatesDot(char),
    /// The label passes for a number, and this character for a digit.
    ImitatesDigits(char),
    /// This Latin character is not ASCII, and shares a label with Chinese, Japanese or Korean.
    AccentedLatinWithCjk(char),
    /// This kana or ideograph stands away from its own script, where it passes for ASCII.
    ImitatesAscii(char),
    /// This kana stands beside the other syllabary, which has one that is drawn the same.
    MixedKana(char),
}

impl Refusal {
    /// The byte in the caller's input where the label starts.
    #[must_use]
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// The rule that the label breaks.
    ///
    /// ```
    /// use urlcodec::idna::{Reason, display_refusals};
    ///
    /// assert_eq!(display_refusals("eb\u{430}y.com")[0].reason(), Reason::MixedScripts);
    /// ```
    #[must_use]
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// The character that breaks the rule, as it is in the label's Unicode form. Only an
    /// [invalid](Reason::Invalid) domain may have none.
    #[must_use]
    pub const fn character(&self) -> Option<char> {
        self.character
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, character) = match *self {
            Self::Invalid(error) => return error.fmt(f),
            Self::MixedScripts => return f.write_str("mixed scripts"),
            Self::MixedDigits => return f.write_str("mixed systems of digits"),
            Self::ImitatesLatin => {
                return f.write_str("another script's look-alikes of Latin letters");
            }
            Self::RestrictedCharacter(c) => ("restricted character", c),
            Self::RepeatedMark(c) => ("repeated combining mark", c),
            Self::HiddenMark(c) => ("combining mark that hides in its letter", c),
            Self::MisplacedMark(c) => ("combining mark of another script", c),
            Self::CountryLetter(c) => ("letter outside its country's domain", c),
            Self::ImitatesDot(c) => ("look-alike of a dot", c),
            Self::ImitatesDigits(c) => ("look-alike of a digit", c),
            Self::AccentedLatinWithCjk(c) => ("accented Latin with Chinese, Japanese or Korean", c),
            Self::ImitatesAscii(c) => ("look-alike of ASCII away from its own script", c),
            Self::MixedKana(c) => ("look-alike kana of the other syllabary", c),
        };
        write!(f, "{words} (U+{:04X})", u32::from(character))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason {
            Reason::Invalid(error) => error.fmt(f),
            reason => write!(f, "{reason} in the label at byte {}", self.offset),
        }
    }
}
