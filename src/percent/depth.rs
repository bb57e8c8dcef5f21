//! Counting layers of encoding.

use crate::Input;
use crate::kernel::hex_value;

/// How many open escapes are remembered. For an older one to close, all of these must close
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
    let mut open = OpenEscapes::default();
    input.source().bytes().iter().map(|&byte| open.feed(byte)).max().unwrap_or(0)
}

/// A `%` that is waiting for its digits.
#[derive(Clone, Copy, Default)]
struct OpenEscape {
    first_digit: Option<u8>,
    /// How many decodings it takes until the `%` and the digits so far have all appeared.
    depth: usize,
}

/// All layers are decoded in one pass, as brackets are matched: a `%` opens an escape, and the
/// second digit closes the innermost one. The byte that it decodes to is then fed again, one layer
/// deeper, since it may be the `%` or a digit of another escape.
///
/// In `%%341`, `%34` closes and gives a `4` of depth 1. With the `1` that closes the first `%`,
/// which gives an `A` of depth 2.
#[derive(Default)]
struct OpenEscapes {
    /// A stack that overwrites its oldest entry when it is full.
    ring: [OpenEscape; REMEMBERED],
    top: usize,
    count: usize,
}

impl OpenEscapes {
    /// Takes a byte of the input, and returns the depth of the last escape that it closes, or zero.
    fn feed(&mut self, mut byte: u8) -> usize {
        let mut depth = 0;
        while let (Some(digit), Some(escape)) = (hex_value(byte), self.innermost()) {
            escape.depth = escape.depth.max(depth);
            let Some(first_digit) = escape.first_digit else {
                escape.first_digit = Some(digit);
                return depth;
            };
            byte = first_digit << 4 | digit;
            depth = escape.depth + 1;
            self.close();
        }
        if byte == b'%' {
            self.open(depth);
        } else {
            // No later decoding removes this byte, so no escape before it can close.
            self.count = 0;
        }
        depth
    }

    fn innermost(&mut self) -> Option<&mut OpenEscape> {
        (self.count > 0).then_some(&mut self.ring[self.top % REMEMBERED])
    }

    fn open(&mut self, depth: usize) {
        self.top = self.top.wrapping_add(1);
        self.count = REMEMBERED.min(self.count + 1);
        self.ring[self.top % REMEMBERED] = OpenEscape { first_digit: None, depth };
    }

    fn close(&mut self) {
        self.top = self.top.wrapping_sub(1);
        self.count -= 1;
    }
}
