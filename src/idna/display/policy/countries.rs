//! Rules that depend on a country's top-level domain.

use super::Name;
use super::profile::{EVERY_SCRIPT, Scripts, shared_scripts};
use crate::idna::unicode::tables::display::{
    ARMENIAN, CYRILLIC, ETHIOPIC, GEORGIAN, GREEK, HEBREW, MYANMAR, THAI,
};

const MIDDLE_DOT: char = '\u{B7}';

/// What people who read names under a top-level domain expect to see there.
pub(crate) struct TopLevelDomain {
    /// The scripts that it is written in, or that its country writes in.
    pub(super) scripts: Scripts,
    /// The characters that are shown only here.
    own_characters: &'static [char],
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

/// A letter that passes for `o`, `p` or `e` among people who do not use it.
#[inline]
pub(super) fn letter_away_from_home(name: Name<'_>) -> Option<char> {
    let mut letters = name.characters().filter(|letter| matches!(letter, 'ð' | 'þ' | 'ə'));
    letters.find(|letter| !name.top_level.own_characters.contains(letter))
}

/// A middle dot other than that of Catalan's `l·l`:
/// <https://www.rfc-editor.org/rfc/rfc5892#appendix-A.3>.
#[inline]
pub(super) fn middle_dot_outside_catalan(name: Name<'_>) -> Option<char> {
    let dots = name.characters().filter(|&character| character == MIDDLE_DOT).count();
    let catalan = name.label.windows(3).filter(|three| *three == ['l', MIDDLE_DOT, 'l']).count();
    let allowed = if name.top_level.own_characters.contains(&MIDDLE_DOT) { catalan } else { 0 };
    (dots > allowed).then_some(MIDDLE_DOT)
}
