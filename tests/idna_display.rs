//! The display policy, rule by rule.

#![cfg(feature = "idna")]

use urlcodec::ErrorKind;
use urlcodec::idna::{Reason, display_refusals, to_ascii, to_display};

#[track_caller]
fn assert_shown(domain: &str) {
    assert_eq!(display_refusals(domain), []);
    assert_eq!(to_display(domain), domain);
    assert_eq!(to_display(&to_ascii(domain).unwrap()), domain);
}

/// The first label is refused, and the others are ASCII.
#[track_caller]
fn assert_refused(domain: &str, reason: Reason) {
    let ascii = to_ascii(domain).unwrap();
    for form in [domain, &ascii] {
        assert_eq!(to_display(form), ascii);
        let refusals: Vec<_> =
            display_refusals(form).iter().map(|r| (r.offset(), r.reason())).collect();
        assert_eq!(refusals, [(0, reason)], "{domain}");
    }
}

#[test]
fn ordinary_names_are_shown() {
    for domain in [
        "münchen.de",
        "faß.de",
        "việt-nam.vn",
        "москва24.com",
        "ελλάδα.gr",
        "שלום.com",
        "مثال.com",
        "हिन्दी.com",
        "ธุรกิจ.com",
        "_dmarc.bücher.example.",
    ] {
        assert_shown(domain);
    }
}

#[test]
fn restricted_characters_are_refused() {
    for (domain, character) in [
        ("i❤u.example", '❤'),
        ("ɡoogle.com", 'ɡ'),
        ("example⁄login.com", '⁄'),
        ("my\u{2010}bank.com", '\u{2010}'),
        ("نامه\u{200C}ای.com", '\u{200C}'),
    ] {
        assert_refused(domain, Reason::RestrictedCharacter(character));
    }
}

#[test]
fn scripts_mix_only_as_east_asian_text_does() {
    for domain in ["abc日本のテスト.jp", "abc한국語.kr", "abc中文.cn", "ユーザー.jp"]
    {
        assert_shown(domain);
    }
    for domain in
        ["eb\u{430}y.com", "g\u{3BF}ogle.com", "жλ.com", "한の.com", "abcไทย.com", "aー한.com"]
    {
        assert_refused(domain, Reason::MixedScripts);
    }
}

#[test]
fn digits_come_from_one_system() {
    assert_shown("ไทย๑๒.com");
    assert_shown("ไทย12.com");
    assert_refused("ไทย๑2.com", Reason::MixedDigits);
    assert_refused("ب۱2.com", Reason::MixedDigits);
}

#[test]
fn no_letter_carries_a_mark_twice() {
    assert_shown("éé.com");
    assert_refused("x\u{301}\u{301}.com", Reason::RepeatedMark('\u{301}'));
    assert_refused("café\u{301}.com", Reason::RepeatedMark('\u{301}'));
    assert_refused("x\u{301}\u{300}\u{301}.com", Reason::RepeatedMark('\u{301}'));
    assert_refused("ก\u{E34}\u{E34}.com", Reason::RepeatedMark('\u{E34}'));
}

#[test]
fn imitations_of_latin_need_a_top_level_domain_in_their_script() {
    // The first labels are Cyrillic, Greek and Armenian.
    for domain in ["ѕсоре.com", "ѕсоре-24.com", "ѕсорё.com.", "ѕсоре.123", "ορο.com", "օս.com"]
    {
        assert_refused(domain, Reason::ImitatesLatin);
    }
    assert_refused("g〇〇gle.com", Reason::ImitatesLatin);
    for domain in ["ѕсоре.рф", "ѕсоре.рф.", "ορο.ελ", "рус"] {
        assert_shown(domain);
    }
    assert_eq!(to_display("ѕсоре.ελ"), format!("{}.ελ", to_ascii("ѕсоре").unwrap()));
}

#[test]
fn each_label_is_judged_alone() {
    let domain = "eb\u{430}y.MÜNCHEN。☕.de";
    assert_eq!(to_display(domain), "xn--eby-7cd.münchen.xn--53h.de");
    let messages: Vec<_> = display_refusals(domain).iter().map(ToString::to_string).collect();
    assert_eq!(
        messages,
        [
            "mixed scripts in the label at byte 0",
            "restricted character (U+2615) in the label at byte 17"
        ]
    );
}

#[test]
fn an_invalid_domain_is_shown_in_visible_ascii() {
    for (domain, shown, kind, offset) in [
        ("münchen.XN--A", "xn--mnchen-3ya.xn--a", ErrorKind::DisallowedCharacter, 9),
        ("a\u{202E}b.com", "xn--ab-g4t.com", ErrorKind::DisallowedCharacter, 0),
        ("bank.com／.example", "bank.xn--com-016s.example", ErrorKind::ForbiddenHostCharacter, 5),
        ("1a.שלום", "1a.xn--9dbne9b", ErrorKind::BidiRule, 0),
        ("a\x1B[0m\n", "a%1B[0m%0A", ErrorKind::ForbiddenHostCharacter, 0),
        ("[::1]", "[::1]", ErrorKind::ForbiddenHostCharacter, 0),
        ("", "", ErrorKind::EmptyLabel, 0),
    ] {
        assert_eq!(to_display(domain), shown);
        let [refusal] = display_refusals(domain)[..] else { panic!("{domain:?}") };
        assert!(matches!(refusal.reason(), Reason::Invalid(error) if error.kind() == kind));
        assert_eq!(refusal.offset(), offset);
    }
}

/// The documentation gives these as examples.
#[test]
fn some_imitations_pass() {
    for domain in ["paypa1.com", "exämple.com", "ロ.jp", "bank.com.example.net", "ѕсорж.com"]
    {
        assert_shown(domain);
    }
}
