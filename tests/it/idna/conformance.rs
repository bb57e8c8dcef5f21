//! Unicode's and the web platform's vectors, and real names. `NormalizationTest.txt` is run by the
//! library's own tests, since normalisation is private.

use std::ops::RangeInclusive;

use urlcodec::idna::{self, Options, Reason};

use crate::support::data;

/// Resolves `\uXXXX` and `\x{X}`. A lone surrogate, which a Rust string cannot hold, gives `None`.
fn unescape(field: &str) -> Option<String> {
    let mut pieces = field.trim_matches('"').split('\\');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (hex, rest) = match piece.strip_prefix("x{") {
            Some(braced) => braced.split_once('}').unwrap(),
            None => piece.strip_prefix('u').unwrap().split_at(4),
        };
        text.push(char::from_u32(u32::from_str_radix(hex, 16).unwrap())?);
        text += rest;
    }
    Some(text)
}

fn codes(status: &str) -> impl Iterator<Item = &str> {
    status.split(['[', ']', ',', ' ']).filter(|code| !code.is_empty())
}

/// The status codes that an error may stand for.
fn codes_of(kind: urlcodec::ErrorKind) -> &'static [&'static str] {
    use urlcodec::ErrorKind::*;
    match kind {
        NotNormalized => &["V1"],
        MisplacedHyphen => &["V2", "V3"],
        LeadingCombiningMark => &["V6"],
        DisallowedCharacter => &["V7"],
        NonStd3Character => &["U1"],
        JoinerRule => &["C1", "C2"],
        BidiRule => &["B1", "B2", "B3", "B4", "B5", "B6"],
        DomainTooLong => &["A4_1"],
        EmptyLabel | LabelTooLong => &["A4_2"],
        InvalidAceLabel => &["P4", "V4"],
        _ => &["P4"],
    }
}

/// A success must be the expected text, and a failure must name one of the rules that are broken.
#[track_caller]
fn assert_outcome(
    outcome: Result<std::borrow::Cow<'_, str>, urlcodec::Error>,
    expected: &str,
    broken: Vec<&str>,
    line: &str,
) {
    match outcome {
        Ok(text) => assert_eq!((Some(text.into()), broken), (unescape(expected), vec![]), "{line}"),
        Err(error) => {
            let named = codes_of(error.kind());
            assert!(broken.iter().any(|code| named.contains(code)), "{error}: {line}");
        }
    }
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn every_row_of_idna_test_v2() {
    // `to_unicode` has CheckHyphens and UseSTD3ASCIIRules off and allows empty labels, as the URL
    // Standard asks; the file's header says to disregard the codes of checks that are off.
    const NOT_ASKED_OF_TO_UNICODE: [&str; 4] = ["V2", "V3", "U1", "X4_2"];

    let file = data("unicode-18.0/IdnaTestV2.txt");
    let (major, minor, update) = idna::UNICODE_VERSION;
    assert!(file.contains(&format!("# Version: {major}.{minor}.{update}")));

    let (mut passed, mut unrepresentable) = (0, 0);
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let fields: Vec<_> = line.split(';').map(|field| field.trim_matches([' ', '\t'])).collect();
        let or = |index: usize, blank| if fields[index].is_empty() { blank } else { fields[index] };
        let Some(source) = unescape(fields[0]) else {
            unrepresentable += 1;
            continue;
        };
        let (unicode, unicode_status) = (or(1, fields[0]), fields[2]);
        let (ascii, ascii_status) = (or(3, unicode), or(4, unicode_status));

        assert_outcome(idna::to_ascii_strict(&source), ascii, codes(ascii_status).collect(), line);
        let broken = codes(unicode_status).filter(|code| !NOT_ASKED_OF_TO_UNICODE.contains(code));
        assert_outcome(idna::to_unicode(&source), unicode, broken.collect(), line);

        // With every check on, only the code for an empty label is not `ToUnicode`'s own.
        let broken: Vec<_> = codes(unicode_status).filter(|&code| code != "X4_2").collect();
        let marked = Options::STRICT.to_unicode_marked(&source);
        assert_eq!(marked.text.contains('\u{FFFD}'), !broken.is_empty(), "{line}");
        assert_outcome(marked.error.map_or(Ok(marked.text), Err), unicode, broken.clone(), line);
        assert_outcome(Options::STRICT.to_unicode(&source), unicode, broken, line);
        passed += 1;
    }
    println!("IdnaTestV2.txt: {passed} rows pass; {unrepresentable} hold a lone surrogate");
    assert!(passed > 6000);
}

