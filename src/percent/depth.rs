//! Counting layers of encoding.

use crate::Input;
use crate::kernel::hex_value;

/// How many unfinished escapes are remembered. To finish an older one, all of these must finish
/// first, each a layer above the last, so forgetting it matters only from this depth up.
const REMEMBERED: usize = 16;

/// How many layers of percent-encoding `input` appears to carry: the number of times that lossy
/// decoding would change it. Takes linear time and no heap.
///
/// More than one suggests that something was encoded twice. It is no proof, since `%2520` is also
/// the right encoding of the text `%20`: warn or refuse, but do not decode again. The count is
/// exact up to 16; deeper input gives at least 16.
///
/// ```
/// use urlcodec::percent::encoding_depth;
///
/// assert_eq!(encoding_depth("100% plain"), 0);
/// assert_eq!(encoding_depth("a%20b"), 1);
/// assert_eq!(encoding_depth("a%2520b"), 2);
/// assert_eq!(encoding_depth("%25%32%65"), 2);
/// ```
#[must_use]
pub fn encoding_depth(input: &(impl Input + ?Sized)) -> usize {
    let mut unfinished = Unfinished::default();
    input.source().bytes().iter().map(|&byte| unfinished.push(byte)).max().unwrap_or(0)
}

/// A `%`, perhaps with its first digit, and the most decodings that either took to appear.
#[derive(Clone, Copy, Default)]
struct Escape {
    high: Option<u8>,
    depth: usize,
}

/// A stack of escapes, each waiting for a digit that the ones above it may decode to.
#[derive(Default)]
struct Unfinished {
    ring: [Escape; REMEMBERED],
    top: usize,
    count: usize,
}

impl Unfinished {
    /// Takes a byte, finishes every escape that it can, and returns the depth of the last.
    fn push(&mut self, mut byte: u8) -> usize {
        let mut depth = 0;
        while let (Some(digit), 1..) = (hex_value(byte), self.count) {
            let escape = &mut self.ring[self.top % REMEMBERED];
            escape.depth = escape.depth.max(depth);
            let Some(high) = escape.high.replace(digit) else { return depth };
            (byte, depth) = (high << 4 | digit, escape.depth + 1);
            (self.top, self.count) = (self.top.wrapping_sub(1), self.count - 1);
        }
        if byte == b'%' {
            (self.top, self.count) = (self.top.wrapping_add(1), REMEMBERED.min(self.count + 1));
            self.ring[self.top % REMEMBERED] = Escape { high: None, depth };
        } else {
            // No later decoding removes this byte, so nothing before it can finish.
            self.count = 0;
        }
        depth
    }
}
