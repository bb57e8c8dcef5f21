//! Parsing URLs, links and hosts.

use urlcodec::url::{Host, Url};

use super::inputs::like;
use crate::race::{Contender, Table};
use crate::workloads::urls;

const ADDRESSES: &[(&str, &str)] = &[
    ("no path", "https://www.{word}.{tld}"),
    ("port", "http://localhost:{port}/api/{word}/{word}"),
    ("default port", "https://{word}.{tld}:443/{word}"),
    ("IPv4", "http://{byte}.{byte}.{byte}.{byte}/{word}"),
    ("IPv4 and port", "http://192.168.{byte}.{byte}:{port}/{word}"),
    ("IPv4 in hex", "http://0x7f.0x{hex}/{word}"),
    ("IPv6", "http://[2001:db8:{hex}::{hex}:{hex}]:{port}/{word}"),
    ("file", "file:///home/{word}/{word}/{word}.txt"),
    ("file with a drive", "file:///C:/Users/{word}/{word}.txt"),
    ("connection string", "postgres://{word}:{word}@{word}:5432/{word}?sslmode=require"),
    ("other scheme", "s3://{word}/{word}/{word}.csv"),
    ("wss", "wss://{word}.{tld}/{word}?id={port}"),
    ("credentials", "https://{word}:{word}@{word}.{tld}/{word}"),
    ("query and fragment", "https://{word}.{tld}/{word}?{word}={word}&{word}={port}#{word}"),
    ("long query", "https://{word}.{tld}/{word}?token={long}"),
    ("Cyrillic path", "https://{word}.{tld}/{cyrillic}/{cyrillic}/{cyrillic}"),
    ("escaped path", "https://{word}.{tld}/{escaped}/{escaped}/{escaped}"),
    ("international host", "https://{cyrillic}.рф/{word}"),
    ("Punycode host", "https://{word}.xn--p1ai/{word}"),
    ("upper case", "HTTP://WWW.{WORD}.COM/{WORD}"),
    ("dot segments", "https://{word}.{tld}/{word}/./{word}/../../{word}"),
    ("backslashes", r"https:\\{word}.{tld}\{word}\{word}"),
    ("spaces", "https://{word}.{tld}/{word} {word}?q={word} {word}#{word} {word}"),
    ("outer white space", " https://{word}.{tld}/{word}\n"),
    ("inner newline", "https://{word}.{tld}/{word}\n/{word}"),
    ("data", "data:image/png;base64,{long}"),
    ("mailto", "mailto:{word}@{word}.{tld}"),
    ("about", "about:{word}"),
    ("error, empty", ""),
    ("error, no scheme", "{word}.{tld}/{word}"),
    ("error, bare path", "/{word}/{word}"),
    ("error, no host", "https://?{word}"),
    ("error, host", "https://{word} {word}.{tld}/{word}"),
    ("error, port", "https://{word}.{tld}:{word}/{word}"),
    ("error, IPv4", "http://{byte}.{byte}.{byte}.{port}/{word}"),
    ("error, IPv4 in hex", "http://0x1{hex}.0x{hex}/{word}"),
    ("error, IPv6", "http://[{hex}::{hex}::1]/{word}"),
];

const LINKS: &[(&str, &str)] = &[
    ("file name", "{word}.html"),
    ("from above", "../../{word}/{word}.png"),
    ("query", "?page={byte}"),
    ("fragment", "#{word}"),
    ("empty", ""),
    ("other host", "//{word}.{tld}/{word}.js"),
    ("absolute", "https://{word}.{tld}/{word}"),
    ("Cyrillic", "/{cyrillic}/{cyrillic}"),
    ("error", "//{word}:{word}/"),
];

const HOSTS: &[(&str, &str)] = &[
    ("domain", "www.{word}.{tld}"),
    ("upper case", "WWW.{WORD}.COM"),
    ("international", "{cyrillic}.рф"),
    ("IPv4", "{byte}.{byte}.{byte}.{byte}"),
    ("IPv6", "[2001:db8:{hex}::{hex}:{hex}]"),
    ("error", "{word} {word}.{tld}"),
];

pub fn rows(table: &Table) {
    parse(table, "web", &urls::web());
    parse(table, "messy", &urls::messy());
    ADDRESSES.iter().for_each(|(name, pattern)| parse(table, name, &like(pattern)));
    join(table, "links", &urls::links());
    LINKS.iter().for_each(|(name, pattern)| join(table, name, &like(pattern)));
    HOSTS.iter().for_each(|(name, pattern)| host(table, name, &like(pattern)));
}

fn parse(table: &Table, name: &str, texts: &[String]) {
    table.row(
        &format!("Url::parse, {name}"),
        Contender::new("urlcodec", texts, |text| Url::parse(text)),
        &[
            Contender::new("ada-url", texts, |text| ada_url::Url::parse(text, None)),
            Contender::new("sorug", texts, |text| {
                sorug::Url::parse(text).map(sorug::Url::into_owned)
            }),
            Contender::new("url", texts, |text| url::Url::parse(text)),
        ],
    );
}

/// ada-url sits this out: it takes its base as text, and would parse it again for each link.
fn join(table: &Table, name: &str, links: &[String]) {
    let ours = Url::parse(urls::PAGE).expect("the page is a URL");
    let sorug = sorug::Url::parse(urls::PAGE).expect("the page is a URL");
    let url = url::Url::parse(urls::PAGE).expect("the page is a URL");
    table.row(
        &format!("Url::join, {name}"),
        Contender::new("urlcodec", links, |link| ours.join(link)),
        &[
            Contender::new("sorug", links, |link| sorug.join(link).map(sorug::Url::into_owned)),
            Contender::new("url", links, |link| url.join(link)),
        ],
    );
}

fn host(table: &Table, name: &str, texts: &[String]) {
    table.row(
        &format!("Host::parse, {name}"),
        Contender::new("urlcodec", texts, |text| Host::parse(text)),
        &[
            Contender::new("sorug", texts, |text| sorug::Host::parse(text)),
            Contender::new("url", texts, |text| url::Host::parse(text)),
        ],
    );
}
