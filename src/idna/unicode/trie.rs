//! The lookup that the generated tables share.

/// Gives each code point the number of a record. Equal blocks of code points are stored once.
pub(crate) struct Trie {
    pub(crate) root: &'static [u8],
    pub(crate) branches: &'static [u16],
    pub(crate) leaves: &'static [u8],
}

const LEAF_LENGTH: usize = 16;
const BRANCH_LENGTH: usize = 32;

impl Trie {
    #[inline]
    pub(crate) fn record_number(&self, character: char) -> usize {
        let (block, in_leaf) = split(u32::from(character), LEAF_LENGTH);
        let (page, in_branch) = split(block, BRANCH_LENGTH);
        // The root stops where only unassigned code points follow, and branch 0 is theirs.
        let branch = self.root.get(page as usize).copied().unwrap_or(0);
        let leaf = self.branches[usize::from(branch) * BRANCH_LENGTH + in_branch];
        usize::from(self.leaves[usize::from(leaf) * LEAF_LENGTH + in_leaf])
    }
}

#[inline]
fn split(number: u32, length: usize) -> (u32, usize) {
    (number / length as u32, (number % length as u32) as usize)
}
