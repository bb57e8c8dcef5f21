//! Every kernel that this CPU has, against naive oracles. The portable kernel is among them, so all
//! agree with it.
//!
//! Inputs and outputs are heap blocks of their exact size, so that a sanitizer sees any overrun.

use std::{format, string::String, vec, vec::Vec};

use super::{Block, Compacted, Escaping, Kernel, Plus, Sought, Task, Unescaping, run};
use crate::class::{self, AsciiSet};

const LONGEST: usize = 130;

/// Declares a test that runs with each kernel.
macro_rules! with_every_kernel {
    ($(fn $name:ident($kernel:ident) $body:block)*) => {$(
        #[test]
        fn $name() {
            use $crate::kernel::{Kernel, Portable, Task, run, tests::Width};

            struct Check;
            impl Task for Check {
                type Output = ();

                #[inline(always)]
                fn run<K: Kernel>(self, $kernel: K) $body
            }
            Check.run(Portable);
            if run(Width) > 0 {
                run(Check);
            }
            #[cfg(all(feature = "simd", target_arch = "x86_64"))]
            $crate::kernel::arch::run_ssse3(Check);
        }
    )*};
}
#[cfg(unix)]
pub(super) use with_every_kernel;

/// The lanes of the kernel, or zero for the portable one.
pub(super) struct Width;

impl Task for Width {
    type Output = usize;

    fn run<K: Kernel>(self, _: K) -> usize {
        if K::IS_VECTOR { K::WIDTH } else { 0 }
    }
}

#[test]
fn the_widest_kernel_is_in_use() {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let widest = {
        macro_rules! has {
            ($feature:tt) => {
                cfg!(target_feature = $feature)
                    || cfg!(feature = "std") && std::is_x86_feature_detected!($feature)
            };
        }
        match (has!("avx2") && has!("bmi2"), has!("ssse3")) {
            (true, _) => 32,
            (false, true) => 16,
            (false, false) => 0,
        }
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let widest =
        if cfg!(any(target_arch = "aarch64", target_feature = "simd128")) { 16 } else { 0 };
    assert_eq!(run(Width), if cfg!(feature = "simd") { widest } else { 0 });
}

struct Random(u32);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        (self.0 >> 12) as usize % limit
    }

    /// Pieces in any order, cut to `len` bytes.
    fn text(&mut self, pieces: &[&[u8]], len: usize) -> Vec<u8> {
        let mut text = Vec::new();
        while text.len() < len {
            text.extend(pieces[self.below(pieces.len())]);
        }
        text[..len].to_vec()
    }

    fn set(&mut self) -> AsciiSet {
        let members: String = (0..128).filter(|_| self.below(4) > 0).map(char::from).collect();
        AsciiSet::of(&members)
    }
}

/// `piece` at every place in a run of letters, at lengths around the ends of blocks.
fn at_every_place(piece: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..=66).flat_map(move |before| {
        [0, 1, 40].map(|after| [&vec![b'a'; before], piece, &vec![b'b'; after]].concat())
    })
}

pub(super) fn naive_encode(escaping: &Escaping, input: &[u8]) -> String {
    let kept: Vec<u8> = escaping.keep.iter().collect();
    let spell = |&byte: &u8| match byte {
        _ if kept.binary_search(&byte).is_ok() => String::from(char::from(byte)),
        b' ' if escaping.plus == Plus::Space => String::from("+"),
        _ => format!("%{byte:02X}"),
    };
    input.iter().map(spell).collect()
}

/// What a naive decoder finds.
pub(super) struct Decoded {
    pub(super) bytes: Vec<u8>,
    first_stray: Option<usize>,
    first_non_ascii: Option<usize>,
    first_change: Option<usize>,
}

impl Decoded {
    pub(super) fn assert_is_told_by(&self, compacted: Compacted) {
        let Compacted { len, has_stray, is_known_ascii } = compacted;
        assert_eq!((len, has_stray), (self.bytes.len(), self.first_stray.is_some()));
        assert!(self.bytes.is_ascii() || !is_known_ascii);
    }

    pub(super) fn searches(&self) -> [(Sought, Option<usize>); 3] {
        let either = self.first_stray.into_iter().chain(self.first_non_ascii).min();
        [
            (Sought::Stray, self.first_stray),
            (Sought::StrayOrNonAscii, either),
            (Sought::Change, self.first_change),
        ]
    }
}

