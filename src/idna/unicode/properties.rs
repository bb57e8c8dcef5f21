//! What mapping, normalising and validating need to know about a character.

use super::tables::properties::{BRANCHES, LEAVES, RECORDS, ROOT};
use super::trie::Trie;
use crate::idna::uts46::bidi::Bidi;

/// `role`, `bidi` and `joining` are filled in for valid characters only.
pub(crate) struct Properties {
    pub(crate) status: Status,
    pub(crate) combining_class: u8,
    pub(crate) quick_check: QuickCheck,
    pub(crate) role: Role,
    pub(crate) bidi: Bidi,
    pub(crate) joining: Joining,
    /// A valid base that NFC never changes, as nearly every character of a real domain is.
    pub(crate) is_ordinary: bool,
}

/// A character's entry in the mapping table. Processing is non-transitional, so the deviations
/// (`ß`, `ς` and the joiners) are valid.
///
/// <https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table>
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Valid,
    Disallowed,
    Ignored,
    /// Mapped to the one character at this distance, as most capitals are.
    Shifted(i16),
    /// Mapped to something that has to be searched for.
    Mapped,
}

/// Whether a character can stand in NFC: `NFC_Quick_Check`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QuickCheck {
    Yes,
    /// Unless it composes with a character before it.
    Maybe,
    No,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Base,
    /// A combining mark: `General_Category=M`.
    Mark,
    /// The zero-width joiner or non-joiner.
    Joiner,
}

/// The values of `Joining_Type` that RFC 5892 tells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joining {
    Unjoined,
    Left,
    Right,
    Dual,
    Transparent,
}

impl Properties {
    pub(crate) const fn new(
        status: Status,
        combining_class: u8,
        quick_check: QuickCheck,
        role: Role,
        bidi: Bidi,
        joining: Joining,
    ) -> Self {
        let is_ordinary =
            matches!((status, quick_check, role), (Status::Valid, QuickCheck::Yes, Role::Base));
        Self { status, combining_class, quick_check, role, bidi, joining, is_ordinary }
    }

    #[inline]
    pub(crate) fn of(character: char) -> &'static Self {
        let trie = Trie { root: &ROOT, branches: &BRANCHES, leaves: &LEAVES };
        &RECORDS[trie.record_number(character)]
    }
}
