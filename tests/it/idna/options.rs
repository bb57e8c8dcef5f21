//! UTS 46 with a choice of checks, and the text that goes with an error.

use std::borrow::Cow;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use urlcodec::ErrorKind::{self, *};
use urlcodec::class::AsciiSet;
use urlcodec::idna::{DnsLength, Hyphens, Options};
use urlcodec::punycode;

use crate::support::{Percent, check_with_floor};

fn fault(options: Options, domain: &str) -> Option<(ErrorKind, usize)> {
    options.to_ascii(domain).err().map(|error| (error.kind(), error.offset().unwrap()))
}

fn ace(label: &str) -> String {
    format!("xn--{}", punycode::encode(label).unwrap())
}

#[test]
fn lenient_options_pass_any_ascii_but_bad_punycode() {
    for domain in ["", "[::1]", "a b", "-a-..", "*.example"] {
        assert_eq!(Options::LENIENT.to_ascii(domain), Ok(Cow::Borrowed(domain)));
    }
    assert_eq!(fault(Options::LENIENT, "a.xn--a"), Some((DisallowedCharacter, 2)));
    assert_eq!(fault(Options::LENIENT, "a.XN--0"), Some((TruncatedPunycode, 2)));
}

#[test]
fn a_denied_character_fails_however_it_is_written() {
    let options = Options::LENIENT.deny(AsciiSet::of("*"));
    for label in ["*", "A*", "ü*", "＊", "u\u{308}＊", &ace("ü*")] {
        let domain = format!("a.{label}");
        assert_eq!(fault(options, &domain), Some((ForbiddenHostCharacter, 2)), "{label}");
        assert!(options.to_unicode(&domain).is_err(), "{label}");
        assert_eq!(fault(options.allow(AsciiSet::of("*")), &domain), None, "{label}");
    }
    assert_eq!(fault(Options::LENIENT.deny(AsciiSet::ALL), "Az-09.ü"), None);
    assert_eq!(fault(Options::LENIENT.deny(AsciiSet::ALL), "a_ü"), Some((NonStd3Character, 0)));
}

#[test]
fn each_rule_for_hyphens() {
    for (label, passes_ends, passes_all) in [
        ("a-b", true, true),
        ("a--b", true, true),
        ("ab--c", true, false),
        ("üü--c", true, false),
        (&ace("ab--ü"), true, false),
        ("-a", false, false),
        ("Ü-", false, false),
        (&ace("-ü"), false, false),
    ] {
        for (hyphens, passes) in [
            (Hyphens::Allow, true),
            (Hyphens::CheckEnds, passes_ends),
            (Hyphens::Check, passes_all),
        ] {
            let options = Options::LENIENT.hyphens(hyphens);
            assert_eq!(fault(options, label), (!passes).then_some((MisplacedHyphen, 0)), "{label}");
            assert_eq!(options.to_unicode(label).is_ok(), passes, "{label}");
        }
    }
}

#[test]
fn the_root_dot_does_not_count_towards_the_lengths() {
    let options = Options::LENIENT.dns_length(DnsLength::CheckAllowingRootDot);
    let longest = format!("{}ü", "a.".repeat(123));
    assert_eq!(options.to_ascii(&format!("{longest}。")).unwrap().len(), 254);
    assert_eq!(fault(options, &format!("a{longest}.")), Some((DomainTooLong, 247)));
    for (domain, offset) in [("", 0), (".", 0), ("a..", 2), ("a.\u{AD}.b", 2)] {
        assert_eq!(fault(options, domain), Some((EmptyLabel, offset)), "{domain}");
        assert!(options.to_unicode(domain).is_ok());
    }
}

#[test]
fn marks_stand_at_the_faults() {
    for (domain, expected) in [
        ("A_b.Ü\u{202E}.ü", "a?b.ü?.ü"),
        ("\u{301}a.a\u{200D}b", "?a.a?b"),
        ("-a-.ab--c.ab--", "?a?.ab??c.ab-?"),
        ("xn--0.xn--a_", "?n--0.?n--a?"),
        ("xn--.xn--abc-.xn--ñ", "xn-?.xn??abc?.xn???"),
        (&ace("u\u{308}b"), "?b"),
        (&ace("aＢＣ"), "a?c"),
        ("1a.aאb.א1٣.אa", "?a.a?b.א1?.א?"),
        (&format!("a.{}.ü", "ü".repeat(3000)), "a.?.ü"),
    ] {
        let marked = Options::STRICT.to_unicode_marked(domain);
        assert_eq!(marked.text.replace('\u{FFFD}', "?"), expected);
    }
}

#[test]
fn marking_agrees_with_stopping() {
    const PIECES: &[&str] = &[
        "a", "Z", "7", "-", "--", ".", "。", "_", " ", "xn--", "xn--tda", "XN--4DB", "ü", "ｘ",
        "א", "٣", "\u{301}", "\u{200C}", "\u{AD}", "\u{FFFD}", "\u{202E}",
    ];
    let domains = vec(select(PIECES), 0..7).prop_map(|pieces| pieces.concat());
    let options = select(&[Options::LENIENT, Options::URL, Options::STRICT][..]);
    check_with_floor(8000, Percent(25), (domains, options), |(domain, options)| {
        let marked = options.to_unicode_marked(&domain);
        assert_eq!(marked.text.contains('\u{FFFD}'), marked.error.is_some());
        assert_eq!(matches!(marked.text, Cow::Borrowed(_)), marked.text == domain);
        assert_eq!(marked.error.map_or(Ok(marked.text), Err), options.to_unicode(&domain));
        marked.error.is_none()
    });
}