pub(super) fn naive_decode(unescaping: &Unescaping, input: &[u8]) -> Decoded {
    let digit = |index: usize| char::from(*input.get(index)?).to_digit(16);
    let (mut index, mut bytes) = (0, Vec::new());
    let (mut first_stray, mut first_non_ascii, mut first_change) = (None, None, None);
    while index < input.len() {
        let (width, result) = match (input[index], digit(index + 1), digit(index + 2)) {
            (b'%', Some(high), Some(low)) => match (unescaping.spared, (high * 16 + low) as u8) {
                (Some(spared), value) if spared.contains(value) => {
                    (3, input[index..][..3].to_vec())
                }
                (_, value) => (3, vec![value]),
            },
            (b'%', ..) => {
                first_stray.get_or_insert(index);
                (1, vec![b'%'])
            }
            (b'+', ..) if unescaping.plus == Plus::Space => (1, vec![b' ']),
            (byte, ..) => (1, vec![byte]),
        };
        if !result.is_ascii() {
            first_non_ascii.get_or_insert(index);
        }
        if result != input[index..][..width] {
            first_change.get_or_insert(index);
        }
        bytes.extend(result);
        index += width;
    }
    Decoded { bytes, first_stray, first_non_ascii, first_change }
}

fn check_encode(kernel: impl Kernel, escaping: &Escaping, input: &[u8]) {
    let expected = naive_encode(escaping, input);
    assert_eq!(kernel.expanded_len(escaping, input), expected.len());
    #[cfg(feature = "alloc")]
    assert_eq!(kernel.expand_text(escaping, input), expected);
    for room in [0, expected.len().saturating_sub(1), expected.len(), expected.len() + 200] {
        let mut out = vec![0; room];
        assert_eq!(kernel.expand_into(escaping, input, &mut out), expected.len());
        assert!(room < expected.len() || out.starts_with(expected.as_bytes()), "{input:?}");
        let text = if room < expected.len() { Err(expected.len()) } else { Ok(&*expected) };
        let text = text.map_err(crate::Error::buffer_too_small);
        assert_eq!(super::expand_str(escaping, input, &mut vec![0xFF; room]), text);
        #[cfg(feature = "alloc")]
        {
            let mut out = String::with_capacity(2 + room);
            out.push('é');
            kernel.expand_append(escaping, input, &mut out);
            assert_eq!(out.strip_prefix('é'), Some(&*expected));
            assert!(room < expected.len() || out.capacity() == 2 + room);
        }
    }
}

fn check_decode(kernel: impl Kernel, input: &[u8]) {
    let sparing = Some(AsciiSet::of("+A"));
    for (plus, spared) in [(Plus::Literal, None), (Plus::Space, None), (Plus::Literal, sparing)] {
        let unescaping = &Unescaping { plus, spared };
        let expected = naive_decode(unescaping, input);
        let (bytes, text) = (&expected.bytes, core::str::from_utf8(&expected.bytes).ok());
        for (sought, offset) in expected.searches() {
            assert_eq!(kernel.find_in_encoded(unescaping, sought, input), offset, "{input:?}");
        }
        for room in [0, bytes.len().saturating_sub(1), bytes.len(), bytes.len() + 40] {
            let mut out = vec![0; room];
            expected.assert_is_told_by(kernel.compact_into(unescaping, input, &mut out));
            assert!(room < bytes.len() || out.starts_with(bytes), "{input:?}");
            out.fill(0xFF);
            let (result, compacted) = super::compact_str(unescaping, input, &mut out);
            assert_eq!(result, text.filter(|_| room >= bytes.len()), "{input:?}");
            expected.assert_is_told_by(compacted);
        }
        #[cfg(feature = "alloc")]
        {
            let (result, compacted) = kernel.compact_text(unescaping, input);
            assert_eq!(result.as_deref(), text.ok_or(bytes), "{input:?}");
            expected.assert_is_told_by(compacted);
            assert_eq!(kernel.compact_bytes(unescaping, input), (bytes.clone(), compacted));
        }
    }
}

fn check_utf8(kernel: impl Kernel, input: &[u8]) {
    assert_eq!(kernel.utf8(input).is_some(), core::str::from_utf8(input).is_ok(), "{input:X?}");
}

