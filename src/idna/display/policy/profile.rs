//! What the policy knows of each character.

use crate::idna::unicode::tables::display::{BRANCHES, LEAVES, RECORDS, ROOT};
use crate::idna::unicode::trie::Trie;

/// A bit for each script that UTS 39 allows.
pub(crate) type Scripts = u32;

/// The scripts of a character that all of them share, such as a hyphen.
pub(super) const EVERY_SCRIPT: Scripts = Scripts::MAX;

/// A bit for each list of look-alikes of Latin letters: Unicode's, Chromium's and Firefox's.
pub(crate) type LookAlikeLists = u8;

/// The data of an allowed character.
pub(crate) struct Profile {
    /// Its `Script_Extensions`.
    pub(crate) scripts: Scripts,
    /// If it is a decimal digit, the zero of its system.
    pub(crate) zero: Option<char>,
    /// The lists that have it as a look-alike of a Latin letter.
    pub(crate) like_latin: LookAlikeLists,
    /// Whether it passes for an ASCII digit without being one.
    pub(crate) like_digit: bool,
}

impl Profile {
    /// `None` for a restricted character.
    #[inline]
    pub(super) fn of(character: char) -> Option<&'static Self> {
        let trie = Trie { root: &ROOT, branches: &BRANCHES, leaves: &LEAVES };
        RECORDS[trie.record_number(character)].as_ref()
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
