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

/// Reads or writes the numbers of one label.
#[derive(Clone, Copy)]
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

    /// Prepares for the number after `delta`. `laps` is `delta` divided by the text's new length: how
    /// often it counted through the whole text. Callers know that without dividing, which is slow.
    ///
    /// <https://www.rfc-editor.org/rfc/rfc3492#section-6.1>
    #[inline]
    pub(super) fn adapt(&mut self, delta: u32, laps: u32) {
        let mut delta =
            if self.is_first { delta / DAMP + laps / DAMP } else { delta / 2 + laps / 2 };
        let mut k = 0;
        while delta > MAX_SCALED {
            delta /= BASE - T_MIN;
            k += BASE;
        }
        let bias = k + (BASE - T_MIN + 1) * delta / delta.saturating_add(SKEW);
        *self = Self { bias, is_first: false };
    }

    /// A digit below this is the last of its number.
    #[inline]
    fn threshold(&self, k: u32) -> u32 {
        (k as i32 - self.bias as i32).max(T_MIN as i32).min(T_MAX as i32) as u32
    }
}

#[inline]
fn digit(value: u32) -> u8 {
    let value = value as u8;
    value + if value < 26 { b'a' } else { b'0' - 26 }
}

#[inline]
fn value(digit: u8) -> Option<u32> {
    match digit | 0x20 {
        letter @ b'a'..=b'z' => Some((letter - b'a').into()),
        _ if digit.is_ascii_digit() => Some((digit - b'0' + 26).into()),
        _ => None,
    }
}

/// The quotient and remainder. No caller's divisor is zero, but `/` would link a panic.
#[inline]
pub(super) fn divide(dividend: u32, divisor: u32) -> (u32, u32) {
    let quotient = dividend.checked_div(divisor).unwrap_or(0);
    (quotient, dividend - quotient * divisor)
}
