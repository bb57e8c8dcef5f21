//! The rows for typed addresses, changes of scheme and relative links.

use std::borrow::Cow;

use urlcodec::url::Url;

use crate::race::{Contender, Table};
use crate::uri::filled;
use crate::workloads;

pub fn rows(table: &Table) {
    let web = workloads::urls::web();
    typed(table, &web);
    schemes(table, &web);
    links(table, &web);
}

fn parsed(texts: &[String]) -> (Vec<Url>, Vec<url::Url>) {
    texts.iter().filter_map(|text| Url::parse(text).ok().zip(url::Url::parse(text).ok())).unzip()
}

/// What programs do before they call a peer's parser.
fn absolute(text: &str) -> Cow<'_, str> {
    if text.contains("://") { text.into() } else { ["https://", text].concat().into() }
}

fn typed(table: &Table, web: &[String]) {
    let without_scheme = |text: &String| text.split_once("://").unwrap().1.to_owned();
    for (name, texts) in [
        ("no scheme", web.iter().map(without_scheme).collect()),
        ("own scheme", web.to_vec()),
        ("host and port", filled("{}:8080/{}")),
        ("bad port", filled("{}.com:{}/{}")),
    ] {
        table.row(
            &format!("parse_with_default_scheme, {name}"),
            Contender::new("urlcodec", &texts, |text| {
                Url::parse_with_default_scheme(text, "https")
            }),
            &[
                Contender::new("url", &texts, |text| url::Url::parse(&absolute(text))),
                Contender::new("ada-url", &texts, |text| {
                    ada_url::Url::parse(absolute(text), None).ok()
                }),
            ],
        );
    }
}

fn schemes(table: &Table, web: &[String]) {
    let (ours, theirs) = parsed(web);
    table.row(
        "with_scheme, special to special",
        Contender::new("urlcodec", &ours, |url| url.with_scheme("wss")),
        &[Contender::new("url", &theirs, |url| {
            let mut url = url.clone();
            url.set_scheme("wss").map(|()| url)
        })],
    );
    // The peers' setters refuse these, so programs replace the scheme in the text and parse that.
    for (name, texts, scheme) in [
        ("special to other", web.to_vec(), "git"),
        ("other to special", filled("artifactory://{}.com/{}/{}"), "https"),
        ("invalid host", filled("artifactory://{}.256/{}"), "https"),
    ] {
        let (ours, theirs) = parsed(&texts);
        let replaced = |url: &url::Url| [scheme, &url[url::Position::AfterScheme..]].concat();
        table.row(
            &format!("with_scheme, {name}"),
            Contender::new("urlcodec", &ours, |url| url.with_scheme(scheme)),
            &[
                Contender::new("url", &theirs, |url| url::Url::parse(&replaced(url))),
                Contender::new("ada-url", &theirs, |url| {
                    ada_url::Url::parse(replaced(url), None).ok()
                }),
            ],
        );
    }
}

fn links(table: &Table, web: &[String]) {
    let on_one_site = |text: &String| {
        format!("https://www.example.com/docs/{}", text.splitn(4, '/').nth(3).unwrap_or(""))
    };
    for (name, texts) in [
        ("one site", web.iter().map(on_one_site).collect()),
        ("one folder", filled("https://www.example.com/docs/guide/{}.html")),
        ("files", filled("file:///home/me/site/{}/{}.md")),
        ("other hosts", web.to_vec()),
        ("opaque paths", filled("mailto:{}@{}.com")),
    ] {
        let (ours, theirs) = parsed(&texts);
        let (ours, theirs): (Vec<_>, Vec<_>) =
            (ours.windows(2).collect(), theirs.windows(2).collect());
        table.row(
            &format!("make_relative, {name}"),
            Contender::new("urlcodec", &ours, |pair| pair[0].make_relative(&pair[1])),
            &[Contender::new("url", &theirs, |pair| pair[0].make_relative(&pair[1]))],
        );
    }
}
