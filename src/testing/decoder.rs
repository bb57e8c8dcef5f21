//! Checking what a decoder reads.

use std::{format, string::String};

use super::escapes::{self, Spelling};
use super::mismatch::{call, first_change};
use super::{Mismatch, Part, values};

/// Escapes that are cut short, have other characters for digits, are not UTF-8, or are missing.
#[rustfmt::skip]
const BROKEN_ESCAPES: &[&str] = &[
    "%", "%4", "%%", "%z", "%zz", "%4z", "%z4", "%+1", "%-1", "%é", "%4é", "%€", "%😀", "%u", "%u20AC",
    "%uD800", "%80", "%FF", "%C3", "%C3%", "%C3%A", "%C3%28", "%C0%AF", "%E2%82", "%ED%A0%80",
    "%F0%9F%98", "%F4%90%80%80", "%F8%88%80%80%80", " ", "é", "€", "😀",
];

/// Checks that `decode` gives back each of [`values`] from several valid spellings: with hex digits
/// in either case, and with the fewest and the most escapes. `None` is a refusal.
///
/// It also gets broken escapes, ones that are not UTF-8 and unescaped text outside ASCII, where any
/// answer is allowed but a panic. Nothing is expected where sound decoders disagree: of dot
/// segments, of `%2F` in a [`Path`](Part::Path), or of an unescaped `+` in a query's name or value.
///
/// ```
/// use urlcodec::percent::FORM;
/// use urlcodec::testing::{Part, check_decoder};
///
/// let decode = |text: &str| FORM.decode(text).ok().map(String::from);
/// assert!(check_decoder(Part::FormValue, decode).is_ok());
/// assert_eq!(check_decoder(Part::Segment, decode).unwrap_err().input(), "+");
/// ```
///
/// # Errors
///
/// Gives the spelling of the simplest value that does not come back, or the text that makes `decode`
/// panic.
pub fn check_decoder(
    part: Part,
    mut decode: impl FnMut(&str) -> Option<String>,
) -> Result<(), Mismatch> {
    let name = format!("{} decoder", part.name());
    for value in values().filter(|value| !part.has_dot_segment(value)) {
        for spelling in Spelling::ALL {
            let text = spelling.encode(part, &value);
            let got = call(&name, &mut decode, &text)?;
            if got.as_ref() == Some(&value) {
                continue;
            }
            let upper = escapes::in_upper_case(&text);
            let cause =
                if upper != text && call(&name, &mut decode, &upper)?.as_ref() == Some(&value) {
                    "hex digits in lower case are not understood".into()
                } else {
                    cause(&text, &value, got.as_deref())
                };
            let headline = format!("wrongly decoded {}: {cause}", part.name());
            let mismatch = Mismatch::new(&text, headline).row("input", &text);
            return Err(match got {
                Some(got) => mismatch.rows(["expected", "got"], [&value, &got]),
                None => mismatch.row("expected", &value),
            });
        }
    }
    for (before, after) in [("", ""), ("a", ""), ("", "a"), ("%41", "%41"), ("é", "é")] {
        for broken in BROKEN_ESCAPES {
            call(&name, &mut decode, &[before, broken, after].concat())?;
        }
    }
    Ok(())
}

/// Why `text` gave `got` and not `value`.
fn cause(text: &str, value: &str, got: Option<&str>) -> String {
    let cause = match got {
        None if value.contains('%') => {
            "the decoder returned `None`, as if it decoded the text twice"
        }
        None => "the decoder returned `None` for valid text",
        Some(got) if got == value.replace('+', " ") && text.contains('+') => {
            "`+` was read as a space, which is right only in a form or a query"
        }
        Some(got) if got == value.replace('+', " ") => "`+` became a space after `%2B` was decoded",
        Some(got) if got == value.replace(' ', "+") => "`+` was not read as a space",
        Some(got) if got.as_bytes() == escapes::decode(value) => "the text was decoded twice",
        Some(got) if escapes::decode(got) == value.as_bytes() => "an escape was left as it is",
        Some(got) => return first_change(value, got),
    };
    cause.into()
}
