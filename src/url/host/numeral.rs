//! The text of a port or an IP address, written on the stack and without `core::fmt`.

/// Room for an IPv6 address in brackets, and for the eight bytes that the last number stores.
const CAPACITY: usize = 48;

/// A short ASCII text of numbers and punctuation. It is aligned so that it can be checked as UTF-8
/// a word at a time.
#[repr(C, align(8))]
pub(crate) struct Numeral {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Numeral {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; CAPACITY], len: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, punctuation: u8) {
        self.bytes[self.len] = punctuation;
        self.len += 1;
    }

    /// Writes `number` with no leading zeros. How many digits it has is unpredictable, so all five
    /// are computed, and the leading zeros are shifted out.
    #[inline]
    pub(crate) fn push_number<const RADIX: u16>(&mut self, mut number: u16) {
        let (mut digits, mut len) = (0_u64, 0);
        for place in 0..5 {
            digits |= u64::from(b"0123456789abcdef"[usize::from(number % RADIX)]) << (8 * place);
            len += usize::from(place == 0 || number != 0);
            number /= RADIX;
        }
        self.bytes[self.len..][..8].copy_from_slice(&(digits << (64 - 8 * len)).to_be_bytes());
        self.len += len;
    }

    /// Writes `numbers` with `separator` between them.
    #[inline]
    pub(crate) fn push_joined<const RADIX: u16>(&mut self, numbers: &[u16], separator: u8) {
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.push(separator);
            }
            self.push_number::<RADIX>(number);
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &core::str::from_utf8(&self.bytes).expect("only ASCII is written")[..self.len]
    }
}
