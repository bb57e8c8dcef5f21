use urlcodec::percent::{FORM, RFC3986, URI};
use urlcodec::testing::Part::*;
use urlcodec::testing::{Part, check_decoder};

use super::{CODECS, assert_found};

fn sound(text: &str) -> Option<String> {
    RFC3986.decode(text).ok().map(String::from)
}

#[test]
fn our_codecs_raise_no_alarm() {
    for (part, codec) in CODECS {
        check_decoder(part, |text| codec.decode(text).ok().map(String::from)).unwrap();
    }
}

#[test]
fn nor_do_decoders_that_are_right_to_guess_or_to_refuse() {
    check_decoder(QueryValue, |text| Some(FORM.decode_lossy(text).into())).unwrap();
    let file_server = |text: &str| {
        let is_name = |name: &String| !name.contains('/') && name != "." && name != "..";
        let names = text.split('/').map(|segment| sound(segment).filter(is_name));
        Some(names.collect::<Option<Vec<_>>>()?.join("/"))
    };
    check_decoder(Path, file_server).unwrap();
}

#[test]
fn each_planted_fault_is_found_and_named() {
    type Decoder = fn(&str) -> Option<String>;
    #[rustfmt::skip]
    let faults: &[(Part, Decoder, &str, &str)] = &[
        (Segment, |t| Some(t.into()), "%61", "an escape was left"),
        (Path, |t| URI.decode(t).ok().map(String::from), "%26", "an escape was left"),
        (Segment, |t| Some(RFC3986.decode_lossy(&sound(t)?).into()), "%2525", "decoded twice"),
        (Segment, |t| sound(t).filter(|_| !t.contains("%2b")), "%2b", "lower case"),
        (Segment, |t| sound(t).filter(|_| !t.contains("%Af")), "%C2%Af", "lower case"),
        (Segment, |t| sound(t).filter(|_| t.split('%').skip(1).all(|e| !e.chars().take(2).any(char::is_lowercase))), "%2d", "lower case"),
        (Segment, |t| sound(&sound(t)?), "%25", "decoded the text twice"),
        (Segment, |t| sound(t).filter(|_| !t.is_empty()), "", "`None`"),
        (Segment, |t| sound(t.split(';').next()?), ";", "`;` was dropped"),
        (QueryValue, |t| sound(t.split('=').next()?), "=", "`=` was dropped"),
        (Fragment, |t| sound(&t.replace('+', " ")), "+", "`+` was read as a space"),
        (Userinfo, |t| sound(&t.replace('+', " ")), "+", "`+` was read as a space"),
        (FormValue, sound, "+", "`+` was not read as a space"),
        (FormValue, |t| Some(sound(t)?.replace('+', " ")), "%2B", "after `%2B` was decoded"),
        (FormValue, |t| sound(&t.replacen('+', " ", 1)), "++", "a space became `+`"),
        (QueryName, |t| Some(sound(t)?.trim().into()), "%20", "a space was dropped"),
        (QueryName, |t| Some(sound(t)?.to_lowercase()), "A", "`A` became `a`"),
        (QueryName, |t| Some(sound(t)?.replace('\u{FEFF}', "")), "%EF%BB%BF", "byte-order mark"),
        (QueryName, |t| Some(sound(t)?.bytes().map(char::from).collect()), "%C3%A9", "each byte"),
        (QueryName, |t| sound(t).filter(|v| !v.contains('\u{FFFD}')), "%EF%BF%BD", "`None`"),
        (QueryName, |t| sound(t).filter(|v| !v.contains('\0')), "%00", "`None`"),
        (QueryName, |t| sound(t).filter(|_| !t.contains("%F4")), "%F4%8F%BF%BF", "`None`"),
    ];
    for &(part, decode, input, cause) in faults {
        assert_found(check_decoder(part, decode), input, cause);
    }

    let mut never_cleared = String::new();
    let appending = |text: &str| {
        never_cleared += &sound(text)?;
        Some(never_cleared.clone())
    };
    assert_found(check_decoder(Segment, appending), "a", "`a` was added");
}

#[test]
#[cfg(panic = "unwind")]
fn a_panic_on_a_broken_escape_is_a_mismatch() {
    type Digits = fn(&str) -> Option<u8>;
    let faults: [(Digits, &str); 3] = [
        (|rest| u8::from_str_radix(&rest[..2], 16).ok(), "%"),
        (|rest| Some(u8::from_str_radix(rest.get(..2)?, 16).unwrap()), "%zz"),
        (|rest| (rest.len() >= 2).then(|| u8::from_str_radix(&rest[..2], 16).ok())?, "%4é"),
    ];
    for (digits, input) in faults {
        let decode = |text: &str| {
            text.split('%').skip(1).try_for_each(|rest| digits(rest).map(drop)).and(sound(text))
        };
        assert_found(check_decoder(Segment, decode), input, "decoder panicked");
    }
    let bytewise = |text: &str| {
        if text.contains('%') {
            return sound(text);
        }
        Some((0..text.len()).map(|index| &text[index..=index]).collect())
    };
    assert_found(check_decoder(Segment, bytewise), "é", "decoder panicked");
    let trusting =
        |text: &str| Some(String::from_utf8(RFC3986.decode_bytes(text).ok()?.into()).unwrap());
    assert_found(check_decoder(Segment, trusting), "%80", "decoder panicked");
}
