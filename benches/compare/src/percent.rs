//! The rows for percent-encoding and forms. Every contender gives a `Cow<str>` or a `String`.

use std::borrow::Cow;
use std::hint::black_box;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use urlcodec::form;
use urlcodec::percent::RFC3986;

use crate::race::{Contender, Table};
use crate::workloads::text;

/// The set of `RFC3986`, which is also the only one that urlencoding has.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub fn rows(table: &Table) {
    let workloads = text::all();
    for (name, texts) in &workloads {
        assert!(texts.iter().all(|text| RFC3986.encode(text) == urlencoding::encode(text)));
        table.row(
            &format!("encode {name}"),
            Contender::new("urlcodec", texts, |text| RFC3986.encode(text)),
            &[
                Contender::new("percent-encoding", texts, |text| {
                    Cow::from(utf8_percent_encode(text, ESCAPED))
                }),
                Contender::new("urlencoding", texts, |text| urlencoding::encode(text)),
            ],
        );
    }
    for (name, texts) in &workloads {
        let encoded: Vec<_> = texts.iter().map(|text| RFC3986.encode(text).into_owned()).collect();
        table.row(
            &format!("decode {name}"),
            Contender::new("urlcodec", &encoded, |text| RFC3986.decode(text)),
            &[
                Contender::new("percent-encoding", &encoded, |text| {
                    percent_decode_str(text).decode_utf8()
                }),
                Contender::new("urlencoding", &encoded, |text| urlencoding::decode(text)),
            ],
        );
    }
    form_rows(table);
}

fn form_rows(table: &Table) {
    let forms = text::forms();
    let bodies: Vec<_> = forms.iter().map(form::serialize).collect();
    let consume = |pair: (Cow<'_, str>, Cow<'_, str>)| {
        black_box(&pair);
    };
    // Both are given bytes, as a server has them.
    table.row(
        "form parse",
        Contender::new("urlcodec", &bodies, |body| form::parse(body.as_bytes()).for_each(consume)),
        &[Contender::new("form_urlencoded", &bodies, |body| {
            form_urlencoded::parse(body.as_bytes()).for_each(consume);
        })],
    );
    table.row(
        "form serialize",
        Contender::new("urlcodec", &forms, form::serialize),
        &[Contender::new("form_urlencoded", &forms, |pairs| {
            form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
        })],
    );
}