with_every_kernel! {
    fn scans_stop_at_the_first_match(kernel) {
        for len in 0..=LONGEST {
            let mut input = vec![b'a'; len];
            assert_eq!(kernel.span(&AsciiSet::ALL, &input), len);
            assert_eq!(kernel.span(&class::ALPHA, &input), len);
            assert_eq!(kernel.find(*b"%+", &input), len);
            for place in (0..len).rev() {
                input[place] = b"%+"[place % 2];
                assert_eq!(kernel.span(&class::ALPHA, &input), place);
                assert_eq!(kernel.find(*b"%+", &input), place);
            }
        }
    }

    fn blocks_classify_every_byte(kernel) {
        let mut random = Random(1);
        for len in (0..=LONGEST).chain(0..=LONGEST) {
            let set = random.set();
            let input: Vec<u8> = (0..len).map(|_| random.below(256) as u8).collect();
            let wanted = input.last().copied().unwrap_or(0);
            let block = kernel.block(&input);
            for lane in 0..32 {
                let byte = (lane < K::WIDTH).then(|| input.get(lane).copied().unwrap_or(0));
                let is_outside = byte.is_some_and(|byte| !set.contains(byte));
                assert_eq!(block.outside(&set) >> lane & 1 == 1, is_outside);
                assert_eq!(block.equal(wanted) >> lane & 1 == 1, byte == Some(wanted));
            }
        }
    }

    fn encoding_agrees_at_every_length(kernel) {
        let mut random = Random(2);
        let pieces = ["a", "Zz9", " ", "+", "%", "/", "\0", "é", "€", "😀"].map(str::as_bytes);
        for len in 0..=LONGEST {
            let noise: Vec<u8> = (0..len).map(|_| random.below(256) as u8).collect();
            let form = Escaping { keep: random.set().without(" "), plus: Plus::Space };
            let [some, none, all] = [random.set(), AsciiSet::EMPTY, AsciiSet::ALL];
            for escaping in [some, none, all].map(Escaping::outside).iter().chain([&form]) {
                check_encode(kernel, escaping, &noise);
                check_encode(kernel, escaping, &random.text(&pieces, len));
            }
        }
    }

    fn encoding_has_every_pattern_of_escapes(kernel) {
        let patterns = (0..256_u32).flat_map(|escapes| (0..8).map(move |bit| escapes >> bit & 1));
        let input: Vec<u8> = patterns.map(|bit| b"x\xA7"[bit as usize]).collect();
        check_encode(kernel, &Escaping::outside(class::ALPHA), &input);
    }

    fn decoding_agrees_at_every_length(kernel) {
        let mut random = Random(3);
        let pieces = [
            "a", "4", "+", "%20", "%2b", "%25", "%C3%A9", "%e2%82%ac", "%F0%9F%98%80", "\0", "é",
            "plain-words", "%FF", "%", "%g0", "%0G",
        ]
        .map(str::as_bytes);
        for len in 0..=LONGEST {
            for variety in [6, 9, 12, 12, 12, 13, 16] {
                check_decode(kernel, &random.text(&pieces[..variety], len));
            }
        }
    }

    fn escapes_decode_across_block_edges(kernel) {
        for piece in "%41 %F0%9F%98%80 %F0%9F%98 % %4 %4z %Cz %z4 %%41 € %25 %2B +".split(' ') {
            at_every_place(piece.as_bytes()).for_each(|input| check_decode(kernel, &input));
        }
    }

    fn only_hex_digits_make_an_escape(kernel) {
        for byte in 0..=255 {
            check_decode(kernel, &[b'%', byte, b'1']);
            check_decode(kernel, &[b'%', b'1', byte]);
        }
    }

    fn utf8_agrees_on_every_lead_byte(kernel) {
        let edges = [0x00, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xAF, 0xB0, 0xBF, 0xC2, 0xE1, 0xF1];
        for (lead, second) in (0..=255).flat_map(|lead| edges.map(|second| (lead, second))) {
            for len in 1..=5 {
                check_utf8(kernel, &[lead, second, 0x80, 0xBF, 0x80][..len]);
            }
        }
    }

    fn utf8_agrees_across_block_edges(kernel) {
        let good = ["é", "€", "😀", "\u{10FFFF}"].map(str::as_bytes);
        let bad: [&[u8]; 6] =
            [b"\xC3", b"\xE2\x82", b"\xF0\x9F\x98", b"\x80", b"\xED\xA0\x80", b"\xE0\x9F\x80"];
        for piece in good.iter().chain(&bad) {
            at_every_place(piece).for_each(|input| check_utf8(kernel, &input));
        }
        let mut random = Random(4);
        for len in 0..=LONGEST {
            check_utf8(kernel, &random.text(&good, len));
            check_utf8(kernel, &random.text(&[&good[..], &good, &good, &bad].concat(), len));
        }
    }
}

#[cfg(feature = "url")]
with_every_kernel! {
    fn searches_agree_from_every_start(kernel) {
        use super::Search;
        let (mut random, set) = (Random(7), class::ALPHA.with("/."));
        let pieces = ["abcdefghijklm", "nopqrstu", "/", "/", ".", "é"].map(str::as_bytes);
        for len in 0..=LONGEST {
            let input = random.text(&pieces, len);
            for start in 0..=len {
                let first = |stops: &dyn Fn(usize) -> bool| {
                    (start..len).find(|&at| stops(at)).unwrap_or(len)
                };
                let is_outside = |at: usize| !input[at].is_ascii();
                let is_pair = |at: usize| at > start && input[at - 1..=at] == *b"/.";
                assert_eq!(kernel.end_of_span(&set, &input, start), first(&is_outside));
                assert_eq!(
                    kernel.end_of_span_or_pair(&set, (b'/', *b".."), &input, start),
                    first(&|at| is_outside(at) || is_pair(at)),
                );
                let dot = start + kernel.find_in(&AsciiSet::of("."), &input[start..]);
                assert_eq!(dot, first(&|at| input[at] == b'.'));
            }
        }
    }
}
