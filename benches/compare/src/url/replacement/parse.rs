//! Making a URL or a host: from text, from a link, from a file path and through serde.

use std::borrow::Cow;
use std::hint::black_box;

use super::{FULL, OPAQUE, paired, parsed};
use crate::race::Table;
use crate::url::inputs::{like, real};
use crate::workloads::urls;

pub fn rows(table: &Table) {
    address_rows(table);
    link_rows(table);
    host_rows(table);
    file_rows(table);
    serde_rows(table);
}

fn address_rows(table: &Table) {
    fn latin1(text: &str) -> Cow<'_, [u8]> {
        text.chars().map(|character| u8::try_from(character).unwrap_or(b'?')).collect()
    }
    for (workload, texts) in [
        ("web", urls::web()),
        ("messy", urls::messy()),
        ("no scheme", like("www.{word}.{tld}/{word}")),
        ("bad port", like("https://{word}.{tld}:{word}/{word}")),
    ] {
        race!(table, workload, &texts;
            "parse": |text| url::Url::parse(text),
            "parse_with_params": |text| url::Url::parse_with_params(text, [("q", "a b"), ("n", "2")]),
            "encoding_override": |text| url::Url::options().encoding_override(Some(&latin1)).parse(text),
            "syntax_violation_callback": |text| {
                let note = |violation| _ = black_box(violation);
                url::Url::options().syntax_violation_callback(Some(&note)).parse(text)
            },
        );
    }
    for (workload, pattern) in [
        ("site", "https://www.{word}.{tld}"),
        ("every component", FULL),
        ("opaque", OPAQUE),
        ("file", "file:///home/{word}/{word}.txt"),
        ("IPv4", "http://{byte}.{byte}.{byte}.{byte}:{port}/"),
        ("IPv6", "http://[2001:db8::{hex}:{hex}]/{word}"),
        ("Cyrillic", "https://{cyrillic}.рф/{cyrillic}"),
        ("a path alone", "/{word}/{word}"),
        ("no host", "https://?{word}"),
        ("bad domain", "https://{word} {word}.{tld}/{word}"),
        ("bad name", "redis://{word}<{word}/{word}"),
        ("bad IPv4", "http://{byte}.{byte}.{byte}.{port}/"),
        ("bad IPv6", "http://[{hex}:{hex}]/{word}"),
    ] {
        race!(table, workload, like(pattern); "parse": |text| url::Url::parse(text),);
    }
}

fn link_rows(table: &Table) {
    for (workload, bases, links) in [
        ("links", like(urls::PAGE), urls::links()),
        ("addresses", like(urls::PAGE), real()),
        ("fragments", real(), like("#{word}")),
        ("queries", real(), like("?{word}={word}")),
        ("bad host", real(), like("//{word} {word}/")),
        ("opaque base", like(OPAQUE), like("{word}/{word}")),
    ] {
        race!(table, workload, paired::<url::Url, _>(&bases, &links);
            "join": |(base, link)| base.join(link),
        );
    }
}

fn host_rows(table: &Table) {
    for (workload, pattern) in [
        ("domain", "www.{word}.{tld}"),
        ("Cyrillic", "{cyrillic}.рф"),
        ("IPv4", "{byte}.{byte}.{byte}.{byte}"),
        ("IPv6", "[2001:db8::{hex}:{hex}]"),
        ("bad domain", "{word} {word}.{tld}"),
    ] {
        race!(table, workload, like(pattern);
            "Host::parse": |text| url::Host::parse(text),
            "Host::parse_opaque": |text| url::Host::parse_opaque(text),
            "quirks::domain_to_ascii": |text| url::quirks::domain_to_ascii(text),
            "quirks::domain_to_unicode": |text| url::quirks::domain_to_unicode(text),
        );
    }
}

fn file_rows(table: &Table) {
    for (workload, pattern) in [
        ("plain", "/home/{word}/{word}/{word}.txt"),
        ("escaped", "/home/{word}/{cyrillic} {cyrillic}.txt"),
        ("relative", "{word}/{word}.txt"),
    ] {
        race!(table, workload, like(pattern);
            "from_file_path": |path| url::Url::from_file_path(path),
            "from_directory_path": |path| url::Url::from_directory_path(path),
        );
    }
    for (workload, pattern) in [
        ("plain", "file:///home/{word}/{word}/{word}.txt"),
        ("escaped", "file:///home/{word}/{escaped}%20{escaped}.txt"),
        ("remote", "file://{word}/{word}.txt"),
    ] {
        race!(table, workload, parsed::<url::Url>(&like(pattern));
            "to_file_path": |address| address.to_file_path(),
        );
    }
}

fn serde_rows(table: &Table) {
    fn record(address: &url::Url) -> String {
        let value = address.serialize_internal(serde_json::value::Serializer);
        value.expect("JSON holds any record").to_string()
    }
    race!(table, "web", parsed::<url::Url>(&real());
        "serialize": |address| serde_json::to_string(address),
        "serialize_internal": |address| {
            let mut json = serde_json::Serializer::new(Vec::with_capacity(256));
            address.serialize_internal(&mut json).map(|()| json)
        },
    );
    for (workload, texts) in [("web", real()), ("no scheme", like("www.{word}.{tld}/{word}"))] {
        race!(table, workload, Vec::from_iter(texts.iter().map(|text| format!("\"{text}\"")));
            "deserialize": |json| serde_json::from_str::<url::Url>(json),
        );
    }
    let records = Vec::from_iter(parsed(&real()).iter().map(record));
    race!(table, "web", &records;
        "deserialize_internal": |json| {
            url::Url::deserialize_internal(&mut serde_json::Deserializer::from_str(json))
        },
    );
}
