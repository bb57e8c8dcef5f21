//! Reading a URL that is already parsed.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::hint::black_box;

use super::{FULL, OPAQUE, parsed};
use crate::race::Table;
use crate::url::inputs::{like, real};

pub fn rows(table: &Table) {
    for (workload, texts) in [("web", real()), ("every component", like(FULL))] {
        getter_rows(table, workload, &texts);
        trait_rows(table, workload, &texts);
    }
    origin_rows(table);

    // No workload has both a name and a port, so nothing goes to the resolver.
    for (workload, pattern) in [("IPv4", "http://10.{byte}.{byte}.1/"), ("no host", OPAQUE)] {
        race!(table, workload, parsed::<url::Url>(&like(pattern));
            "socket_addrs": |address| address.socket_addrs(|| None),
        );
    }
    for (workload, texts) in
        [("one site", like("https://example.com/docs/{word}/{word}?{word}")), ("web", real())]
    {
        let pairs = Vec::from_iter(texts.windows(2).map(<[String]>::to_vec));
        race!(table, workload, Vec::from_iter(pairs.iter().map(|pair| parsed::<url::Url>(pair)));
            "make_relative": |pair| pair[0].make_relative(&pair[1]),
            "eq": |pair| pair[0] == pair[1],
            "cmp": |pair| pair[0].cmp(&pair[1]),
        );
    }
}

fn getter_rows(table: &Table, workload: &str, texts: &[String]) {
    race!(table, workload, parsed::<url::Url>(texts);
        "as_str": |address| address.as_str(),
        "scheme": |address| address.scheme(),
        "is_special": |address| address.is_special(),
        "has_authority": |address| address.has_authority(),
        "authority": |address| address.authority(),
        "cannot_be_a_base": |address| address.cannot_be_a_base(),
        "username": |address| address.username(),
        "password": |address| address.password(),
        "has_host": |address| address.has_host(),
        "host_str": |address| address.host_str(),
        "host": |address| address.host(),
        "domain": |address| address.domain(),
        "port": |address| address.port(),
        "port_or_known_default": |address| address.port_or_known_default(),
        "path": |address| address.path(),
        "path_segments": |address| address.path_segments().map(Iterator::count),
        "query": |address| address.query(),
        "query_pairs": |address| address.query_pairs().for_each(|pair| _ = black_box(&pair)),
        "fragment": |address| address.fragment(),
        "[..BeforePath]": |address| &address[..url::Position::BeforePath],
        "[BeforePath..AfterQuery]": |address| {
            &address[url::Position::BeforePath..url::Position::AfterQuery]
        },
        "[BeforeHost..AfterPort]": |address| {
            &address[url::Position::BeforeHost..url::Position::AfterPort]
        },
        "[AfterPath..]": |address| &address[url::Position::AfterPath..],
        "quirks getters": |address| {
            use url::quirks::{hash, host, hostname, href, password, pathname, port};
            use url::quirks::{protocol, search, username};
            [href, protocol, username, password, host, hostname, port, pathname, search, hash]
                .map(|attribute| attribute(address))
        },
        "quirks::internal_components": |address| url::quirks::internal_components(address),
        "check_invariants": |address| address.check_invariants(),
    );
}

fn trait_rows(table: &Table, workload: &str, texts: &[String]) {
    race!(table, workload, parsed::<url::Url>(texts);
        "clone": |address| address.clone(),
        "clone into String": |address| String::from(address.clone()),
        "Display": |address| address.to_string(),
        "Debug": |address| format!("{address:?}"),
        "Hash": |address| BuildHasherDefault::<DefaultHasher>::new().hash_one(address),
    );
}

fn origin_rows(table: &Table) {
    for (workload, texts) in [
        ("web", real()),
        ("IPv6", like("http://[2001:db8::{hex}:{hex}]:{port}/")),
        ("Cyrillic", like("https://{cyrillic}.рф/")),
        ("blob", like("blob:https://{word}.{tld}/{hex}")),
        ("opaque", like(OPAQUE)),
    ] {
        race!(table, workload, parsed::<url::Url>(&texts);
            "origin": |address| address.origin(),
            "quirks::origin": |address| url::quirks::origin(address),
            "Host Display": |address| address.host().map(|host| host.to_string()),
        );
        race!(table, workload, Vec::from_iter(parsed(&texts).iter().map(url::Url::origin));
            "ascii_serialization": |origin| origin.ascii_serialization(),
            "unicode_serialization": |origin| origin.unicode_serialization(),
        );
    }
}
