//! Looks up a character's records in the generated tables.

use super::properties::{Profile, Properties};

impl Properties {
    #[inline]
    pub(crate) fn of(character: char) -> &'static Self {
        use super::tables::properties::{BRANCHES, LEAVES, RECORDS, ROOT};
        &RECORDS[record_number(&ROOT, &BRANCHES, &LEAVES, character)]
    }
}

impl Profile {
    /// `None` for a restricted character.
    pub(crate) fn of(character: char) -> Option<&'static Self> {
        use super::tables::display::{BRANCHES, LEAVES, RECORDS, ROOT};
        RECORDS[record_number(&ROOT, &BRANCHES, &LEAVES, character)].as_ref()
    }
}

/// Walks a trie of three levels, in which equal blocks of code points are stored once.
#[inline]
fn record_number(root: &[u8], branches: &[u16], leaves: &[u8], character: char) -> usize {
    const LEAF_LENGTH: u32 = 16;
    const BRANCH_LENGTH: u32 = 32;

    let (code, block) = (u32::from(character), u32::from(character) / LEAF_LENGTH);
    // The root stops where only unassigned code points follow, and branch 0 is theirs.
    let branch = root.get((block / BRANCH_LENGTH) as usize).copied().unwrap_or(0);
    let leaf = branches[(u32::from(branch) * BRANCH_LENGTH + block % BRANCH_LENGTH) as usize];
    leaves[(u32::from(leaf) * LEAF_LENGTH + code % LEAF_LENGTH) as usize].into()
}
