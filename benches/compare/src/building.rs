//! The rows for building addresses and forms from values.

use std::cell::RefCell;
use std::fmt::Write;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode as encode};
use urlcodec::form;
use urlcodec::uri::Builder;

use crate::race::{Contender, Table};
use crate::uri::filled;
use crate::workloads;

const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
const ROUTE: &AsciiSet = &COMPONENT.remove(b'/').remove(b':').remove(b'%');

pub fn rows(table: &Table) {
    let forms = workloads::text::forms();
    let values: Vec<[&str; 4]> = forms
        .iter()
        .flat_map(|form| form.chunks(3).filter(|pairs| pairs.len() == 3))
        .map(|pairs| [&*pairs[0].1, &pairs[1].1, &pairs[2].0, &pairs[2].1])
        .collect();
    let words = filled("{}");
    let words: Vec<[&str; 4]> =
        words.chunks(4).map(|four| std::array::from_fn(|index| &*four[index])).collect();
    builder(table, "short values", &values);
    builder(table, "plain words", &words);
    form_writers(table, &forms);
}

/// Each input is two segments, a name and a value.
fn builder(table: &Table, workload: &str, values: &[[&str; 4]]) {
    // A program has its base from a setting, so the optimiser may not know it.
    let base = std::hint::black_box("https://api.example.com/v1");
    table.row(
        &format!("Builder, {workload}"),
        Contender::new("urlcodec", values, |[a, b, name, value]| {
            Builder::from_base(base).segment(a).segment(b).query_pair(name, value).build()
        }),
        &[Contender::new("format! and percent-encoding", values, |values| {
            let [a, b, name, value] = values.map(|value| encode(value, COMPONENT));
            format!("{base}/{a}/{b}?{name}={value}")
        })],
    );

    let (buffer, text) = (RefCell::new([0; 512]), RefCell::new(String::new()));
    table.row(
        &format!("Builder into a buffer, {workload}"),
        Contender::new("urlcodec", values, |[a, b, name, value]| {
            let buffer = &mut *buffer.borrow_mut();
            let builder = Builder::from_base_into(base, buffer).segment(a).segment(b);
            builder.query_pair(name, value).build().map(str::len)
        }),
        &[Contender::new("write! and percent-encoding", values, |values| {
            let [a, b, name, value] = values.map(|value| encode(value, COMPONENT));
            text.borrow_mut().clear();
            write!(text.borrow_mut(), "{base}/{a}/{b}?{name}={value}")
        })],
    );

    let (scheme, host, port) = std::hint::black_box(("postgres", "db.example.com", 5432));
    table.row(
        &format!("Builder::new with credentials, {workload}"),
        Contender::new("urlcodec", values, |[user, password, database, _]| {
            let server = Builder::new(scheme, host).username(user).password(password).port(port);
            server.segment(database).build()
        }),
        &[Contender::new("format! and percent-encoding", values, |values| {
            let [user, password, database, _] = values.map(|value| encode(value, COMPONENT));
            format!("{scheme}://{user}:{password}@{host}:{port}/{database}")
        })],
    );

    let route = std::hint::black_box("projects/demo/places:searchText");
    table.row(
        &format!("Builder::encoded_path and query_key, {workload}"),
        Contender::new("urlcodec", values, |[key, ..]| {
            Builder::from_base(base).encoded_path(route).query_key(key).build()
        }),
        &[Contender::new("format! and percent-encoding", values, |[key, ..]| {
            format!("{base}/{}?{}", encode(route, ROUTE), encode(key, COMPONENT))
        })],
    );

    table.row(
        &format!("Builder, refused segment, {workload}"),
        Contender::new("urlcodec", values, |[a, _, name, value]| {
            Builder::from_base(base).segment(a).segment("..").query_pair(name, value).build()
        }),
        &[Contender::new("format! and percent-encoding", values, |[a, _, name, value]| {
            let [a, b, name, value] = [*a, "..", name, value].map(|value| encode(value, COMPONENT));
            format!("{base}/{a}/{b}?{name}={value}")
        })],
    );
}

fn form_writers(table: &Table, forms: &[Vec<(String, String)>]) {
    let text = RefCell::new(String::new());
    let buffer = RefCell::new([0; 1024]);
    let peer = [Contender::new("form_urlencoded", forms, |pairs| {
        let text = &mut *text.borrow_mut();
        text.clear();
        form_urlencoded::Serializer::new(text).extend_pairs(pairs).finish().len()
    })];
    table.row(
        "form::Writer",
        Contender::new("urlcodec", forms, |pairs| {
            let text = &mut *text.borrow_mut();
            text.clear();
            let mut form = form::Writer::new(text);
            pairs.iter().try_for_each(|(name, value)| form.pair(name, value))
        }),
        &peer,
    );
    table.row(
        "form::serialize_into",
        Contender::new("urlcodec", forms, |pairs| {
            form::serialize_into(pairs, &mut *buffer.borrow_mut()).map(str::len)
        }),
        &peer,
    );
}
