//! What the policy knows of each character.

use crate::idna::tables::display::{BRANCHES, LEAVES, RECORDS, ROOT};
use crate::idna::trie::Trie;

/// A bit for each script that UTS 39 allows.
pub(in crate::idna) type Scripts = u32;

/// The scripts of a character that all of them share, such as a hyphen.
pub(super) const EVERY_SCRIPT: Scripts = Scripts::MAX;

/// A bit for each list of look-alikes of Latin letters: Unicode's, Chromium's and Firefox's.
pub(in crate::idna) type LookAlikeLists = u8;

/// The data of an allowed character.
pub(in crate::idna) struct Profile {
    /// Its `Script_Extensions`.
    pub(in crate::idna) scripts: Scripts,
    /// If it is a decimal digit, the zero of its system.
    pub(in crate::idna) zero: Option<char>,
    /// The lists that have it as a look-alike of a Latin letter.
    pub(in crate::idna) like_latin: LookAlikeLists,
    /// Whether it passes for an ASCII digit without being one.
    pub(in crate::idna) like_digit: bool,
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
