//! Domains: right values, errors, limits and laws.

use std::borrow::Cow;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use urlcodec::idna::{
    display_refusals, same_domain, to_ascii, to_ascii_strict, to_display, to_unicode,
    to_unicode_lossy,
};
use urlcodec::punycode::{self, MAX_CODE_POINTS};
use urlcodec::{Error, ErrorKind};

use crate::support::{Percent, allocations, check_with_floor};

#[track_caller]
fn fault(result: Result<Cow<'_, str>, Error>) -> (ErrorKind, usize) {
    let error = result.unwrap_err();
    (error.kind(), error.offset().unwrap())
}

fn ace(label: &str) -> String {
    format!("xn--{}", punycode::encode(label).unwrap())
}

#[test]
fn right_values() {
    for (domain, ascii, unicode) in [
        ("münchen.de", "xn--mnchen-3ya.de", "münchen.de"),
        ("MÜNCHEN。de", "xn--mnchen-3ya.de", "münchen.de"),
        ("mu\u{308}n\u{AD}chen．ｄｅ", "xn--mnchen-3ya.de", "münchen.de"),
        ("XN--MNCHEN-3YA.DE", "xn--mnchen-3ya.de", "münchen.de"),
        ("bücher.example", "xn--bcher-kva.example", "bücher.example"),
        ("日本.jp", "xn--wgv71a.jp", "日本.jp"),
        ("faß.de", "xn--fa-hia.de", "faß.de"),
        ("FAẞ.de", "xn--fa-hia.de", "faß.de"),
        ("Gruß.example", "xn--gru-7ka.example", "gruß.example"),
        ("☕.example", "xn--53h.example", "☕.example"),
        ("\u{1112}\u{1161}\u{11AB}국", "xn--3e0b707e", "한국"),
        ("\u{A7DD}.com", "xn--noa.com", "\u{277}.com"),
        ("™.example", "tm.example", "tm.example"),
    ] {
        assert_eq!(to_ascii(domain).unwrap(), ascii);
        assert_eq!(to_ascii_strict(domain).unwrap(), ascii);
        assert_eq!(to_unicode(domain).unwrap(), unicode);
        assert_eq!(to_unicode_lossy(ascii), unicode);
    }
}

#[test]
fn an_ascii_domain_is_only_lower_cased() {
    for (domain, ascii) in
        [("XN--0.example", "xn--0.example"), ("xn--", "xn--"), ("1.2.3", "1.2.3")]
    {
        assert_eq!(to_ascii(domain).unwrap(), ascii);
    }
    assert_eq!(fault(to_ascii("xn--a.ß")), (ErrorKind::DisallowedCharacter, 0));
}

#[test]
fn errors_name_the_rule_and_the_label() {
    for (label, kind) in [
        ("a\u{FFFD}", ErrorKind::DisallowedCharacter),
        ("a\u{202E}b", ErrorKind::DisallowedCharacter),
        ("xn--8i7caa", ErrorKind::DisallowedCharacter),
        ("\u{301}a", ErrorKind::LeadingCombiningMark),
        ("a\u{200D}b", ErrorKind::JoinerRule),
        ("a\u{200C}b", ErrorKind::JoinerRule),
        ("aא", ErrorKind::BidiRule),
        ("ب1٣", ErrorKind::BidiRule),
        ("xn--ñ", ErrorKind::InvalidAceLabel),
        ("xn--", ErrorKind::InvalidAceLabel),
        ("xn--abc-", ErrorKind::InvalidAceLabel),
        (&ace("xn--ñ"), ErrorKind::InvalidAceLabel),
        (&ace("u\u{308}"), ErrorKind::NotNormalized),
        ("xn--0", ErrorKind::TruncatedPunycode),
        ("xn--a_", ErrorKind::InvalidPunycodeDigit),
    ] {
        // The offset counts the input as written, which is longer than what it maps to.
        let domain = format!("Ｗ\u{AD}ü。{label}.example");
        for convert in [to_ascii, to_ascii_strict, to_unicode] {
            assert_eq!(fault(convert(&domain)), (kind, 10), "{domain}");
        }
        assert_eq!(to_unicode_lossy(&domain), domain);
    }
    assert_eq!(
        to_ascii("www.a b/c.de").unwrap_err().to_string(),
        "character forbidden in a host (U+0020) in the label at byte 4"
    );
}

