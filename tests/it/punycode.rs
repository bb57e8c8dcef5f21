//! Punycode: the RFC's samples, errors, buffers and the limit.

use proptest::collection::vec;
use proptest::prelude::*;
use urlcodec::punycode::{self, MAX_CODE_POINTS};
use urlcodec::{Error, ErrorKind};

use crate::support::{Percent, allocations, check, check_with_floor, regex};

/// Encodes with every variant, which must agree.
fn encode(text: &str) -> Result<String, Error> {
    let result = through_buffers(punycode::encode_into, text);
    #[cfg(feature = "alloc")]
    assert_eq!(punycode::encode(text), result);
    result
}

/// Decodes with every variant, which must agree.
fn decode(text: &str) -> Result<String, Error> {
    let result = through_buffers(punycode::decode_into, text);
    #[cfg(feature = "alloc")]
    assert_eq!(punycode::decode(text), result);
    result
}

type Convert = for<'o> fn(&str, &'o mut [u8]) -> Result<&'o str, Error>;

/// The result in a roomy buffer, once smaller ones have been seen to behave.
fn through_buffers(convert: Convert, text: &str) -> Result<String, Error> {
    let result = convert(text, &mut vec![0x80; 8 * text.len() + 1]).map(str::to_owned);
    match &result {
        Err(error) => assert_eq!(convert(text, &mut []), Err(*error), "bad input comes first"),
        Ok(output) => {
            let size = output.len();
            assert_eq!(convert(text, &mut vec![0xFF; size]), Ok(output.as_str()));
            for small in [size / 2, size.saturating_sub(1)].into_iter().filter(|&n| n < size) {
                let error = convert(text, &mut vec![0; small]).unwrap_err();
                assert_eq!((error.kind(), error.needed()), (ErrorKind::BufferTooSmall, Some(size)));
            }
        }
    }
    result
}

#[track_caller]
fn assert_pair(text: &str, encoded: &str) {
    assert_eq!(encode(text).as_deref(), Ok(encoded));
    assert_eq!(decode(encoded).as_deref(), Ok(text));
}

fn fault(result: Result<String, Error>) -> (ErrorKind, usize) {
    let error = result.unwrap_err();
    (error.kind(), error.offset().unwrap())
}

/// <https://www.rfc-editor.org/rfc/rfc3492#section-7.1>
#[test]
fn samples_of_the_rfc() {
    for (text, encoded) in [
        ("ليهمابتكلموشعربي؟", "egbpdaj6bu4bxfgehfvwxn"),
        ("他们为什么不说中文", "ihqwcrb4cv8a8dqg056pqjye"),
        ("他們爲什麽不說中文", "ihqwctvzc91f659drss3x8bo0yb"),
        ("Pročprostěnemluvíčesky", "Proprostnemluvesky-uyb24dma41a"),
        ("למההםפשוטלאמדבריםעברית", "4dbcagdahymbxekheh6e0a7fei0b"),
        ("यहलोगहिन्दीक्योंनहींबोलसकतेहैं", "i1baa7eci9glrd9b2ae1bj0hfcgg6iyaf8o0a1dig0cd"),
        ("なぜみんな日本語を話してくれないのか", "n8jok5ay5dzabd5bym9f0cm5685rrjetr6pdxa"),
        (
            "세계의모든사람들이한국어를이해한다면얼마나좋을까",
            "989aomsvi5e83db1d2a355cv1e0vak1dwrv93d5xbh15a0dt30a5jpsd879ccm6fea98c",
        ),
        ("почемужеонинеговорятпорусски", "b1abfaaepdrnnbgefbadotcwatmq2g4l"),
        (
            "PorquénopuedensimplementehablarenEspañol",
            "PorqunopuedensimplementehablarenEspaol-fmd56a",
        ),
        ("TạisaohọkhôngthểchỉnóitiếngViệt", "TisaohkhngthchnitingVit-kjcr8268qyxafd2f1b9g"),
        ("3年B組金八先生", "3B-ww4c5e180e575a65lsy2b"),
        ("安室奈美恵-with-SUPER-MONKEYS", "-with-SUPER-MONKEYS-pc58ag80a8qai00g7n9n"),
        ("Hello-Another-Way-それぞれの場所", "Hello-Another-Way--fc4qua05auwb3674vfr0b"),
        ("ひとつ屋根の下2", "2-u9tlzr9756bt3uc0v"),
        ("MajiでKoiする5秒前", "MajiKoi5-783gue6qz075azm5e"),
        ("パフィーdeルンバ", "de-jg4avhby1noc0d"),
        ("そのスピードで", "d9juau41awczczp"),
        ("-> $1.00 <-", "-> $1.00 <--"),
    ] {
        assert_pair(text, encoded);
    }
}

#[test]
fn right_values() {
    assert_pair("münchen", "mnchen-3ya");
    assert_pair("bücher", "bcher-kva");
    assert_pair("日本", "wgv71a");
    assert_pair("", "");
    assert_pair("-", "--");
    assert_pair("\u{80}", "a");
    assert_pair("\u{10FFFF}", "dn32g");
}

#[test]
fn characters_at_the_ends_of_each_utf8_length_round_trip() {
    let text = "\u{7F}\u{80}\u{7FF}\u{800}\u{FFFF}\u{10000}";
    assert_eq!(decode(&encode(text).unwrap()).unwrap(), text);
}

