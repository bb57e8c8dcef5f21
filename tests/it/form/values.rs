//! Forms: right values, and the round-trip law.

#![cfg(feature = "alloc")]

use std::collections::BTreeMap;

use proptest::collection::vec;
use urlcodec::ErrorKind;
use urlcodec::form::{self, SearchParams, Space};

use crate::support::codecs::{encoded, raw, text};
use crate::support::{Percent, check, check_with_floor};

fn owned(pairs: form::Parse<'_>) -> Vec<(String, String)> {
    pairs.map(|(name, value)| (name.into(), value.into())).collect()
}

#[track_caller]
fn assert_parses(body: &str, expected: &[(&str, &str)]) {
    let expected: Vec<_> =
        expected.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    assert_eq!(owned(form::parse(body)), expected);
    assert_eq!(owned(form::parse(body.as_bytes())), expected);
}

#[test]
fn parses_as_a_browser_does() {
    assert_parses("", &[]);
    assert_parses("note=rock&roll", &[("note", "rock"), ("roll", "")]);
    assert_parses("&&=&a==b&", &[("", ""), ("a", "=b")]);
    assert_parses("?a=100%", &[("?a", "100%")]);
    assert_parses("%EF%BB%BFa=%26%3D", &[("\u{FEFF}a", "&=")]);
    assert_eq!(owned(form::parse(b"\xC3=\xC3%A9")), [("\u{FFFD}".into(), "é".into())]);
}

#[test]
fn names_and_values_of_any_length_are_decoded() {
    for (name_len, value_len) in (0..40).flat_map(|name| (0..40).map(move |value| (name, value))) {
        let (name, value) = ("n".repeat(name_len), "v".repeat(value_len));
        assert_parses(&format!("{name}={value}+"), &[(&name, &format!("{value} "))]);
        assert_parses(&format!("{name}+={value}&+"), &[(&format!("{name} "), &value), (" ", "")]);
    }
}

#[test]
fn known_traps() {
    assert_parses("k=%E2%82z&%FF=1", &[("k", "\u{FFFD}z"), ("\u{FFFD}", "1")]);
    assert_parses("t=c%2B%2B+book", &[("t", "c++ book")]);
    assert_parses("a=1;b=2&c=3", &[("a", "1;b=2"), ("c", "3")]);
    let pad = "x".repeat(47);
    assert_parses(&format!("pad={pad}&ssid=Caf%C3%A9+net"), &[("pad", &pad), ("ssid", "Café net")]);
    assert_eq!(form::serialize([("g", "~/*.rs x")]), "g=%7E%2F*.rs+x");
}

#[test]
fn serializes_any_collection_of_pairs() {
    assert_eq!(form::serialize([("", ""); 0]), "");
    assert_eq!(form::serialize([("", ""); 2]), "=&=");
    assert_eq!(form::serialize(BTreeMap::from([("a b".to_owned(), vec![0xFF])])), "a+b=%FF");
    assert_eq!(form::serialize(form::parse("a=%20&b")), "a=+&b=");
    assert_eq!(Space::Percent20.serialize([("a b", "c+ d")]), "a%20b=c%2B%20d");
}

#[test]
fn strict_parsing_reports_the_first_fault() {
    for (body, kind, offset) in [
        ("a=1&b=100%", ErrorKind::TruncatedEscape, 9),
        ("a%4=1", ErrorKind::TruncatedEscape, 1),
        ("&&a=%zz&%", ErrorKind::InvalidEscape, 4),
        ("a=%C3&%A9", ErrorKind::TruncatedUtf8, 2),
    ] {
        let error = form::parse_strict(body).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, Some(offset)));
    }
}