#[test]
fn one_right_to_left_label_binds_the_others() {
    assert!(to_ascii("1a.ü").is_ok());
    assert!(to_ascii("a1..א.").is_ok());
    assert_eq!(fault(to_ascii("a.1a.א")), (ErrorKind::BidiRule, 2));
    assert_eq!(fault(to_ascii("א.a-")), (ErrorKind::BidiRule, 3));
}

#[test]
fn joiners_pass_where_scripts_need_them() {
    assert!(to_ascii_strict("نامه\u{200C}ای.example").is_ok());
    assert!(to_ascii_strict("ශ්\u{200D}රී.example").is_ok());
}

#[test]
fn forbidden_characters_fail_however_they_are_written() {
    assert_eq!(fault(to_ascii("a b/c.de")), (ErrorKind::ForbiddenHostCharacter, 0));
    for c in '\0'..='\x7F' {
        let forbidden = c.is_ascii_control() || " #%/:<>?@[\\]^|".contains(c);
        for domain in [format!("a.b{c}"), format!("a.b{c}.ü"), format!("a.ü{c}")] {
            let expected = forbidden.then_some((ErrorKind::ForbiddenHostCharacter, Some(2)));
            assert_eq!(to_ascii(&domain).err().map(|e| (e.kind(), e.offset())), expected);
        }
    }
    for domain in ["a／b", "℀", "a\u{A0}b", &format!("{}.ü", ace("ü/"))] {
        assert_eq!(fault(to_ascii(domain)), (ErrorKind::ForbiddenHostCharacter, 0), "{domain}");
    }
    assert_eq!(to_ascii("<\u{338}").unwrap(), ace("≮"), "composition comes before the check");
}

#[test]
fn an_empty_result_is_no_host() {
    for domain in ["", "\u{AD}"] {
        assert_eq!(fault(to_ascii(domain)), (ErrorKind::EmptyLabel, 0));
        assert_eq!(fault(to_ascii_strict(domain)), (ErrorKind::EmptyLabel, 0));
        assert_eq!(to_unicode(domain).unwrap(), "");
        for convert in [to_ascii, to_ascii_strict] {
            assert_eq!(convert(domain).unwrap_err().to_string(), "the domain is empty");
        }
    }
}

#[test]
fn strict_rules_refuse_what_browsers_take() {
    assert_eq!(to_ascii("n7---edge.bücher.example").unwrap(), "n7---edge.xn--bcher-kva.example");
    let longest = format!("{}a", "a.".repeat(126));
    for (domain, kind, offset) in [
        ("n7---edge.bücher.example", ErrorKind::MisplacedHyphen, 0),
        ("a.-b", ErrorKind::MisplacedHyphen, 2),
        ("a.ü-", ErrorKind::MisplacedHyphen, 2),
        ("a.b_c", ErrorKind::NonStd3Character, 2),
        ("a..b", ErrorKind::EmptyLabel, 2),
        ("a.b.", ErrorKind::EmptyLabel, 4),
        (&format!("a.{}", "b".repeat(64)), ErrorKind::LabelTooLong, 2),
        (&format!("a.{}ü", "b".repeat(56)), ErrorKind::LabelTooLong, 2),
        (&format!("{longest}a"), ErrorKind::DomainTooLong, 252),
    ] {
        assert!(to_ascii(domain).is_ok(), "{domain}");
        assert_eq!(fault(to_ascii_strict(domain)), (kind, offset), "{domain}");
    }
    assert_eq!(to_ascii_strict(&longest).unwrap(), longest);
    assert_eq!(to_ascii_strict(&format!("{}ü", "b".repeat(55))).unwrap().len(), 63);
}

