//! Variable-length integers, and the bias that adapts them to the text.

use crate::ErrorKind;

// https://www.rfc-editor.org/rfc/rfc3492#section-5
const BASE: u32 = 36;
const T_MIN: u32 = 1;
const T_MAX: u32 = 26;
const SKEW: u32 = 38;
const DAMP: u32 = 700;
const INITIAL_BIAS: u32 = 72;

/// What adapting scales a delta down to.
const MAX_SCALED: u32 = (BASE - T_MIN) * T_MAX / 2;

/// Each number depends on a chain of slow divisions, which lookup tables replace. Small CPUs have
/// no room for the tables, and no wide multiplication.
const USE_TABLES: bool = cfg!(target_pointer_width = "64");

/// Reads or writes the numbers of one label.
pub(super) struct Numbers {
    bias: u32,
    is_first: bool,
}

impl Numbers {
    pub(super) const fn new() -> Self {
        Self { bias: INITIAL_BIAS, is_first: true }
    }

    /// Passes the digits of `number` to `emit`, least significant first.
    #[inline]
    pub(super) fn write(&self, mut number: u32, emit: &mut impl FnMut(u8)) {
        let mut k = BASE;
        loop {
            let threshold = self.threshold(k);
            let Some(excess) = number.checked_sub(threshold) else {
                // Below the threshold there are only letters.
                return emit(b'a' + number as u8);
            };
            let (quotient, remainder) = divide(excess, BASE - threshold);
            emit(digit(threshold + remainder));
            number = quotient;
            k += BASE;
        }
    }

    /// Takes one number from `digits`. After a bad digit, that digit is the next one.
    #[inline]
    pub(super) fn read(&self, digits: &mut &[u8]) -> Result<u32, ErrorKind> {
        // A digit that is not the last is at least 1, so `weight` is at most 35 times a `number`
        // that fitted in 32 bits, and neither can overflow 64.
        let (mut number, mut weight, mut k) = (0_u64, 1_u64, BASE);
        loop {
            let (&byte, rest) = digits.split_first().ok_or(ErrorKind::TruncatedPunycode)?;
            let value = value(byte).ok_or(ErrorKind::InvalidPunycodeDigit)?;
            *digits = rest;
            number += u64::from(value) * weight;
            let number = u32::try_from(number).map_err(|_| ErrorKind::PunycodeOverflow)?;
            let threshold = self.threshold(k);
            if value < threshold {
                return Ok(number);
            }
            weight *= u64::from(BASE - threshold);
            k += BASE;
        }
    }

    /// Prepares for the number after `delta`, which made the text `length` code points long.
    ///
    /// <https://www.rfc-editor.org/rfc/rfc3492#section-6.1>
    #[inline]
    pub(super) fn adapt(&mut self, delta: u32, length: u32) {
        let mut delta = if self.is_first { delta / DAMP } else { delta / 2 };
        delta += divide(delta, length).0;
        let mut k = 0;
        while delta > MAX_SCALED {
            delta /= BASE - T_MIN;
            k += BASE;
        }
        let bias = k + last_term(delta);
        *self = Self { bias, is_first: false };
    }

    /// A digit below this is the last of its number.
    #[inline]
    fn threshold(&self, k: u32) -> u32 {
        (k as i32 - self.bias as i32).max(T_MIN as i32).min(T_MAX as i32) as u32
    }
}

/// The part of the bias that comes from the scaled delta.
#[inline]
fn last_term(delta: u32) -> u32 {
    const fn compute(delta: u32) -> u32 {
        (BASE - T_MIN + 1) * delta / delta.saturating_add(SKEW)
    }
    static TERMS: [u8; MAX_SCALED as usize + 1] = {
        let mut table = [0; MAX_SCALED as usize + 1];
        let mut delta = 0;
        while delta <= MAX_SCALED {
            table[delta as usize] = compute(delta) as u8;
            delta += 1;
        }
        table
    };
    match TERMS.get(delta as usize) {
        Some(&term) if USE_TABLES => term.into(),
        _ => compute(delta),
    }
}

#[inline]
fn digit(value: u32) -> u8 {
    let value = value as u8;
    value + if value < 26 { b'a' } else { b'0' - 26 }
}

#[inline]
fn value(digit: u8) -> Option<u32> {
    const fn compute(digit: u8) -> u8 {
        match digit | 0x20 {
            letter @ b'a'..=b'z' => letter - b'a',
            _ if digit.is_ascii_digit() => digit - b'0' + 26,
            _ => u8::MAX,
        }
    }
    static VALUES: [u8; 256] = {
        let mut table = [0; 256];
        let mut digit = 0;
        while digit < table.len() {
            table[digit] = compute(digit as u8);
            digit += 1;
        }
        table
    };
    let value = if USE_TABLES { VALUES[usize::from(digit)] } else { compute(digit) };
    Some(value.into()).filter(|&value| value < BASE)
}

/// The quotient and remainder. No caller's divisor is zero.
#[inline]
pub(super) fn divide(dividend: u32, divisor: u32) -> (u32, u32) {
    let quotient =
        by_reciprocal(dividend, divisor).or_else(|| dividend.checked_div(divisor)).unwrap_or(0);
    (quotient, dividend - quotient * divisor)
}

/// The quotient by one multiplication, for the radixes and the lengths of real labels.
#[inline]
fn by_reciprocal(dividend: u32, divisor: u32) -> Option<u32> {
    static RECIPROCALS: [u64; 128] = {
        let mut table = [0; 128];
        let mut divisor = 1;
        while divisor < table.len() {
            table[divisor] = u64::MAX / divisor as u64;
            divisor += 1;
        }
        table
    };
    if !USE_TABLES {
        return None;
    }
    // The reciprocal is rounded down, which the added 1 makes up for.
    let reciprocal = *RECIPROCALS.get(divisor as usize)?;
    Some((((u128::from(dividend) + 1) * u128::from(reciprocal)) >> 64) as u32)
}

#[cfg(test)]
mod tests {
    #[test]
    fn division_is_exact_around_multiples() {
        for divisor in 1..200 {
            for quotient in [0, 1, 2, 1000, 1 << 20, u32::MAX / divisor] {
                let multiple = quotient * divisor;
                for n in [multiple.saturating_sub(1), multiple, multiple.saturating_add(1)] {
                    assert_eq!(super::divide(n, divisor), (n / divisor, n % divisor));
                }
            }
        }
    }
}
