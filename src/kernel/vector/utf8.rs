//! Checking UTF-8 by the method of Keiser and Lemire, "Validating UTF-8 In Less Than One
//! Instruction Per Byte".
//!
//! Nearly every fault shows in three nibbles: both of one byte, and the high one of the next. Each
//! fault has a bit, and a table per nibble says which faults that nibble permits.

use super::lanes::{Simd, Vector, first_bits};

/// A fault, as the values that each of the three nibbles may have: bit `n` for the value `n`.
struct Fault {
    first_high: u16,
    first_low: u16,
    second_high: u16,
}

const fn nibbles(from: u32, to: u32) -> u16 {
    (u16::MAX << from) & (u16::MAX >> (15 - to))
}

const fn nibble(value: u32) -> u16 {
    1 << value
}

const ANY: u16 = u16::MAX;
const ASCII: u16 = nibbles(0x0, 0x7);
const CONTINUATION: u16 = nibbles(0x8, 0xB);
const LEAD: u16 = nibbles(0xC, 0xF);

const FAULTS: [Fault; 8] = [
    // A lead byte with no continuation.
    Fault { first_high: LEAD, first_low: ANY, second_high: !CONTINUATION },
    // A continuation after ASCII.
    Fault { first_high: ASCII, first_low: ANY, second_high: CONTINUATION },
    // Overlong in two bytes: C0 and C1.
    Fault { first_high: nibble(0xC), first_low: nibbles(0x0, 0x1), second_high: ANY },
    // Overlong in three: E0 80 to E0 9F.
    Fault { first_high: nibble(0xE), first_low: nibble(0x0), second_high: nibbles(0x8, 0x9) },
    // A surrogate: ED A0 to ED BF.
    Fault { first_high: nibble(0xE), first_low: nibble(0xD), second_high: nibbles(0xA, 0xB) },
    // F0 8x is overlong in four, and F5 8x and above are past U+10FFFF.
    Fault { first_high: nibble(0xF), first_low: !nibbles(0x1, 0x4), second_high: nibble(0x8) },
    // The rest past U+10FFFF: F4 90 and above.
    Fault { first_high: nibble(0xF), first_low: nibbles(0x4, 0xF), second_high: nibbles(0x9, 0xB) },
    // Two continuations, which is right exactly where a long character calls for it. It comes
    // last so as to have the top bit.
    Fault { first_high: CONTINUATION, first_low: ANY, second_high: CONTINUATION },
];

const TABLES: [[u8; 16]; 3] = {
    let mut tables = [[0; 16]; 3];
    let mut entry = 0;
    while entry < 8 * 16 {
        let (bit, value) = (entry / 16, entry % 16);
        let Fault { first_high, first_low, second_high } = FAULTS[bit];
        tables[0][value] |= ((first_high >> value & 1) << bit) as u8;
        tables[1][value] |= ((first_low >> value & 1) << bit) as u8;
        tables[2][value] |= ((second_high >> value & 1) << bit) as u8;
        entry += 1;
    }
    tables
};

#[inline(always)]
pub(super) fn is_valid<S: Simd>(simd: S, mut bytes: &[u8]) -> bool {
    let (mut before, mut all_faults) = (simd.splat(0), simd.splat(0));
    while let Some(block) = simd.load_full(bytes) {
        if block.or(before).top_bits() != 0 {
            all_faults = all_faults.or(faults(simd, block, before));
        }
        before = block;
        bytes = &bytes[S::LANES..];
    }
    // The last block has at least one NUL of padding, which exposes an unfinished character.
    all_faults = all_faults.or(faults(simd, simd.load_short(bytes), before));
    all_faults.equal(simd.splat(0)).top_bits() == first_bits(S::LANES)
}

#[inline(always)]
fn faults<S: Simd>(simd: S, bytes: S::Vector, before: S::Vector) -> S::Vector {
    let [one_back, two_back, three_back] = bytes.preceding(before);
    let first_high = simd.table(&TABLES[0]).lookup(one_back.high_nibbles());
    let first_low = simd.table(&TABLES[1]).lookup(one_back.and(simd.splat(15)));
    let second_high = simd.table(&TABLES[2]).lookup(bytes.high_nibbles());

    // The top bit survives from E0 up, and from F0 up.
    let is_third = two_back.saturating_sub(simd.splat(0xE0 - 0x80));
    let is_fourth = three_back.saturating_sub(simd.splat(0xF0 - 0x80));
    let needs_two_continuations = is_third.or(is_fourth).and(simd.splat(0x80));
    first_high.and(first_low).and(second_high).xor(needs_two_continuations)
}
