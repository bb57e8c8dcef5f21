//! The rows for forms. Parsers are given bytes, as a server has them.

use std::hint::black_box;

use ada_url::UrlSearchParams;
use urlcodec::form::{self, Decoder, Field, SearchParams};

use crate::race::{Contender, Table};
use crate::workloads::text;

pub fn rows(table: &Table) {
    let forms = text::forms();
    let bodies: Vec<_> = forms.iter().map(form::serialize).collect();
    table.row(
        "form parse",
        Contender::new("urlcodec", &bodies, |body| form::parse(body.as_bytes()).for_each(consume)),
        &parsing_peers(&bodies),
    );
    table.row(
        "form serialize",
        Contender::new("urlcodec", &forms, form::serialize),
        &[Contender::new("form_urlencoded", &forms, |pairs| {
            form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
        })],
    );

    let long: Vec<_> = text::prose().iter().map(|text| form::serialize([("text", text)])).collect();
    for (name, bodies) in [("short", &bodies), ("prose", &long)] {
        let faulty: Vec<_> = bodies.iter().map(|body| format!("{body}%E9")).collect();
        for (name, bodies) in [(name, bodies), (&format!("{name} + %E9"), &faulty)] {
            readers(table, name, bodies);
        }
    }
    lists(table, &bodies);
}

fn consume<T>(item: T) {
    black_box(&item);
}

fn parsing_peers(bodies: &[String]) -> [Contender<'_>; 2] {
    [
        Contender::new("form_urlencoded", bodies, |body| {
            form_urlencoded::parse(body.as_bytes()).for_each(consume);
        }),
        Contender::new("sorug", bodies, |body| {
            sorug::parse_urlencoded(body.as_bytes()).for_each(consume);
        }),
    ]
}

fn readers(table: &Table, name: &str, bodies: &[String]) {
    let peers = parsing_peers(bodies);
    let row = |call: &str, ours| table.row(&format!("form::{call}, {name}"), ours, &peers);
    row(
        "parse",
        Contender::new("urlcodec", bodies, |body| form::parse(body.as_bytes()).for_each(consume)),
    );
    row(
        "parse_strict",
        Contender::new("urlcodec", bodies, |body| {
            form::parse_strict(body.as_bytes()).map(|pairs| pairs.for_each(consume))
        }),
    );
    row(
        "pairs",
        Contender::reusing("urlcodec", bodies, vec![0; 8192], |out, body| {
            for (name, value) in form::pairs(body.as_bytes()) {
                consume(name.decode_into(out));
                consume(value.unwrap_or_default().decode_into(out));
            }
        }),
    );
    row(
        "parse_in_place",
        Contender::reusing("urlcodec", bodies, Vec::new(), |buffer, body| {
            buffer.clear();
            buffer.extend_from_slice(body.as_bytes());
            consume(form::parse_in_place(buffer).map(|pairs| pairs.for_each(consume)));
        }),
    );
    row(
        "Decoder",
        Contender::reusing("urlcodec", bodies, Decoder::new(vec![0; 8192]), |decoder, body| {
            let read = |field: Field<'_>| consume((field.name(), field.value()));
            let mut chunk = body.as_bytes();
            while let Some(field) = decoder.feed(&mut chunk) {
                read(field);
            }
            decoder.finish().map(read);
        }),
    );
}

fn lists(table: &Table, bodies: &[String]) {
    let ada = |body: &String| UrlSearchParams::parse(body).unwrap();
    let owning = [
        Contender::new("form_urlencoded", bodies, |body| {
            Vec::from_iter(form_urlencoded::parse(body.as_bytes()).into_owned())
        }),
        Contender::new("sorug", bodies, |body| sorug::SearchParams::parse(body)),
        Contender::new("ada-url", bodies, ada),
    ];
    table.row(
        "SearchParams::parse",
        Contender::new("urlcodec", bodies, SearchParams::parse),
        &owning,
    );
    table.row(
        "form::Parse::into_owned",
        Contender::new("urlcodec", bodies, |body| {
            Vec::from_iter(form::parse(body.as_bytes()).into_owned())
        }),
        &owning[..1],
    );

    // Each list comes with the name of its last pair.
    fn with_name<L>(bodies: &[String], parse: impl Fn(&String) -> L) -> Vec<(L, String)> {
        let last_name = |body| form::parse(body).into_owned().last().unwrap().0;
        bodies.iter().map(|body| (parse(body), last_name(body))).collect()
    }
    let ours = with_name(bodies, SearchParams::parse);
    let sorugs = with_name(bodies, |body| sorug::SearchParams::parse(body));
    let adas = with_name(bodies, ada);
    table.row(
        "SearchParams::get",
        Contender::new("urlcodec", &ours, |(list, name)| list.get(name)),
        &[
            Contender::new("sorug", &sorugs, |(list, name)| list.get(name)),
            Contender::new("ada-url", &adas, |(list, name)| list.get(name)),
        ],
    );
    table.row(
        "SearchParams::has",
        Contender::new("urlcodec", &ours, |(list, name)| list.has(name, None)),
        &[
            Contender::new("sorug", &sorugs, |(list, name)| list.has(name)),
            Contender::new("ada-url", &adas, |(list, name)| list.contains_key(name)),
        ],
    );
    table.row(
        "SearchParams::to_string",
        Contender::new("urlcodec", &ours, |(list, _)| list.to_string()),
        &[
            Contender::new("sorug", &sorugs, |(list, _)| list.serialize()),
            Contender::new("ada-url", &adas, |(list, _)| list.to_string()),
        ],
    );

    // ada-url's list cannot be cloned, so each edit starts from the text.
    let edit = |call: &str,
                ours: fn(&mut SearchParams),
                sorug: fn(&mut sorug::SearchParams),
                ada_edit: fn(&mut UrlSearchParams)| {
        table.row(
            &format!("SearchParams::parse, then {call}"),
            Contender::new("urlcodec", bodies, |body| ours(&mut SearchParams::parse(body))),
            &[
                Contender::new("sorug", bodies, |body| {
                    sorug(&mut sorug::SearchParams::parse(body))
                }),
                Contender::new("ada-url", bodies, |body| ada_edit(&mut ada(body))),
            ],
        );
    };
    edit("append", |l| l.append("q", "1"), |l| l.append("q", "1"), |l| l.append("q", "1"));
    edit("set", |l| l.set("q", "1"), |l| l.set("q", "1"), |l| l.set("q", "1"));
    edit("delete", |l| l.delete("q", None), |l| consume(l.delete("q")), |l| l.remove_key("q"));
    edit("sort", SearchParams::sort, sorug::SearchParams::sort, UrlSearchParams::sort);
}
