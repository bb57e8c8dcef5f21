//! What cannot be seen from outside: normalisation alone, and the shortcuts against the plain path.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Options;
use super::unicode::{mapping, nfc};
use super::uts46::bidi::Direction;
use super::uts46::label::DOTS;
use super::uts46::validity::{Checker, OnFault};
use super::uts46::{convert, fast, label, process};
use crate::Error;

/// What the Bidi rule makes of a label: whether it is right-to-left, and whether it obeys.
fn bidi_outcome(mut checker: Checker<'_>) -> (bool, bool) {
    let is_right_to_left = checker.is_bidi;
    checker.is_bidi = true;
    (is_right_to_left, checker.end_domain().is_ok())
}

/// The first label of `text` by the steps of the standard, with no shortcut.
fn by_the_steps(text: &str, options: &Options) -> Result<(Vec<char>, (bool, bool)), Error> {
    let mut checker = Checker::new(options, OnFault::Stop);
    let source = text.split(DOTS).next().unwrap();
    let mut mapped = Vec::new();
    let is_whole = mapping::map_at_most(source, usize::MAX, &mut mapped);
    let label = process::unicode_label(&mut mapped, is_whole, &mut checker)?.to_vec();
    Ok((label, bidi_outcome(checker)))
}

/// Whether the shortcut for Unicode took the first label of `text`.
#[track_caller]
fn shortcuts_agree(text: &str, options: &Options) -> bool {
    let source = text.split(DOTS).next().unwrap();
    let written: Vec<char> = source.chars().collect();
    let expected = by_the_steps(text, options);
    let assert_valid = |label: &[char], direction: Direction| {
        let bidi = (direction.is_right_to_left(), direction.obeys_rule());
        assert_eq!(Ok((label.to_vec(), bidi)), expected, "{text:?}");
    };

    if let Some(case) = fast::plain_domain(source, options) {
        let lower_case: Vec<char> = case.lower(source).chars().collect();
        assert_valid(&lower_case, Direction::of_ascii(source.as_bytes()));
    }
    if let Ok(label) = fast::plain_label(text, options) {
        assert_eq!(label, source.as_bytes());
        assert_valid(&written, Direction::of_printable_ascii(label));
    }
    if let Some(direction) = fast::direction_if_valid(&written, options) {
        assert_valid(&written, direction);
    }
    if source.is_ascii() {
        if label::strip_ace_prefix(source.as_bytes()).is_none() {
            let mut checker = Checker::new(options, OnFault::Stop);
            let outcome = checker.check_ascii(source.as_bytes()).map(|()| bidi_outcome(checker));
            assert_eq!(outcome, expected.map(|(_, bidi)| bidi), "{text:?}");
        }
        return false;
    }

    let mut room = ['\0'; fast::SHORT];
    let Some(read) = fast::unicode_label(text, options, &mut room) else { return false };
    let label = &mut room[..read.length];
    assert_eq!((read.source_length, read.had_capitals), (source.len(), *label != written));
    match read.direction_if_valid {
        Some(direction) => assert_valid(label, direction),
        None => {
            let mut checker = Checker::new(options, OnFault::Stop);
            let outcome = checker.check(label).map(|()| (label.to_vec(), bidi_outcome(checker)));
            assert_eq!(outcome, expected, "{text:?}");
        }
    }
    read.direction_if_valid.is_some()
}

#[test]
fn shortcuts_agree_on_every_code_point() {
    // The other planes have only disallowed and ignored characters.
    let taken = ('\0'..'\u{40000}').chain('\u{E0000}'..'\u{E0200}').filter(|character| {
        shortcuts_agree(&format!("{character}"), &Options::URL)
            | shortcuts_agree(&format!("a{character}b"), &Options::LENIENT)
    });
    assert!(taken.count() > 150_000, "the shortcut serves nearly all valid characters");
}