#[test]
fn a_label_that_maps_to_ascii_is_not_encoded() {
    for domain in ["Ⓐ.de", "ⓐ.de", "Ａ.de", "ª.de", "𝐀.de", "a\u{AD}.de", "a．de"] {
        assert_eq!(to_ascii(domain).unwrap(), "a.de");
        assert_eq!(to_ascii_strict(domain).unwrap(), "a.de");
        assert_eq!(to_unicode(domain).unwrap(), "a.de");
        assert_eq!(to_display(domain), "a.de");
    }
    assert_eq!(fault(to_ascii("ü.a／b")), (ErrorKind::ForbiddenHostCharacter, 3));
}

/// What docs/domains.md says that IDNA2008 would refuse.
#[test]
fn the_strict_form_is_uts_46_and_not_idna2008() {
    assert_eq!(to_ascii_strict("☕.example").unwrap(), "xn--53h.example");
    assert_eq!(to_ascii_strict("a·b.example").unwrap(), "xn--ab-0ea.example");
}

#[test]
fn domains_compare_by_their_ascii_form() {
    assert_eq!(same_domain("MU\u{308}NCHEN。de", "xn--mnchen-3ya.DE"), Ok(true));
    assert_eq!(same_domain("eb\u{430}y.com", "ebay.com"), Ok(false));
    assert_eq!(same_domain("example.com.", "example.com"), Ok(false));
    assert!(same_domain("a b", "a b").is_err());
}

#[test]
fn a_lower_case_host_needs_no_heap() {
    let host = "static-1.cdn.a-rather-long-name-for-a-host.example.com";
    let count = allocations::count(|| {
        assert_eq!(to_ascii(host).unwrap(), host);
        assert_eq!(to_ascii("xn--mnchen-3ya.de").unwrap(), "xn--mnchen-3ya.de");
        assert_eq!(to_ascii_strict(host).unwrap(), host);
        assert_eq!(to_unicode(host).unwrap(), host);
        assert_eq!(to_display(host), host);
    });
    assert_eq!(count, 0);
}

#[test]
fn what_does_not_change_is_borrowed() {
    assert!(matches!(to_ascii_strict("xn--mnchen-3ya.de"), Ok(Cow::Borrowed(_))));
    assert!(matches!(to_unicode("münchen.de"), Ok(Cow::Borrowed(_))));
    assert!(matches!(to_display("münchen.de"), Cow::Borrowed(_)));
}

#[test]
fn a_result_does_not_keep_the_room_of_a_long_input() {
    let domain = format!("{}ü", "\u{AD}".repeat(1000));
    for result in [to_ascii(&domain).unwrap(), to_unicode(&domain).unwrap(), to_display(&domain)] {
        assert!(result.into_owned().capacity() <= 256);
    }
}

#[test]
fn the_limit_never_refuses_our_own_output() {
    // Each of these takes several bytes of Punycode, and the last is counted after composition.
    let distinct: String = ('一'..).step_by(7).take(MAX_CODE_POINTS).collect();
    for longest in [distinct, "e\u{323}\u{302}".repeat(MAX_CODE_POINTS)] {
        let ascii = to_ascii(&longest).unwrap();
        let unicode = to_unicode(&ascii).unwrap();
        assert_eq!(to_ascii(&unicode).unwrap(), ascii);
        assert_eq!(to_ascii(&format!("ü.{ascii}")).unwrap(), format!("xn--tda.{ascii}"));

        for too_long in [format!("ü.{longest}a"), format!("ü.{ascii}a")] {
            assert_eq!(fault(to_ascii(&too_long)), (ErrorKind::TooLong, 3));
            assert_eq!(fault(to_unicode(&too_long)), (ErrorKind::TooLong, 3));
            assert!(to_display(&too_long).is_ascii());
        }
    }
}

