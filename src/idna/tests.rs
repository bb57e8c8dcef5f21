//! What cannot be seen from outside: normalisation alone, and the shortcuts against the plain path.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::validity::Rules;
use super::{fast, mapping, nfc, process};

/// Whether the shortcut to ASCII took `domain`.
#[track_caller]
fn shortcuts_agree(domain: &str) -> bool {
    if fast::is_plain(domain) {
        assert_eq!(process::to_unicode(domain).as_deref(), Ok(domain));
    }
    if fast::is_plain_and_strict(domain) {
        assert_eq!(process::to_ascii(domain, Rules::Strict).as_deref(), Ok(domain));
    }
    let Some(ascii) = fast::to_ascii(domain) else { return false };
    assert_eq!(process::to_ascii(domain, Rules::Host), Ok(ascii), "{domain:?}");
    true
}

#[test]
fn shortcuts_agree_on_every_code_point() {
    let mut domain = String::new();
    let taken = ('\0'..=char::MAX).filter(|&character| {
        domain.clear();
        domain.push(character);
        let alone = shortcuts_agree(&domain);
        domain.insert(0, 'a');
        alone | shortcuts_agree(&domain)
    });
    assert!(taken.count() > 150_000, "the shortcut serves nearly all valid characters");
}

#[test]
fn shortcuts_agree_on_every_short_mixture() {
    // One of each bidi class, role and status, marks of several classes, and pairs that compose.
    let pieces = [
        "", "a", "A", "1", "-", "_", "/", ".", "。", "xn--", "ü", "Ü", "א", "ب", "٣", "\u{301}",
        "\u{316}", "\u{5B0}", "\u{94D}", "\u{200D}", "\u{AD}", "ᄀ", "ᅡ",
    ];
    let mut taken = 0;
    for a in pieces {
        for b in pieces {
            for c in pieces {
                for around in [["", ""], ["ب", ""], ["", ".א"], ["é", "z.de"]] {
                    let domain = [around[0], a, b, c, around[1]].concat();
                    taken += usize::from(shortcuts_agree(&domain));
                }
            }
        }
    }
    assert!(taken > 5000);
}

#[test]
fn shortcuts_agree_around_the_lengths_of_dns() {
    for length in 60..70 {
        for letter in ["a", "ü"] {
            shortcuts_agree(&letter.repeat(length));
        }
        shortcuts_agree(&format!("{}{}", "a.".repeat(95), "a".repeat(length)));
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
        let was_ascii = process::is_ascii(&mapped);
        nfc::normalize(&mut mapped);
        assert_eq!(process::is_ascii(&mapped), was_ascii, "{character:?}");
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
