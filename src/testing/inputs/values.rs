//! Awkward values.

use std::{format, string::String, sync::LazyLock, vec::Vec};

use super::{pick, simplest_first};

/// The pieces whose neighbours matter, so that every pair of them is tried.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "a", "A", "0", "-", "~", ".", "..",
    // Delimiters, and characters that some encoders leave.
    "&", " ", "+", "%", "/", "?", "#", "=", ":", "@", ";", ",", "\n", "\r", "\t", "\0",
    "\\", "'", "\"", "*", "[", "]",
    // Text that looks escaped.
    "%25", "%20", "%2B", "%2F", "%2e", "%41", "%zz", "%4", "%FF", "%C3%A9",
    // Each length of UTF-8, a combining mark, a no-break space and a byte-order mark.
    "é", "€", "😀", "\u{301}", "\u{A0}", "\u{FEFF}",
];

#[rustfmt::skip]
const RARER_PIECES: &[&str] = &[
    "%00", "%0A", "%26", "%3D", "%2525", "%u20AC", "\r\n",
    // Changed by case mapping or normalisation, or with an ASCII letter for a low byte.
    "e\u{301}", "ß", "İ", "ﬁ", "\u{212A}", "Ł",
    // Digits, letters and white space to Unicode alone, and marks that are easily lost.
    "٣", "日", "\u{85}", "\u{2028}", "\u{3000}", "\u{200B}", "\u{202E}", "\u{FFFD}",
    // The ends of each length of UTF-8, and the neighbours of the surrogates.
    "\u{80}", "\u{7FF}", "\u{800}", "\u{D7FF}", "\u{E000}", "\u{FFFF}", "\u{10000}", "\u{10FFFF}",
];

/// Text that code may take for something other than text.
#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "null", "true", "007", "1.0", "1e3", "&amp;", "xn--", "/../", "a/../b", "//h/a", "a=1&b=2",
    "http://h/a b", "https://u:p@example.com/a?b=c#d",
];

/// A few thousand awkward texts, simplest first, and always the same ones within a release.
///
/// Among them are the empty text, every ASCII character, text that looks escaped, dot segments,
/// white space at the ends, each length of UTF-8, a byte-order mark, repeats and pairs of these, and
/// a few long texts of up to 10,000 bytes.
///
/// ```
/// use urlcodec::{percent::FORM, testing::values};
///
/// for value in values() {
///     assert_eq!(FORM.decode(&FORM.encode(&value))?, value);
/// }
/// # Ok::<(), urlcodec::Error>(())
/// ```
pub fn values() -> impl Iterator<Item = String> {
    let listed = [&[""], PIECES, RARER_PIECES, PHRASES].concat().into_iter().map(String::from);
    let latin_1 = ('\0'..='\u{FF}').map(String::from);
    let pairs = PIECES.iter().flat_map(|a| PIECES.iter().map(move |b| [*a, *b].concat()));
    let inside = PIECES.iter().map(|piece| format!("a{piece}b"));
    let repeats = PIECES.iter().map(|piece| piece.repeat(3));
    // Characters and escapes lie across the boundaries of any buffer.
    let long = [
        "a".repeat(300),
        " ".repeat(300),
        format!("a{}", "é".repeat(600)),
        "a /€&😀%".repeat(400),
        format!("{}&", "a".repeat(9_999)),
    ];
    simplest_first(listed.chain(latin_1).chain(pairs).chain(inside).chain(repeats).chain(long))
}

/// An awkward text made from any bytes, for a property tester or a fuzzer.
///
/// Each byte gives one ASCII character or one of the other pieces of [`values`], and a smaller byte
/// never gives a longer piece. So what shrinks the bytes shrinks the text.
///
/// ```
/// use urlcodec::testing::value_from;
///
/// assert_eq!(value_from(&[]), "");
/// assert!(value_from(&[0, 200]).len() < value_from(&[0, 255, 255]).len());
/// ```
#[must_use]
pub fn value_from(entropy: &[u8]) -> String {
    static CHOICES: LazyLock<Vec<String>> = LazyLock::new(|| {
        // The pieces that matter most are there twice.
        let listed = PIECES.iter().flat_map(|piece| [piece; 2]).chain(RARER_PIECES);
        let ascii = ('\0'..='\x7F').map(String::from);
        let mut choices: Vec<_> = listed.map(|&piece| piece.into()).chain(ascii).collect();
        choices.sort_by_key(String::len);
        choices
    });
    entropy.iter().map(|&byte| pick(&CHOICES, byte).as_str()).collect()
}
