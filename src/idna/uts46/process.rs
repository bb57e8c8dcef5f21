//! Maps, normalises, decodes and checks each label:
//! <https://www.unicode.org/reports/tr46/#Processing>.
//!
//! Nothing composes across a dot. So each label is processed alone, which keeps its place in the
//! caller's input known, and memory small however long the domain is.

use alloc::string::String;
use alloc::vec::Vec;

use super::bidi::Direction;
use super::fast::{self, SHORT};
use super::label::{DOTS, Form, Label, has_ace_prefix, is_ascii, leading_dot, strip_ace_prefix};
use super::marking;
use super::validity::Checker;
use crate::idna::unicode::{mapping, nfc};
use crate::punycode::{self, MAX_CODE_POINTS};
use crate::{Error, ErrorKind};

/// Passes each label to `visit`. The Bidi rule can still fail after the last one.
#[inline]
pub(crate) fn for_each_label(
    domain: &str,
    checker: &mut Checker<'_>,
    mut visit: impl FnMut(&Label<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut buffers = Buffers::default();
    let mut start = 0;
    loop {
        let rest = &domain[start..];
        checker.start_label(start);
        let (length, form) = match fast::plain_label(rest, checker.options) {
            Ok(label) => {
                checker.end_label(Direction::of_printable_ascii(label));
                (label.len(), Form::Plain)
            }
            Err(known_ascii) => first_label(rest, known_ascii, checker, &mut buffers)?,
        };
        let (source, after) = rest.split_at(length);
        let dot = leading_dot(after).expect("a label ends at a dot or at the end");
        visit(&Label { start, source, dot, form })?;
        if dot.is_empty() {
            return checker.end_domain();
        }
        start += length + dot.len();
    }
}

/// Room for one label. A label that fits in DNS and needs no normalising takes no heap.
#[derive(Default)]
struct Buffers {
    chars: CharBuffers,
    /// What a label maps to, if that is ASCII: there is no limit on its length.
    ascii: String,
}

struct CharBuffers {
    short: [char; SHORT],
    long: Vec<char>,
    /// The label with U+FFFD at its faults, where that cannot be done in place.
    marked: Vec<char>,
}

impl Default for CharBuffers {
    #[inline]
    fn default() -> Self {
        Self { short: ['\0'; SHORT], long: Vec::new(), marked: Vec::new() }
    }
}

/// Processes the label that `text` starts with, and gives the length of its source.
#[inline]
fn first_label<'l>(
    text: &'l str,
    known_ascii: usize,
    checker: &mut Checker<'_>,
    buffers: &'l mut Buffers,
) -> Result<(usize, Form<'l>), Error> {
    let more_ascii =
        text[known_ascii..].bytes().take_while(|&byte| byte.is_ascii() && byte != b'.');
    let ascii_length = known_ascii + more_ascii.count();
    let (ascii, after) = text.split_at(ascii_length);
    if leading_dot(after).is_some() {
        return Ok((ascii_length, ascii_label(ascii, checker, &mut buffers.chars)?));
    }

    if let Some(read) = fast::unicode_label(text, checker.options, &mut buffers.chars.short) {
        let label = &mut buffers.chars.short[..read.length];
        match read.direction_if_valid {
            Some(direction) => checker.end_label(direction),
            None => checker.check(label)?,
        }
        let is_as_written = !read.had_capitals && !checker.has_marked();
        let form = if is_as_written { Form::Unicode(label) } else { Form::Mapped(label) };
        return Ok((read.source_length, form));
    }

    let source = &text[..text.find(DOTS).unwrap_or(text.len())];
    Ok((source.len(), label_to_map(source, checker, buffers)?))
}

