//! Finding the addresses in the text, one to a line, and taking each apart.

mod shape;

use std::collections::BTreeSet;

use shape::Shape;

use crate::describe::address::Address;
use crate::describe::decoding::Charset;
use crate::describe::error;
use crate::describe::host::Domain;
use crate::describe::parts::{Components, Parts, Reader, Row, rows_from_path};
use crate::describe::visible::visible;
use crate::question::{Direction, Question};

/// Limits that keep the typing fast. Passing one gives a note.
const MOST_BYTES_SEARCHED: usize = 200_000;
const MOST_ADDRESSES: usize = 10;
const MOST_SEGMENTS_AND_PAIRS: usize = 500;
const MOST_WARNINGS: usize = 5;

pub struct Addresses {
    pub shown: Vec<Shown>,
    /// Look-alike hosts, also those of addresses that are not shown.
    pub warnings: Vec<String>,
    pub omission: Option<String>,
}

pub struct Shown {
    pub title: String,
    pub notes: Vec<String>,
    /// Empty if the address is invalid, which a note then explains.
    pub rows: Vec<Row>,
    warning: Option<String>,
}

/// The addresses that were typed or, if none of those is valid, the ones that decoding gave.
pub fn find(question: &Question, result: Option<&str>) -> Addresses {
    let typed = find_in(question.text, "URL", question.charset);
    let has_valid = |found: &Addresses| found.shown.iter().any(|shown| !shown.rows.is_empty());
    match result.filter(|&result| result != question.text) {
        Some(decoded) if question.direction == Direction::Decode && !has_valid(&typed) => {
            find_in(decoded, "decoded URL", question.charset)
        }
        _ => typed,
    }
}

fn find_in(text: &str, noun: &str, charset: Charset) -> Addresses {
    let searched = leading_lines(text);
    let has_several_lines = text.trim().contains('\n');
    let mut shown = Vec::new();
    for (number, line) in (1..).zip(searched.lines()) {
        let place = if has_several_lines { format!(" on line {number}") } else { String::new() };
        let title = format!("Parts of the {noun}{place}");
        shown.extend(shape::split(line).filter_map(|text| describe(text, &title, charset)));
    }

    let in_sentences = shape::international_addresses(searched)
        .filter_map(|word| warning(&Domain::of(&Address::parse(word, None).ok()?.url)?));
    let mut warnings: Vec<_> =
        shown.iter().filter_map(|shown| shown.warning.clone()).chain(in_sentences).collect();
    let mut seen = BTreeSet::new();
    warnings.retain(|warning| seen.insert(warning.clone()));
    if let Some(more @ 1..) = warnings.len().checked_sub(MOST_WARNINGS) {
        warnings.splice(MOST_WARNINGS.., [format!("Further suspect hosts: {more}.")]);
    }
    let omission = if searched.len() < text.len() {
        Some(format!(
            "The text is long, so only whole lines in its first {} kB are searched for URLs, and \
             at most {MOST_ADDRESSES} are shown.",
            MOST_BYTES_SEARCHED / 1000
        ))
    } else {
        (shown.len() > MOST_ADDRESSES)
            .then(|| format!("The first {MOST_ADDRESSES} of {} URLs are shown.", shown.len()))
    };
    shown.truncate(MOST_ADDRESSES);
    Addresses { shown, warnings, omission }
}

fn leading_lines(text: &str) -> &str {
    match text.as_bytes().get(..=MOST_BYTES_SEARCHED) {
        Some(start) => &text[..start.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)],
        None => text,
    }
}

fn describe(text: &str, title: &str, charset: Charset) -> Option<Shown> {
    let mut shown = Shown { title: title.into(), notes: vec![], rows: vec![], warning: None };
    match Shape::of(text)? {
        Shape::Absolute => match Parts::parse(text, None, charset) {
            Ok(parts) => {
                shown.notes.extend(parts.address.notes.iter().map(|note| format!("Note: {note}.")));
                shown.rows = parts.rows(Reader::Person);
                shown.warning = parts.domain.as_ref().and_then(warning);
            }
            Err(invalid) => {
                let advice = error::address_advice(invalid, text);
                let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
                shown.notes.push(format!("Not a valid URL: {}{advice}.", error::cause(invalid)));
            }
        },
        Shape::Relative => {
            shown.notes.push("Note: this is a relative link, with no scheme or host.".into());
            shown.rows = relative_rows(text, charset);
        }
        Shape::Query => {
            shown.notes.push("Note: this is only a query, or the body of a form.".into());
            shown.rows = relative_rows(&format!("?{text}"), charset);
        }
    }
    shown.notes.extend(limit_pieces(&mut shown.rows));
    Some(shown)
}

fn relative_rows(text: &str, charset: Charset) -> Vec<Row> {
    let decoded = split_relative(&charset.escapes_to_utf8(text)).decode();
    let mut rows = rows_from_path(split_relative(text), &decoded);
    rows.retain(|(label, value)| *label != "path" || !value.is_empty());
    rows
}

fn split_relative(text: &str) -> Components<'_> {
    let (text, fragment) = text.split_once('#').map_or((text, None), |(a, b)| (a, Some(b)));
    let (path, query) = text.split_once('?').map_or((text, None), |(a, b)| (a, Some(b)));
    Components { path, query, fragment, ..Components::default() }
}

/// Drops the indented rows beyond the limit, and says so. The components themselves all stay.
fn limit_pieces(rows: &mut Vec<Row>) -> Option<String> {
    let mut pieces = 0;
    rows.retain(|(label, _)| {
        let is_piece = label.starts_with(' ');
        pieces += usize::from(is_piece);
        !is_piece || pieces <= MOST_SEGMENTS_AND_PAIRS
    });
    (pieces > MOST_SEGMENTS_AND_PAIRS).then(|| {
        format!("The first {MOST_SEGMENTS_AND_PAIRS} of {pieces} segments and pairs are shown.")
    })
}

fn warning(domain: &Domain) -> Option<String> {
    let Domain { ascii, unicode, warnings } = domain;
    (!warnings.is_empty()).then(|| {
        let (unicode, reasons) = (visible(unicode), warnings.join("; "));
        format!("The host {unicode} may imitate another name ({reasons}). In ASCII it is {ascii}.")
    })
}
