//! Every decoder and parser on awkward input of 10 MB and 100 MB. Linear cost shows as a ratio near
//! ten, and a quick refusal as a time near zero. Arguments pick the rows whose names hold them.

use std::hint::black_box;
use std::time::Instant;

use urlcodec::form::{self, SearchParams};
use urlcodec::legacy::{self, Charset};
use urlcodec::percent::{self, FORM, URI};
use urlcodec::uri::{self, RequestTarget, Uri};
use urlcodec::url::Url;
use urlcodec::{Error, idna, punycode};

/// A start, a piece that is repeated, and an end.
type Shape = [&'static str; 3];
type Work = fn(&str) -> Result<(), Error>;

fn done<T>(result: T) -> Result<(), Error> {
    black_box(result);
    Ok(())
}

const TEXT: Shape = ["", "caf%C3%A9+", ""];
const FAULTY: Shape = ["", "%FF%%4", ""];
const PAIRS: Shape = ["", "a=%41&&", ""];
const CLIMB: Shape = ["http://h", "/a/../..", ""];

const ROWS: &[(&str, Shape, Work)] = &[
    ("encode", ["", "é ", ""], |text| done(FORM.encode(text))),
    ("decode", TEXT, |text| done(FORM.decode(text)?)),
    ("decode, fault at the end", ["", "%41", "%"], |text| done(FORM.decode(text)?)),
    ("decode_uri", ["", "%2F%41", ""], |text| done(URI.decode(text)?)),
    ("decode_lossy", FAULTY, |text| done(FORM.decode_lossy(text))),
    ("decode_in_place", TEXT, |text| done(FORM.decode_in_place(&mut Vec::from(text))?)),
    ("percent::Decoder", TEXT, |text| {
        let mut decoder = percent::Decoder::new(FORM);
        text.as_bytes().chunks(64).try_for_each(|chunk| done(decoder.feed(chunk, &mut [0; 66])?))
    }),
    ("tidy", FAULTY, |text| done(percent::tidy(text))),
    ("normalize", ["", "%7e%2f", ""], |text| done(percent::normalize(text)?)),
    ("encoding_depth", ["%", "25", ""], |text| done(percent::encoding_depth(text))),
    ("form::parse", PAIRS, |text| done(form::parse(text).count())),
    ("form::parse_strict", PAIRS, |text| done(form::parse_strict(text)?.count())),
    ("form::parse_in_place", PAIRS, |text| {
        done(form::parse_in_place(&mut Vec::from(text))?.count())
    }),
    ("form::Decoder", PAIRS, |text| {
        let (mut decoder, mut rest) = (form::Decoder::new([0; 16]), text.as_bytes());
        while let Some(field) = decoder.feed(&mut rest) {
            done(field.value_bytes()?)?;
        }
        Ok(())
    }),
    ("SearchParams", ["", "some_name=some+value&", ""], |text| done(SearchParams::parse(text))),
    ("unescape", ["", "%uD83D%uDE00%", ""], |text| done(legacy::unescape(text)?)),
    ("Charset::decode", TEXT, |text| done(Charset::Windows1252.decode(FORM, text)?)),
    ("repair", ["", "%F0%9F%98%u", ""], |text| done(legacy::repair(FORM, text))),
    ("punycode::encode", ["", "é日", ""], |text| done(punycode::encode(text)?)),
    ("punycode::decode", ["", "a", ""], |text| done(punycode::decode(text)?)),
    ("to_ascii, many labels", ["", "Bücher.", "de"], |text| done(idna::to_ascii(text)?)),
    ("to_ascii, one label", ["", "ü", ""], |text| done(idna::to_ascii(text)?)),
    ("to_ascii, marks", ["a", "\u{301}\u{316}", ""], |text| done(idna::to_ascii(text)?)),
    ("to_ascii, growing", ["", "\u{FDFA}", ""], |text| done(idna::to_ascii(text)?)),
    ("to_ascii, growing ASCII", ["", "Ⅷ", ""], |text| done(idna::to_ascii(text)?)),
    ("to_ascii, ignored", ["ü", "\u{AD}", ""], |text| done(idna::to_ascii(text)?)),
    ("to_ascii_strict", ["", "ü.", "de"], |text| done(idna::to_ascii_strict(text)?)),
    ("to_unicode", ["", "xn--bcher-kva.", "de"], |text| done(idna::to_unicode(text)?)),
    ("to_display", ["", "xn--bcher-kva.", "de"], |text| done(idna::to_display(text))),
    ("to_display, empty labels", ["ü", ".", ""], |text| done(idna::to_display(text))),
    ("to_display, one label", ["", "ü", ""], |text| done(idna::to_display(text))),
    ("Uri::parse", ["http://h/", "%41/?", ""], |text| done(Uri::parse(text)?)),
    ("Uri::normalize", CLIMB, |text| done(Uri::parse(text)?.normalize())),
    ("Uri::resolve", ["", "a/../../", ""], |text| {
        done(Uri::parse("a:/b")?.resolve(&Uri::parse(text)?)?)
    }),
    ("RequestTarget::parse", ["/", "a|[%", ""], |text| done(RequestTarget::parse(text)?)),
    ("safe_segments", ["", "/some%20name", ""], |text| done(uri::safe_segments(text)?)),
    ("Url::parse, dots", CLIMB, |text| done(Url::parse(text)?)),
    ("Url::parse, at signs", ["http://", "@", "h"], |text| done(Url::parse(text)?)),
    ("Url::parse, tabs", ["http://h/", "é\t", ""], |text| done(Url::parse(text)?)),
    ("Url::parse, host", ["http://", "%41.", "de"], |text| done(Url::parse(text)?)),
    ("Url::parse, number", ["http://", "0", "1"], |text| done(Url::parse(text)?)),
    ("Url::origin", ["", "blob:", "http://h"], |text| done(Url::parse(text)?.origin())),
    ("Url::to_display", ["http://h/", "%C3%A9%FF", ""], |text| {
        done(Url::parse(text)?.to_display())
    }),
    ("Url::set_query_pair", ["http://h/?", "a=1&b=2&", ""], |text| {
        Url::parse(text)?.set_query_pair("a", "3")
    }),
];

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    println!("| Operation | 10 MB, ms | 100 MB, ms | Ratio | Outcome |\n|---|--:|--:|--:|---|");
    for &(name, [start, piece, end], work) in ROWS {
        if !filters.is_empty() && !filters.iter().any(|filter| name.contains(filter)) {
            continue;
        }
        let [(small, _), (large, outcome)] = [10_000_000, 100_000_000].map(|len| {
            let input = [start, &piece.repeat(len / piece.len()), end].concat();
            let began = Instant::now();
            let outcome = work(black_box(&input));
            (began.elapsed().as_secs_f64() * 1e3, outcome)
        });
        let outcome =
            outcome.map_or_else(|error| format!("{:?}", error.kind()), |()| "done".into());
        println!("| {name} | {small:.1} | {large:.1} | {:.1} | {outcome} |", large / small);
    }
}