#[test]
fn shortcuts_agree_on_every_short_mixture() {
    // One of each bidi class, role and status, marks of several classes, and pairs that compose.
    let pieces = [
        "", "a", "A", "1", "-", "_", " ", ".", "。", "xn--", "ü", "Ü", "א", "ب", "٣", "\u{301}",
        "\u{316}", "\u{5B0}", "\u{94D}", "\u{200D}", "\u{AD}", "ᄀ", "ᅡ",
    ];
    let mut taken = 0;
    for a in pieces {
        for b in pieces {
            for c in pieces {
                for around in [["", ""], ["ب", ""], ["", "-a"], ["é", "z.de"]] {
                    let domain = [around[0], a, b, c, around[1]].concat();
                    for options in [Options::LENIENT, Options::STRICT] {
                        taken += usize::from(shortcuts_agree(&domain, &options));
                    }
                }
            }
        }
    }
    assert!(taken > 5000);
}

#[test]
fn the_shortcut_for_a_whole_ascii_domain_agrees() {
    let pieces = ["", "a", "A", "-", ".", "_", " ", "xn--", "XN-", "tda", &"b".repeat(31)];
    let mut domains = vec![String::new()];
    for _ in 0..4 {
        let longer = domains.iter().flat_map(|start| pieces.map(|piece| format!("{start}{piece}")));
        domains = longer.collect();
    }
    for domain in &domains {
        for options in [Options::LENIENT, Options::URL, Options::STRICT] {
            assert_eq!(options.to_ascii(domain), convert::to_ascii(domain, &options));
            assert_eq!(options.to_unicode(domain), convert::to_unicode(domain, &options));
        }
    }
}

#[test]
fn the_shortcut_ends_where_its_room_does() {
    for length in 60..70 {
        assert_eq!(shortcuts_agree(&"ü".repeat(length), &Options::URL), length <= fast::SHORT);
    }
}

fn normalized(text: &[char]) -> Vec<char> {
    let mut normalized = text.to_vec();
    nfc::normalize(&mut normalized);
    assert_eq!(nfc::is_normalized(text), normalized == text);
    normalized
}

/// What lets a long label be refused before it is normalised.
#[test]
fn normalizing_shortens_within_bounds_and_makes_no_ascii() {
    let mut mapped = Vec::new();
    for character in '\0'..=char::MAX {
        assert!(nfc::decompose(&[character]).len() <= nfc::MOST_PARTS, "{character:?}");
        mapped.clear();
        mapping::map(character, &mut mapped);
        let was_ascii = label::is_ascii(&mapped);
        nfc::normalize(&mut mapped);
        assert_eq!(label::is_ascii(&mapped), was_ascii, "{character:?}");
    }
}

#[test]
fn no_character_with_a_decomposition_is_passed_over() {
    for entry in super::unicode::tables::normalization::DECOMPOSITIONS {
        let character = char::from_u32((entry >> 40) as u32).unwrap();
        assert_ne!(nfc::decompose(&[character]), [character]);
    }
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn every_row_of_normalization_test() {
    let folder = std::env::var("URLCODEC_DATA").expect("URLCODEC_DATA names the data folder");
    let file =
        std::fs::read_to_string(format!("{folder}/unicode-18.0/NormalizationTest.txt")).unwrap();
    let character = |hex| char::from_u32(u32::from_str_radix(hex, 16).unwrap()).unwrap();

    let (mut rows, mut listed) = (0, BTreeSet::new());
    for line in file.lines().filter(|line| !line.starts_with(['#', '@'])) {
        let columns: Vec<Vec<char>> = line
            .split(';')
            .take(5)
            .map(|field| field.split(' ').map(character).collect())
            .collect();
        // The columns are the source, NFC, NFD, NFKC and NFKD.
        for (column, expected) in columns.iter().zip([1, 1, 1, 3, 3]) {
            assert_eq!(normalized(column), columns[expected], "{line}");
        }
        if let [only] = columns[0][..] {
            listed.insert(only);
        }
        rows += 1;
    }
    for unlisted in ('\0'..=char::MAX).filter(|character| !listed.contains(character)) {
        assert_eq!(normalized(&[unlisted]), vec![unlisted]);
    }
    std::println!("NormalizationTest.txt: {rows} rows pass");
    assert!(rows > 20_000);
}
