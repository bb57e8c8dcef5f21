//! Reading a parsed URL.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

use urlcodec::url::quirks;

use super::inputs::{like, real};
use super::{Parsed, library};
use crate::race::{Contender, Table};

/// One row: each library's expression, with `$url` bound to each of its URLs.
macro_rules! read {
    ($table:expr, $name:expr, $urls:expr, |$url:ident| ours: $ours:expr, $($peer:ident: $theirs:expr),+) => {
        $table.row(
            $name,
            Contender::new("urlcodec", &$urls.ours, |$url| $ours),
            &[$(Contender::new(library(stringify!($peer)), &$urls.$peer, |$url| $theirs)),+],
        )
    };
}

pub fn rows(table: &Table) {
    let web = Parsed::of(&real());
    let full = Parsed::of(&like(
        "https://{word}:{word}@{word}.{tld}:{port}/{word}/{word}?{word}={word}&q={word}+{word}#{word}",
    ));
    getters(table, &full);
    script_getters(table, &full);
    whole(table, &web);
    hosts(table, "domain", &web);
    hosts(table, "IPv4", &Parsed::of(&like("http://{byte}.{byte}.{byte}.{byte}:{port}/")));
    hosts(table, "IPv6", &Parsed::of(&like("http://[2001:db8:{hex}::{hex}]/")));
    let blobs = Parsed::of(&like("blob:https://{word}.{tld}/{hex}-{hex}"));
    read!(table, "Url::origin, blob", blobs, |u| ours: u.origin(), url: u.origin(), sorug: u.origin());
    let opaque = Parsed::of(&like("data:,{word}"));
    read!(table, "Url::origin, opaque", opaque, |u| ours: u.origin(), url: u.origin(), sorug: u.origin());
}

fn getters(table: &Table, urls: &Parsed) {
    macro_rules! same_name {
        ($($getter:ident),+) => {$(
            read!(table, concat!("Url::", stringify!($getter)), urls, |u|
                ours: u.$getter(), url: u.$getter(), sorug: u.$getter());
        )+};
    }
    same_name!(scheme, is_special, cannot_be_a_base, has_authority, authority, username, has_host);
    same_name!(host_str, domain, port, port_or_known_default, path, query, fragment);
    read!(table, "Url::password", urls, |u|
        ours: u.password(), url: u.password(), sorug: u.password_opt());
    read!(table, "Url::request_target", urls, |u|
        ours: u.request_target(), url: &u[url::Position::BeforePath..url::Position::AfterQuery]);
    read!(table, "Url::offsets", urls, |u| ours: u.offsets(), url: url::quirks::internal_components(u));
    read!(table, "Url::path_segments", urls, |u|
        ours: u.path_segments().map(drain), url: u.path_segments().map(drain),
        sorug: u.path_segments().map(drain));
    read!(table, "Url::query_pairs", urls, |u|
        ours: drain(u.query_pairs()), url: drain(u.query_pairs()), sorug: drain(u.query_pairs()));
    read!(table, "Url::query_value", urls, |u|
        ours: u.query_value("q"), url: u.query_pairs().find(|(name, _)| name == "q"),
        sorug: u.query_pairs().find(|(name, _)| name == "q"));
    read!(table, "Url::search_params", urls, |u| ours: u.search_params(), sorug: u.search_params());
}

fn script_getters(table: &Table, urls: &Parsed) {
    macro_rules! same_name {
        ($($getter:ident),+) => {$(
            read!(table, concat!("quirks::", stringify!($getter)), urls, |u|
                ours: quirks::$getter(u), url: url::quirks::$getter(u), ada: u.$getter());
        )+};
    }
    same_name!(href, protocol, username, password, host, hostname, port, pathname, search, hash);
}

fn whole(table: &Table, urls: &Parsed) {
    let state = RandomState::new();
    read!(table, "Url::clone", urls, |u|
        ours: u.clone(), url: u.clone(), sorug: u.clone(), ada: u.clone());
    read!(table, "Url::to_string", urls, |u|
        ours: u.to_string(), url: u.to_string(), sorug: u.to_string(), ada: u.to_string());
    read!(table, "Url::hash", urls, |u|
        ours: state.hash_one(u), url: state.hash_one(u), sorug: state.hash_one(u));
    read!(table, "Url::eq", urls, |u|
        ours: *u == urls.ours[0], url: *u == urls.url[0], sorug: *u == urls.sorug[0]);
}

fn hosts(table: &Table, kind: &str, urls: &Parsed) {
    read!(table, &format!("Url::host, {kind}"), urls, |u|
        ours: u.host(), url: u.host(), sorug: u.host_parsed());
    read!(table, &format!("Host::to_string, {kind}"), urls, |u|
        ours: u.host().map(|host| host.to_string()), url: u.host().map(|host| host.to_string()));
    read!(table, &format!("Url::origin, {kind}"), urls, |u|
        ours: u.origin(), url: u.origin(), sorug: u.origin());
    read!(table, &format!("Origin::ascii_serialization, {kind}"), urls, |u|
        ours: u.origin().ascii_serialization(), url: u.origin().ascii_serialization(),
        sorug: u.origin().ascii_serialization());
    read!(table, &format!("quirks::origin, {kind}"), urls, |u|
        ours: quirks::origin(u), url: url::quirks::origin(u), ada: u.origin());
}

fn drain(items: impl Iterator) {
    items.for_each(|item| drop(black_box(item)));
}