#[test]
fn raw_pairs_are_as_written_and_know_their_place() {
    let pairs: Vec<_> = form::pairs("a&b=&c+d=%zz").collect();
    assert!(pairs[0].1.is_none());
    assert_eq!(pairs[1].1.unwrap().as_bytes(), b"");

    let (name, value) = (pairs[2].0, pairs[2].1.unwrap());
    assert_eq!((name.as_bytes(), name.offset(), value.offset()), (&b"c+d"[..], 5, 9));
    assert!(name.decodes_to("c d"));
    assert!(!name.decodes_to("c") && !name.decodes_to("c d ") && !value.decodes_to("%zz"));
    assert_eq!(name.decode_into(&mut [0; 3]), Ok("c d"));
    assert_eq!(name.decode_bytes_into(&mut [0; 2]).unwrap_err().needed(), Some(3));
    let errors = [
        value.decode().err(),
        value.decode_bytes().err(),
        value.decode_into(&mut []).err(),
        value.decode_bytes_into(&mut []).err(),
    ];
    assert_eq!(errors.map(|error| error?.offset()), [Some(9); 4]);
    assert_eq!(format!("{name:?}"), r#"Raw { bytes: "c+d", offset: 5 }"#);
}

#[test]
fn parsing_in_place_shows_what_is_left() {
    let mut body = *b"a=1&b=%32";
    let mut pairs = form::parse_in_place(&mut body).unwrap();
    assert_eq!(pairs.next(), Some(("a", "1")));
    assert_eq!(format!("{pairs:?}"), r#"InPlace { rest: "b=%32" }"#);
}

#[test]
fn parsing_undoes_serializing_text() {
    check(500, vec((text(), text()), 0..6), |pairs| {
        for space in [Space::Plus, Space::Percent20] {
            let body = space.serialize(&pairs);
            assert_eq!(owned(form::parse(&body)), pairs);
            assert_eq!(owned(form::parse_strict(&body).unwrap()), pairs);
            assert_eq!(space.serialize_into(&pairs, &mut vec![0; body.len()]), Ok(&*body));
        }
        let params: SearchParams = pairs.iter().cloned().collect();
        assert_eq!(params.to_string(), form::serialize(&pairs));
    });
}

#[test]
fn splitting_undoes_serializing_bytes() {
    check(300, vec((raw(), raw()), 1..4), |pairs| {
        let body = form::serialize(&pairs);
        let decode = |raw: form::Raw<'_>| raw.decode_bytes().unwrap().into_owned();
        let read = form::pairs(&body).map(|(name, value)| (decode(name), decode(value.unwrap())));
        assert_eq!(read.collect::<Vec<_>>(), pairs);

        let error = form::serialize_into(&pairs, &mut vec![0; body.len() - 1]).unwrap_err();
        assert_eq!(error.needed(), Some(body.len()));
    });
}

#[test]
fn all_ways_of_parsing_agree() {
    check_with_floor(2000, Percent(35), encoded(), |body| {
        let raw: Vec<_> = form::pairs(&body).map(|(n, v)| (n, v.unwrap_or_default())).collect();
        assert!(
            form::parse(&body).eq(raw.iter().map(|(n, v)| (n.decode_lossy(), v.decode_lossy())))
        );

        let text: Result<Vec<_>, _> =
            raw.iter().map(|(n, v)| Ok((n.decode()?, v.decode()?))).collect();
        assert_eq!(form::parse_strict(&body).map(Vec::from_iter), text);
        let mut buffer = body.clone();
        let in_place = form::parse_in_place(&mut buffer);
        assert_eq!(in_place.map(|pairs| pairs.map(|(n, v)| (n.into(), v.into())).collect()), text);
        assert!(text.is_ok() || buffer == body);

        let bytes: Result<Vec<_>, _> =
            raw.iter().map(|(n, v)| Ok((n.decode_bytes()?, v.decode_bytes()?))).collect();
        let mut buffer = body.clone();
        let in_place = form::parse_bytes_in_place(&mut buffer);
        assert_eq!(in_place.map(|pairs| pairs.map(|(n, v)| (n.into(), v.into())).collect()), bytes);
        assert!(bytes.is_ok() || buffer == body);
        text.is_ok()
    });
}

#[test]
fn search_params_drop_one_question_mark() {
    assert_eq!(SearchParams::parse("??a=1").get("?a"), Some("1"));
    assert_eq!("?a=1".parse(), Ok(SearchParams::from_iter([("a", "1")])));
    assert!(SearchParams::parse("?").is_empty());
}

#[test]
fn search_params_look_up_and_edit() {
    let mut params = SearchParams::parse("b=0&a=1&b=2&a=3&a=1&e");
    assert_eq!((params.len(), params.is_empty()), (6, false));
    assert_eq!([params.get("a"), params.get("e"), params.get("z")], [Some("1"), Some(""), None]);
    assert!(params.get_all("a").eq(["1", "3", "1"]));
    assert!(params.has("a", None) && params.has("a", Some("3")));
    assert!(!params.has("a", Some("2")) && !params.has("z", None));

    params.delete("a", Some("1"));
    assert_eq!(params.to_string(), "b=0&b=2&a=3&e=");
    params.append("a", "4");
    assert!(params.get_all("a").eq(["3", "4"]));
    params.set("a", "x y");
    params.set("new", "5");
    assert_eq!(params.to_string(), "b=0&b=2&a=x+y&e=&new=5");
    params.delete("b", None);
    assert_eq!(form::serialize(&params), "a=x+y&e=&new=5");
    assert_eq!(form::serialize(params), "a=x+y&e=&new=5");
}

#[test]
fn search_params_sort_stably_by_utf16_units() {
    let mut params = SearchParams::parse("\u{FB03}=1&z=2&\u{1F308}=3&z=1&a=5");
    params.sort();
    assert_eq!(params, SearchParams::parse("a=5&z=2&z=1&\u{1F308}=3&\u{FB03}=1"));
}

#[test]
fn owned_pairs_outlive_the_body() {
    let pairs: Vec<_> = form::parse(&String::from("a=1+2&&b&%FF=%")).into_owned().collect();
    let expected = [("a", "1 2"), ("b", ""), ("\u{FFFD}", "%")];
    assert_eq!(pairs, expected.map(|(name, value)| (name.to_owned(), value.to_owned())));
}

#[test]
fn a_field_is_text_only_if_it_is_utf8() {
    let read = |body: &str| {
        let mut decoder = form::Decoder::new([0; 8]);
        assert!(decoder.feed(&mut body.as_bytes()).is_none());
        let field = decoder.finish().unwrap();
        [field.name(), field.value()].map(|part| part.map(String::from).map_err(|e| e.kind()))
    };
    assert_eq!(read("%C3%A9=a+b"), [Ok("é".into()), Ok("a b".into())]);
    assert_eq!(read("key"), [Ok("key".into()), Ok("".into())]);
    assert_eq!(read("a=%FF"), [Ok("a".into()), Err(ErrorKind::InvalidUtf8)]);
    assert_eq!(read("a=%zz"), [Ok("a".into()), Err(ErrorKind::InvalidEscape)]);
    assert_eq!(read("a=12345678"), [Ok("a".into()), Err(ErrorKind::BufferTooSmall)]);
    // The two lie side by side in the buffer, where they would make one character.
    assert_eq!(read("%C3=%A9"), [Err(ErrorKind::TruncatedUtf8), Err(ErrorKind::InvalidUtf8)]);
}
