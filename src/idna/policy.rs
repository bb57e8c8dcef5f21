//! Which valid labels are safe to show in Unicode, after <https://www.unicode.org/reports/tr39/>.

use super::nfc;
use super::properties::{Properties, Role};
use super::refusal::Reason;
use super::tables::display::{BOPOMOFO, HAN, HANGUL, HIRAGANA, KATAKANA, LATIN};
use super::tables::display::{BRANCHES, LEAVES, RECORDS, ROOT};
use super::trie::Trie;

/// A bit for each script that UTS 39 allows.
pub(super) type Scripts = u32;

/// The scripts of a character that all of them share, such as a hyphen.
const EVERY_SCRIPT: Scripts = Scripts::MAX;

/// The mixtures of the [highly restrictive level][level]: Japanese, Chinese and Korean.
///
/// [level]: https://www.unicode.org/reports/tr39/#highly_restrictive
const MIXTURES: [Scripts; 3] =
    [LATIN | HAN | HIRAGANA | KATAKANA, LATIN | HAN | BOPOMOFO, LATIN | HAN | HANGUL];

/// What the policy knows of an allowed character.
pub(super) struct Profile {
    /// Its `Script_Extensions`.
    pub(super) scripts: Scripts,
    /// If it is a decimal digit, the zero of its system.
    pub(super) zero: Option<char>,
    /// Whether, marks aside, it is confusable with ASCII letters.
    pub(super) imitates_latin: bool,
}

impl Profile {
    fn of(character: char) -> Option<&'static Self> {
        let trie = Trie { root: &ROOT, branches: &BRANCHES, leaves: &LEAVES };
        RECORDS[trie.record_number(character)].as_ref()
    }
}

/// Checks a valid label that is not ASCII.
pub(super) fn check(label: &[char], top_level: &TopLevelDomain) -> Result<(), Reason> {
    if let Some(&restricted) = label.iter().find(|&&c| Profile::of(c).is_none()) {
        Err(Reason::RestrictedCharacter(restricted))
    } else if mixes_scripts(label) {
        Err(Reason::MixedScripts)
    } else if mixes_digits(label) {
        Err(Reason::MixedDigits)
    } else if let Some(mark) = repeated_mark(label) {
        Err(Reason::RepeatedMark(mark))
    } else if imitating_scripts(label).is_some_and(|scripts| scripts & top_level.0 == 0) {
        Err(Reason::ImitatesLatin)
    } else {
        Ok(())
    }
}

/// The scripts that the last label is written in. Digits and hyphens are written in none.
pub(super) struct TopLevelDomain(Scripts);

impl TopLevelDomain {
    pub(super) fn new(label: &str) -> Self {
        let shared = shared_scripts(label.chars().filter_map(Profile::of));
        Self(if shared == EVERY_SCRIPT { 0 } else { shared })
    }
}

fn profiles(label: &[char]) -> impl Iterator<Item = &'static Profile> + Clone {
    label.iter().filter_map(|&character| Profile::of(character))
}

fn shared_scripts<'a>(profiles: impl Iterator<Item = &'a Profile>) -> Scripts {
    profiles.fold(EVERY_SCRIPT, |shared, profile| shared & profile.scripts)
}

fn mixes_scripts(label: &[char]) -> bool {
    let covers = |mixture: &Scripts| profiles(label).all(|profile| profile.scripts & mixture != 0);
    shared_scripts(profiles(label)) == 0 && !MIXTURES.iter().any(covers)
}

/// <https://www.unicode.org/reports/tr39/#Mixed_Number_Detection>
fn mixes_digits(label: &[char]) -> bool {
    let mut zeros = profiles(label).filter_map(|profile| profile.zero);
    zeros.next().is_some_and(|first| zeros.any(|zero| zero != first))
}

/// A mark that one base carries twice, counting those that are composed into it.
fn repeated_mark(label: &[char]) -> Option<char> {
    // A run cannot go on for longer than there are allowed marks before it repeats one.
    let first_repeat = |marks: &[char]| {
        let mut indexed = marks.iter().enumerate();
        indexed.find(|&(index, mark)| marks[..index].contains(mark)).map(|(_, &mark)| mark)
    };
    nfc::decompose(label).split(|&c| Properties::of(c).role != Role::Mark).find_map(first_repeat)
}

/// If `label` has characters foreign to Latin, and every one looks Latin, their scripts.
fn imitating_scripts(label: &[char]) -> Option<Scripts> {
    let mut foreign = profiles(label).filter(|profile| profile.scripts & LATIN == 0);
    let scripts = shared_scripts(foreign.clone());
    (scripts != EVERY_SCRIPT && foreign.all(|profile| profile.imitates_latin)).then_some(scripts)
}
