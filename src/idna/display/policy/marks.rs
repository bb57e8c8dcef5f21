//! Rules on combining marks.

use super::name::{Name, belongs_to, scripts_of};
use crate::idna::unicode::nfc;
use crate::idna::unicode::properties::{Properties, Role};
use crate::idna::unicode::tables::display::{CYRILLIC, GREEK, LATIN};

const DOT_ABOVE: char = '\u{307}';

/// A mark that one letter carries twice.
#[inline]
pub(super) fn repeated(name: Name<'_>) -> Option<char> {
    // A run cannot go on for longer than there are allowed marks before it repeats one.
    find_mark(name, |_, earlier, mark| earlier.contains(&mark))
}

/// A mark that leaves its letter looking like another, or unchanged: a dot above a letter that has
/// a dot or a stem there, and any mark on the dotless `ı`, since `í` loses its dot too.
#[inline]
pub(super) fn hidden(name: Name<'_>) -> Option<char> {
    find_mark(name, |base, _, mark| match base {
        'ı' => true,
        'i' | 'j' | 'l' | 'ł' | 'ɨ' | 'ɩ' => mark == DOT_ABOVE,
        _ => false,
    })
}

/// A mark on a digit or hyphen, or on a letter of a script that does not use it.
#[inline]
pub(super) fn on_another_script(name: Name<'_>) -> Option<char> {
    find_mark(name, |base, _, mark| {
        let scripts = match mark {
            // The general diacritics.
            '\u{300}'..='\u{36F}' => LATIN | GREEK | CYRILLIC,
            _ => scripts_of(mark),
        };
        !belongs_to(base, scripts)
    })
}

/// The first mark that is at fault, given its base and the earlier marks on that base. The marks
/// composed into a base count as earlier ones, and are never at fault themselves.
#[inline]
fn find_mark(name: Name<'_>, is_fault: impl Fn(char, &[char], char) -> bool) -> Option<char> {
    let is_mark = |character| Properties::of(character).role == Role::Mark;
    let clusters = name.label.chunk_by(|_, &next| is_mark(next));
    clusters.filter(|cluster| cluster.len() > 1).find_map(|cluster| {
        let mut seen = nfc::decompose(&cluster[..1]);
        cluster[1..].iter().copied().find(|&mark| {
            let is_at_fault = is_fault(seen[0], &seen[1..], mark);
            seen.push(mark);
            is_at_fault
        })
    })
}
