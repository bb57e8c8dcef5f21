//! All that the page shows for one state of its controls.

use std::borrow::Cow;

use urlcodec::form::SearchParams;
use urlcodec::legacy::{self, Charset};
use urlcodec::percent::{self, Codec};
use urlcodec::url::Url;
use urlcodec::{Error, class};

use crate::describe;

/// Rows beyond this many would only slow the typing down.
const MOST_ROWS: usize = 200;

/// A table's cells come one after another under the table's name.
pub fn to(question: &SearchParams) -> SearchParams {
    let field = |name| question.get(name).unwrap_or_default();
    let text = field("text");
    let codec = match (field("mode"), field("space")) {
        ("uri", _) => percent::URI,
        ("strict", _) => percent::RFC3986,
        ("form", "plus") => percent::FORM,
        ("form", _) => percent::FORM.escape(" "),
        _ => percent::URI_COMPONENT,
    };

    let mut answer = SearchParams::new();
    if field("direction") == "encode" {
        answer.append("result", codec.encode(text));
        add_characters(&mut answer, codec, text);
        if percent::encoding_depth(text) > 0 {
            answer.append("warning", "This text already holds escapes, so they are now encoded twice: each % became %25.");
        }
    } else {
        match decode(codec, field("charset"), text) {
            Ok(decoded) => {
                add_characters(&mut answer, codec, &decoded);
                answer.append("result", decoded);
            }
            Err(error) => add_error(&mut answer, error, text),
        }
        if let depth @ 2.. = percent::encoding_depth(text) {
            answer.append(
                "warning",
                format!("This looks encoded {depth} times over. It was decoded only once."),
            );
        }
    }
    if let Ok(url) = Url::parse(text) {
        for (label, value) in describe::url(&url).into_iter().take(MOST_ROWS) {
            answer.extend([("parts", label), ("parts", &value)]);
        }
    }
    for byte in class::RESERVED.iter() {
        let row = describe::character(codec, byte.into());
        let escape = percent::RFC3986.encode(&row.shown).into_owned();
        let cells = [row.shown, row.class.into(), escape, row.result];
        answer.extend(cells.map(|cell| ("reserved", cell)));
    }
    answer
}

fn decode<'a>(codec: Codec, charset: &str, text: &'a str) -> Result<Cow<'a, str>, Error> {
    match charset {
        "latin1" => Charset::Latin1.decode(codec, text),
        "windows-1252" => Charset::Windows1252.decode(codec, text),
        "escape" => legacy::unescape(text),
        "mixed" => Ok(legacy::repair(codec, text)),
        _ => codec.decode(text),
    }
}

fn add_characters(answer: &mut SearchParams, codec: Codec, text: &str) {
    for character in text.chars().take(MOST_ROWS) {
        let row = describe::character(codec, character);
        let cells = [row.shown, row.code_point, row.class.into(), row.utf8, row.result];
        answer.extend(cells.map(|cell| ("characters", cell)));
    }
    if text.chars().nth(MOST_ROWS).is_some() {
        answer.append("omitted", format!("The first {MOST_ROWS} characters are shown."));
    }
}

fn add_error(answer: &mut SearchParams, error: Error, text: &str) {
    let before = text.get(..error.offset().unwrap_or(0)).unwrap_or_default();
    answer.append("error", error.to_string());
    answer.append("place", before.encode_utf16().count().to_string());
}
