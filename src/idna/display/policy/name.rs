//! What a rule is given: a label, its top-level domain, and the scripts of their characters.

use crate::idna::unicode::properties::{Profile, Scripts};
use crate::idna::unicode::tables::display::{
    ARMENIAN, CYRILLIC, ETHIOPIC, GEORGIAN, GREEK, HEBREW, MYANMAR, THAI,
};

/// The scripts of a character that all of them share, such as a hyphen.
const EVERY_SCRIPT: Scripts = Scripts::MAX;

pub(super) const MIDDLE_DOT: char = '\u{B7}';

/// A valid label that is not ASCII, and the top-level domain that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub(super) label: &'a [char],
    pub(super) top_level: &'a TopLevelDomain,
}

impl Name<'_> {
    #[inline]
    pub(super) fn characters(self) -> impl Iterator<Item = char> + Clone {
        self.label.iter().copied()
    }
}

/// What people who read names under a top-level domain expect to see there.
pub(crate) struct TopLevelDomain {
    /// The scripts that it is written in, or that its country writes in.
    pub(super) scripts: Scripts,
    /// The characters that are shown only here.
    pub(super) own_characters: &'static [char],
}

impl TopLevelDomain {
    /// `label` is in its Unicode form.
    #[inline]
    pub(crate) fn new(label: &str) -> Self {
        let scripts = match label {
            "am" => ARMENIAN,
            "bg" | "by" | "kz" | "ru" | "su" | "ua" | "uz" => CYRILLIC,
            "er" | "et" => ETHIOPIC,
            "ge" => GEORGIAN,
            "gr" => GREEK,
            "il" => HEBREW,
            "mm" => MYANMAR,
            "th" => THAI,
            _ => {
                Some(shared_scripts(label.chars())).filter(|&all| all != EVERY_SCRIPT).unwrap_or(0)
            }
        };
        let own_characters: &[char] = match label {
            "az" => &['ə'],
            "cat" => &[MIDDLE_DOT],
            "fo" | "is" => &['ð', 'þ'],
            _ => &[],
        };
        Self { scripts, own_characters }
    }
}

/// The scripts that use `character`; none if it is restricted.
#[inline]
pub(super) fn scripts_of(character: char) -> Scripts {
    Profile::of(character).map_or(0, |profile| profile.scripts)
}

/// The scripts that use every one of `characters`.
#[inline]
pub(super) fn shared_scripts(characters: impl Iterator<Item = char>) -> Scripts {
    characters.fold(EVERY_SCRIPT, |shared, character| shared & scripts_of(character))
}

/// Whether one of `scripts` uses `character`, and not every script does.
#[inline]
pub(super) fn belongs_to(character: char, scripts: Scripts) -> bool {
    let own = scripts_of(character);
    own != EVERY_SCRIPT && own & scripts != 0
}
