//! All that the page shows for one question.

use urlcodec::{Error, class};

use crate::describe::decoding::Charset;
use crate::describe::error::{self, DecodingFault};
use crate::describe::json::Json;
use crate::describe::{character, parts::Row};
use crate::question::{Direction, Question};
use crate::{addresses, escapes, notes, reasons};

// Laying out more than these would slow the typing down.
const LONGEST_WHOLE_RESULT: usize = 64 * 1024;
const MOST_LINES_OF_WHOLE_RESULT: usize = 1_000;
const PREVIEW_CHARACTERS: usize = 5_000;
const MOST_EXPLAINED: usize = 200;

pub fn to(question: &Question) -> Json {
    let outcome = question.result();
    let result = outcome.as_deref().ok();
    let addresses = addresses::find(question, result);
    let (preview, is_shortened) = match result.unwrap_or_default() {
        long if is_long(long) => shorten(long, PREVIEW_CHARACTERS),
        whole => (whole, false),
    };
    let mut members = vec![
        ("choices", notes::on_choices(question).into()),
        ("preview", preview.into()),
        ("isShortened", is_shortened.into()),
        ("error", outcome.as_ref().err().map(|&error| fault(question, error)).into()),
        ("lookAlikes", Json::array(addresses.warnings)),
        ("notes", Json::array(result.map_or(Vec::new(), |result| notes::on(question, result)))),
        ("addresses", Json::array(addresses.shown.into_iter().map(address))),
        ("omittedAddresses", addresses.omission.into()),
    ];
    match question.direction {
        Direction::Encode => members.extend([
            ("characters", table(character_rows(question), "characters")),
            ("reserved", table(reserved_rows(question), "characters")),
        ]),
        Direction::Decode => members.push(("escapes", table(escapes::rows(question), "escapes"))),
    }
    Json::Object(members)
}

fn is_long(result: &str) -> bool {
    result.len() > LONGEST_WHOLE_RESULT || result.lines().count() > MOST_LINES_OF_WHOLE_RESULT
}

/// The first `limit` characters of `text`, and whether there are more.
fn shorten(text: &str, limit: usize) -> (&str, bool) {
    text.char_indices().nth(limit).map_or((text, false), |(end, _)| (&text[..end], true))
}

/// A decoding error, placed in UTF-16 code units as JavaScript counts them.
fn fault(question: &Question, error: Error) -> Json {
    let advice = DecodingFault::of(error).map(|fault| match (fault, question.charset) {
        (DecodingFault::StrayPercent, _) => {
            "Write a percent sign as %25, or choose Mixed in the Charset menu to leave it as it is."
        }
        (DecodingFault::JavaScriptEscape, _) => "Choose JavaScript's escape() in the Charset menu.",
        (DecodingFault::NotUtf8, Charset::Utf8) => {
            "If the text is in an older charset, choose Windows-1252 or Mixed in the Charset menu."
        }
        (DecodingFault::NotUtf8, _) => "Choose Mixed in the Charset menu to leave it as it is.",
    });
    let before = question.text.get(..error.offset().unwrap_or(0)).unwrap_or_default();
    Json::Object(vec![
        ("cause", error::cause(error).into()),
        ("advice", advice.into()),
        ("start", before.encode_utf16().count().into()),
    ])
}

fn address(address: addresses::Shown) -> Json {
    const LONGEST_VALUE: usize = 1_000;
    let cells = |(label, value): Row| match shorten(&value, LONGEST_VALUE) {
        (start, true) => Json::array([label, &format!("{start}… (shortened)")]),
        (whole, false) => Json::array([label, whole]),
    };
    Json::Object(vec![
        ("title", address.title.into()),
        ("notes", Json::array(address.notes)),
        ("rows", Json::array(address.rows.into_iter().map(cells))),
    ])
}

fn table<const N: usize>(mut rows: impl Iterator<Item = [String; N]>, things: &str) -> Json {
    let shown = Json::array(rows.by_ref().take(MOST_EXPLAINED).map(Json::array));
    let omission = rows.next().map(|_| format!("The first {MOST_EXPLAINED} {things} are shown."));
    Json::Object(vec![("rows", shown), ("omission", omission.into())])
}

fn character_rows(question: &Question) -> impl Iterator<Item = [String; 5]> {
    question.text.chars().map(|typed| {
        let encoded = question.encode(&typed.to_string());
        let reason = reasons::for_encoding(question, typed);
        let code_point = character::code_point(typed);
        [character::shown(typed), code_point, character::utf8_bytes(typed), encoded, reason]
    })
}

fn reserved_rows(question: &Question) -> impl Iterator<Item = [String; 4]> {
    class::RESERVED.iter().map(|byte| {
        let text = char::from(byte).to_string();
        let encoded = question.encode(&text);
        [text, format!("%{byte:02X}"), encoded, reasons::for_encoding(question, byte.into())]
    })
}