/// The second delta scales to 455, and to 456. The values are those of Python's codec.
#[test]
fn the_bias_adapts_on_both_sides_of_its_threshold() {
    assert_pair("xy\u{100}\u{1B6}\u{4E00}", "xy-bla24ed370a");
    assert_pair("x\u{100}\u{1E4}\u{4E00}", "x-mha89d004t");
}

#[test]
fn a_variation_selector_is_kept() {
    assert_pair("☂\u{FE0F}", "m3h6310f");
}

#[test]
fn a_label_needs_no_hyphen() {
    assert_pair("ねこ", "28j8b");
}

#[test]
fn digits_are_read_in_either_case() {
    assert_eq!(decode("MNchen-3YA").unwrap(), "MüNchen");
    assert_eq!(decode("b1abfaaepdrnnbgefbaDotcwatmq2g4l").unwrap(), "почемужеонинеговорятпорусски");
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (input, kind, offset) in [
        ("mnchen-3y_", ErrorKind::InvalidPunycodeDigit, 9),
        ("mnchen-3ü", ErrorKind::InvalidPunycodeDigit, 8),
        ("münchen-3ya", ErrorKind::InvalidPunycodeDigit, 1),
        ("-", ErrorKind::InvalidPunycodeDigit, 0),
        ("-3ya", ErrorKind::InvalidPunycodeDigit, 0),
        ("mnchen-3y", ErrorKind::TruncatedPunycode, 7),
        ("mnchen-3ya9", ErrorKind::TruncatedPunycode, 10),
        ("a-99999999999a", ErrorKind::PunycodeOverflow, 2),
        ("ib9b", ErrorKind::Surrogate, 0),
        ("en32g", ErrorKind::CodePointOutOfRange, 0),
        ("dn32gba", ErrorKind::CodePointOutOfRange, 5),
    ] {
        assert_eq!(fault(decode(input)), (kind, offset), "{input}");
    }
}

#[test]
fn only_letters_and_figures_are_digits() {
    for byte in (0..0x80_u8).filter(|&byte| byte != b'-') {
        let refused = decode(&format!("{}a", char::from(byte))).is_err();
        assert_eq!(refused, !byte.is_ascii_alphanumeric(), "{byte:#X}");
    }
}

#[test]
fn the_limit_is_the_same_in_both_directions() {
    let descending = ('\u{80}'..=char::MAX).rev().step_by(9973).take(100).cycle();
    let longest: String = descending.take(MAX_CODE_POINTS).collect();
    let encoded = encode(&longest).unwrap();
    assert_eq!(decode(&encoded).as_ref(), Ok(&longest));
    assert_eq!(fault(encode(&format!("{longest}a"))), (ErrorKind::TooLong, longest.len()));
    assert_eq!(fault(decode(&format!("{encoded}a"))), (ErrorKind::TooLong, encoded.len()));

    let ascii = "a".repeat(MAX_CODE_POINTS);
    assert_pair(&ascii, &format!("{ascii}-"));
    assert_eq!(fault(encode(&format!("{ascii}a"))), (ErrorKind::TooLong, MAX_CODE_POINTS));
    assert_eq!(fault(decode(&format!("{ascii}a-"))), (ErrorKind::TooLong, MAX_CODE_POINTS));
}

#[test]
fn the_largest_distance_fits() {
    let text = format!("{}{}", "a".repeat(MAX_CODE_POINTS - 1), char::MAX);
    assert_eq!(decode(&encode(&text).unwrap()), Ok(text));
}

#[test]
fn buffers_need_no_heap() {
    let text = "日本語ü".repeat(100);
    let (mut encoded, mut decoded) = ([0; 2000], [0; 2000]);
    let count = allocations::count(|| {
        let encoded = punycode::encode_into(&text, &mut encoded).unwrap();
        assert_eq!(punycode::decode_into(encoded, &mut decoded), Ok(text.as_str()));
    });
    assert_eq!(count, 0);
}

#[cfg(feature = "alloc")]
#[test]
fn a_long_result_holds_at_most_twice_its_length() {
    for text in ["\u{10000}".repeat(300), "a".repeat(300), ('一'..).take(300).collect()] {
        let encoded = punycode::encode(&text).unwrap();
        for result in [punycode::decode(&encoded).unwrap(), encoded] {
            assert!(result.capacity() <= 2 * result.len());
        }
    }
}

#[test]
fn decoding_undoes_encoding() {
    let character = prop_oneof![any::<char>(), proptest::char::range('а', 'е'), Just('-')];
    check(300, vec(character, 0..150), |characters| {
        let text = String::from_iter(characters);
        assert_eq!(decode(&encode(&text).unwrap()), Ok(text));
    });
}

#[test]
fn a_text_has_one_encoding() {
    check_with_floor(3000, Percent(20), regex("[-a-e]{0,4}[a-z0-9]{0,12}"), |encoded| {
        let Ok(text) = decode(&encoded) else { return false };
        assert_eq!(encode(&text), Ok(encoded));
        true
    });
}

#[test]
fn every_length_round_trips_wherever_the_insertions_fall() {
    for length in 0..80 {
        let rising: String = ('а'..).take(length).collect();
        let mixed = rising.chars().flat_map(|c| ['x', c, '日']).take(length).collect();
        for text in [rising.chars().rev().collect(), rising, mixed, "x".repeat(length)] {
            assert_eq!(decode(&encode(&text).unwrap()), Ok(text));
        }
    }
}
