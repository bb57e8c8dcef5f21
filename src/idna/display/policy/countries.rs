//! Rules that depend on a country's top-level domain.

use super::name::{MIDDLE_DOT, Name};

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
