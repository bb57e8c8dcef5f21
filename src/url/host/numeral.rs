//! The text of a port or an IP address, written on the stack and without `core::fmt`.

const LONGEST: usize = "[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]".len();

/// A short ASCII text of numbers and punctuation.
pub(crate) struct Numeral {
    bytes: [u8; LONGEST],
    len: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Radix {
    Decimal,
    Hex,
}

impl Numeral {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; LONGEST], len: 0 }
    }

    pub(super) fn push(&mut self, ascii: u8) {
        self.bytes[self.len] = ascii;
        self.len += 1;
    }

    /// Writes `number` with no leading zeros.
    pub(super) fn push_number(&mut self, number: u16, radix: Radix) {
        let (higher, digit) = match radix {
            Radix::Decimal => (number / 10, number % 10),
            Radix::Hex => (number / 16, number % 16),
        };
        if higher > 0 {
            self.push_number(higher, radix);
        }
        self.push(b"0123456789abcdef"[usize::from(digit)]);
    }

    /// Writes `numbers` with `separator` between them.
    pub(super) fn push_joined(&mut self, numbers: &[u16], radix: Radix, separator: u8) {
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.push(separator);
            }
            self.push_number(number, radix);
        }
    }

    pub(super) fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.len]).expect("only ASCII is written")
    }
}
