//! The searches that the parser spends its time in, run on the best kernel.

use super::encode_set::{self, kept_by};

use crate::class::{self, AsciiSet};
use crate::kernel::{Block, Kernel, Task, dispatched};
use crate::uri::Dots;

/// What most domains consist of, once they are parsed.
const PLAIN_DOMAIN: AsciiSet = AsciiSet::range(b'a'..=b'z').union(class::DIGIT).with("-._");

/// What stands for itself in the path of any URL.
const PLAIN_PATH: AsciiSet = kept_by(encode_set::PATH).without("\\");

dispatched! {
    /// How many bytes at the start of `text` are in `set`.
    pub(super) fn span<'a>(kernel, set: &'a AsciiSet, text: &'a str) -> usize {
        kernel.span(set, text.as_bytes())
    }
}

dispatched! {
    /// Where the first character in `set` is, or the length of `text`.
    pub(super) fn find<'a>(kernel, set: &'a AsciiSet, text: &'a str) -> usize {
        let bytes = text.as_bytes();
        if !K::IS_VECTOR {
            return bytes.iter().take_while(|&&byte| !set.contains(byte)).count();
        }
        let mut start = 0;
        while start < bytes.len() {
            let index = kernel.block(&bytes[start..]).outside(set).trailing_ones() as usize;
            if index < K::WIDTH {
                return bytes.len().min(start + index);
            }
            start += K::WIDTH;
        }
        bytes.len()
    }
}

dispatched! {
    /// The index after the last `byte` in `text`, or 0. The byte is not NUL.
    pub(super) fn after_last<'a>(kernel, byte: u8, text: &'a str) -> usize {
        let mut bytes = text.as_bytes();
        if !K::IS_VECTOR {
            return bytes.iter().rposition(|&other| other == byte).map_or(0, |index| index + 1);
        }
        loop {
            let (before, block) = bytes.split_at(bytes.len().saturating_sub(K::WIDTH));
            let found = kernel.block(block).equal(byte);
            if found != 0 || before.is_empty() {
                return before.len() + (u32::BITS - found.leading_zeros()) as usize;
            }
            bytes = before;
        }
    }
}

/// Splits `text` before its first character in `set`, or at its end.
#[inline]
pub(super) fn split_before<'a>(set: &AsciiSet, text: &'a str) -> (&'a str, &'a str) {
    text.split_at_checked(find(set, text)).unwrap_or((text, ""))
}

dispatched! {
    /// Whether all of `host` is a [plain domain](plain_domain_len).
    pub(super) fn is_plain_domain<'a>(kernel, host: &'a str) -> bool {
        plain_domain_len(kernel, host.as_bytes()) == Some(host.len())
    }
}

/// The length of the plain domain that `bytes` starts with. Its last label must start with a
/// letter, which rules out an IPv4 address in any notation.
#[inline(always)]
pub(super) fn plain_domain_len<K: Kernel>(kernel: K, bytes: &[u8]) -> Option<usize> {
    let (len, last_label) = 'found: {
        if K::IS_VECTOR {
            let block = kernel.block(bytes);
            let others = block.outside(&PLAIN_DOMAIN);
            if others != 0 {
                let dots = block.equal(b'.') & (others - 1) & !others;
                let after_last_dot = u32::BITS - dots.leading_zeros();
                break 'found (others.trailing_zeros() as usize, after_last_dot as usize);
            }
        }
        let len = kernel.span(&PLAIN_DOMAIN, bytes);
        let last_dot = bytes.get(..len)?.iter().rposition(|&byte| byte == b'.');
        (len, last_dot.map_or(0, |dot| dot + 1))
    };
    bytes.get(last_label)?.is_ascii_lowercase().then_some(len)
}

/// How many bytes of path segments the parser would leave as they are: those before the first dot
/// segment, backslash or character to escape. The bytes start with a segment, not with its slash.
pub(super) struct PlainSegments<'a>(pub(super) &'a [u8]);

impl Task for PlainSegments<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<K: Kernel>(self, kernel: K) -> usize {
        let Self(bytes) = self;
        if !K::IS_VECTOR {
            return self.bytewise();
        }
        let mut start = 0;
        let mut follows_slash = 1;
        loop {
            let block = kernel.block(&bytes[start..]);
            // The padding after the last byte is not plain either, which ends the loop.
            let others = block.outside(&PLAIN_PATH);
            let before_others = others.wrapping_sub(1) & !others;
            let slashes = block.equal(b'/');
            let segment_starts = (slashes << 1 | follows_slash) & before_others;
            let mut suspects = segment_starts & (block.equal(b'.') | block.equal(b'%'));
            while suspects != 0 {
                let index = start + suspects.trailing_zeros() as usize;
                if may_start_dot_segment(&bytes[index..]) {
                    return index;
                }
                suspects &= suspects - 1;
            }
            if others != 0 {
                return start + others.trailing_zeros() as usize;
            }
            follows_slash = slashes >> (K::WIDTH - 1);
            start += K::WIDTH;
        }
    }
}

impl PlainSegments<'_> {
    fn bytewise(self) -> usize {
        let Self(bytes) = self;
        let mut previous = b'/';
        for (index, &byte) in bytes.iter().enumerate() {
            let is_suspect = previous == b'/' && matches!(byte, b'.' | b'%');
            if !PLAIN_PATH.contains(byte) || is_suspect && may_start_dot_segment(&bytes[index..]) {
                return index;
            }
            previous = byte;
        }
        bytes.len()
    }
}

/// Whether `bytes` starts with one or two dots that no plain character continues.
fn may_start_dot_segment(bytes: &[u8]) -> bool {
    Dots::strip(bytes).is_some_and(|(_, rest)| {
        rest.first().is_none_or(|&next| next == b'/' || !PLAIN_PATH.contains(next))
    })
}