#[test]
fn long_inputs_finish() {
    let marks = format!("a{}", "\u{301}\u{316}".repeat(50_000));
    assert_eq!(fault(to_ascii(&marks)), (ErrorKind::TooLong, 0));
    assert_eq!(to_ascii(&"ü。".repeat(50_000)).unwrap(), "xn--tda.".repeat(50_000));
    assert_eq!(to_display(&"xn--tda.".repeat(20_000)), "ü.".repeat(20_000));
    assert_eq!(to_ascii(&"ａ".repeat(50_000)).unwrap(), "a".repeat(50_000));
}

#[test]
fn a_hopeless_label_is_refused_before_it_grows() {
    // The ligature maps to 18 characters.
    for piece in ["\u{FDFA}", "ü", "\u{301}\u{316}"] {
        let domain = format!("a.{}", piece.repeat(500_000));
        let largest = allocations::largest(|| {
            assert_eq!(fault(to_ascii(&domain)), (ErrorKind::TooLong, 2));
            assert_eq!(fault(to_unicode(&domain)), (ErrorKind::TooLong, 2));
        });
        assert!(largest < 2 * domain.len(), "{largest} bytes for {piece}");
    }
    for domain in [format!("{}ü", "a".repeat(20_000)), format!("ü{}", "a".repeat(20_000))] {
        assert_eq!(fault(to_ascii(&domain)), (ErrorKind::TooLong, 0));
    }
}

#[test]
fn displaying_keeps_no_record_for_each_label() {
    let domain = format!("ü{}", ".".repeat(100_000));
    let largest = allocations::largest(|| assert_eq!(to_display(&domain), domain));
    assert!(largest <= size_of::<char>() * domain.len(), "{largest} bytes");
}

#[test]
fn marks_are_put_in_canonical_order() {
    let mixed = format!("x{}", "\u{301}\u{316}\u{300}\u{317}".repeat(100));
    let sorted = format!("x{}{}", "\u{316}\u{317}".repeat(100), "\u{301}\u{300}".repeat(100));
    assert_eq!(to_unicode(&mixed).unwrap(), sorted);
}

fn domains() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "a", "Z", "7", "-", ".", ".", "。", "_", "xn--", "xn--tda", "ü", "ẞ", "ς", "а", "日", "カ",
        "ｶﾞ", "א", "ب", "٣", "\u{301}", "\u{323}", "क्", "\u{200C}", "\u{AD}", "ﬁ", "ᄀ", "ᅡ",
    ];
    let piece = prop_oneof![
        12 => select(PIECES).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    vec(piece, 0..7).prop_map(|pieces| pieces.concat())
}

#[test]
fn a_strict_result_survives_its_unicode_form() {
    check_with_floor(4000, Percent(15), domains(), |domain| {
        let Ok(ascii) = to_ascii_strict(&domain) else { return false };
        assert_eq!(to_ascii_strict(&to_unicode(&ascii).unwrap()).unwrap(), ascii);
        assert_eq!(to_ascii(&domain).unwrap(), ascii);
        true
    });
}

#[test]
fn every_form_of_a_host_leads_back_to_it() {
    check_with_floor(4000, Percent(30), domains(), |domain| match to_ascii(&domain) {
        Ok(ascii) => {
            for form in [ascii.clone(), to_unicode_lossy(&ascii), to_display(&domain)] {
                assert_eq!(to_ascii(&form).unwrap(), ascii);
            }
            assert_eq!(to_display(&ascii), to_display(&domain));
            true
        }
        Err(error) => {
            let before = &domain[..error.offset().unwrap()];
            assert!(before.is_empty() || before.ends_with(['.', '。', '．', '｡']));
            assert!(to_display(&domain).bytes().all(|byte| matches!(byte, b' '..=b'~')));
            assert_eq!(display_refusals(&domain).len(), 1);
            false
        }
    });
}