/// The code points that Unicode assigned after the version that the web-platform-tests follow.
/// The comment on each row of the mapping table starts with the version that added the row.
fn newly_assigned() -> Vec<RangeInclusive<u32>> {
    const VERSION_OF_THE_TESTS: f32 = 17.0;

    let hex = |code| u32::from_str_radix(code, 16).unwrap();
    let file = data("unicode-18.0/IdnaMappingTable.txt");
    let rows = file.lines().filter_map(|line| {
        let (fields, comment) = line.split_once('#')?;
        let codes = fields.split_once(';')?.0.trim();
        let version: f32 = comment.split_whitespace().next()?.parse().ok()?;
        let (first, last) = codes.split_once("..").unwrap_or((codes, codes));
        (version > VERSION_OF_THE_TESTS).then(|| hex(first)..=hex(last))
    });
    rows.collect()
}

/// Runs a file of the web-platform-tests, and returns how many rows passed.
fn web_platform_rows(name: &str) -> usize {
    // The rows take a newly assigned code point for a disallowed one, as U+FFFD will always be.
    let newly_assigned = newly_assigned();
    let is_new = |c: char| newly_assigned.iter().any(|codes| codes.contains(&c.into()));
    let as_the_rows_see_it = |domain: &str| {
        let unicode = idna::to_unicode_lossy(domain);
        let is_affected = !domain.is_ascii() && unicode.contains(is_new);
        if is_affected { unicode.replace(is_new, "\u{FFFD}") } else { domain.to_owned() }
    };

    // Rows stay text until each is parsed alone, since one lone surrogate would fail the file.
    let file = data(name);
    let rows = file.split("\n  {").skip(1).map(|row| row.split_once("\n  }").unwrap().0);
    let (mut passed, mut unrepresentable) = (0, 0);
    for row in rows {
        let row: serde_json::Value = match serde_json::from_str(&format!("{{{row}}}")) {
            Ok(row) => row,
            Err(error) => {
                let message = error.to_string();
                assert!(message.contains("surrogate") || message.contains("hex escape"), "{row}");
                unrepresentable += 1;
                continue;
            }
        };
        let input = as_the_rows_see_it(row["input"].as_str().unwrap());
        let ascii = idna::to_ascii(&input);
        // The rows are for hosts, and the empty one is not a domain.
        let expected = row["output"].as_str().filter(|output| !output.is_empty());
        assert_eq!(ascii.as_deref().ok(), expected, "{row}");
        passed += 1;
    }
    println!("{name}: {passed} rows pass; {unrepresentable} hold a lone surrogate");
    assert_eq!(passed + unrepresentable, file.matches("\"input\":").count());
    passed
}

#[test]
#[ignore = "needs URLCODEC_DATA"]
fn every_row_of_the_web_platform_tests() {
    assert!(web_platform_rows("wpt/toascii.json") > 80);
    assert!(web_platform_rows("wpt/IdnaTestV2.json") > 2600);
    assert!(web_platform_rows("wpt/IdnaTestV2-removed.json") > 0);
}

/// docs/domains.md accounts for these refusals.
#[test]
#[ignore = "needs URLCODEC_DATA"]
fn real_names_stay_readable() {
    let file = data("corpus/idn-domains.txt");
    let mut refused = Vec::new();
    for name in file.lines() {
        let ascii = idna::to_ascii_strict(name).unwrap();
        assert_eq!(idna::to_unicode(&ascii).unwrap(), name);
        let refusals = idna::display_refusals(&ascii);
        assert_eq!(idna::to_display(&ascii) == name, refusals.is_empty(), "{name}");
        refused.extend(refusals.iter().map(|refusal| (name, refusal.reason())));
    }
    assert_eq!(refused, [("ᬩᬮᬶ.id", Reason::RestrictedCharacter('ᬩ'))]);
}