/// Processes a label that is not ASCII as written, and may need any mapping and normalising.
#[inline(never)]
fn label_to_map<'l>(
    source: &str,
    checker: &mut Checker<'_>,
    buffers: &'l mut Buffers,
) -> Result<Form<'l>, Error> {
    // One character can map to 18, so stop once no composition could meet the limit.
    let label = &mut buffers.chars.long;
    let is_whole = mapping::map_at_most(source, nfc::MOST_PARTS * MAX_CODE_POINTS, label);
    // ASCII has no limit, so it is mapped again, to its end.
    let Some(ascii) = is_ascii(label).then(|| mapping::map_to_ascii(source)).flatten() else {
        return unicode_label(&mut buffers.chars.long, is_whole, checker).map(Form::Mapped);
    };
    buffers.ascii = ascii;
    Ok(match ascii_label(&buffers.ascii, checker, &mut buffers.chars)? {
        Form::Punycode(label) => Form::Mapped(label),
        form => form,
    })
}

/// Processes a mapped label that is not ASCII, or the start of one that is too long.
pub(crate) fn unicode_label<'l>(
    label: &'l mut Vec<char>,
    is_whole: bool,
    checker: &mut Checker<'_>,
) -> Result<&'l [char], Error> {
    if is_whole {
        nfc::normalize(label);
    }
    if is_whole && has_ace_prefix(label) {
        checker.report(ErrorKind::InvalidAceLabel)?;
        marking::mark_non_punycode(label);
    } else if label.len() > MAX_CODE_POINTS {
        checker.report(ErrorKind::TooLong)?;
        return Ok(marking::TOO_LONG);
    }
    checker.check(label)?;
    Ok(label)
}

/// Processes an ASCII label, which may have capitals.
fn ascii_label<'l>(
    label: &'l str,
    checker: &mut Checker<'_>,
    buffers: &'l mut CharBuffers,
) -> Result<Form<'l>, Error> {
    let CharBuffers { short, long, marked } = buffers;
    let Some(encoded) = strip_ace_prefix(label.as_bytes()) else {
        let Err(error) = checker.check_ascii(label.as_bytes()) else {
            return Ok(Form::Ascii(label));
        };
        checker.report_error(error)?;
        return marking::mark_ascii(label, checker, marked).map(Form::Mapped);
    };

    let room: &mut [char] = if encoded.len() <= SHORT {
        short
    } else {
        long.resize(encoded.len().min(MAX_CODE_POINTS), '\0');
        long
    };
    let decoded = match decode(encoded, room) {
        Ok(decoded) => decoded,
        Err(kind) => {
            checker.report(kind)?;
            return marking::mark_ascii(label, checker, marked).map(Form::Mapped);
        }
    };
    let had_capitals = label.bytes().fold(false, |had, byte| had | byte.is_ascii_uppercase());
    if had_capitals {
        decoded.iter_mut().for_each(char::make_ascii_lowercase);
    }
    if let Some(direction) = fast::direction_if_valid(decoded, checker.options) {
        checker.end_label(direction);
    } else if let Err(error) = check_decoded(decoded, checker) {
        checker.report_error(error)?;
        return marking::mark_decoded(decoded, checker, marked).map(Form::Mapped);
    }
    Ok(if had_capitals { Form::Mapped(decoded) } else { Form::Punycode(decoded) })
}

/// The characters that the Punycode after `xn--` stands for.
fn decode<'r>(encoded: &[u8], room: &'r mut [char]) -> Result<&'r mut [char], ErrorKind> {
    let decoded = punycode::decode_chars(encoded, room).map_err(|error| error.kind())?;
    // Punycode with no digits stands for ASCII.
    if matches!(encoded, [] | [.., b'-']) { Err(ErrorKind::InvalidAceLabel) } else { Ok(decoded) }
}

/// The first fault of a decoded label, which has been through neither mapping nor normalising.
fn check_decoded(label: &mut [char], checker: &mut Checker<'_>) -> Result<(), Error> {
    debug_assert!(!is_ascii(label));
    if has_ace_prefix(label) {
        Err(checker.error(ErrorKind::InvalidAceLabel))
    } else if !nfc::is_normalized(label) {
        Err(checker.error(ErrorKind::NotNormalized))
    } else {
        checker.check_without_marking(label)
    }
}
