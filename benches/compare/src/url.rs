//! The rows for url. Every contender returns a URL that owns its text.

use urlcodec::url::Url;

use crate::race::{Contender, Table};
use crate::workloads::urls;

pub fn rows(table: &Table) {
    parse(table, "Url::parse, web", &urls::web());
    parse(table, "Url::parse, messy", &urls::messy());
    join(table, &urls::links());
}

fn parse(table: &Table, name: &str, texts: &[String]) {
    table.row(
        name,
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
fn join(table: &Table, links: &[String]) {
    let ours = Url::parse(urls::PAGE).expect("the page is a URL");
    let sorug = sorug::Url::parse(urls::PAGE).expect("the page is a URL");
    let url = url::Url::parse(urls::PAGE).expect("the page is a URL");
    table.row(
        "Url::join, links",
        Contender::new("urlcodec", links, |link| ours.join(link)),
        &[
            Contender::new("sorug", links, |link| {
                sorug::Url::parse_with_base(link, Some(&sorug)).map(sorug::Url::into_owned)
            }),
            Contender::new("url", links, |link| url.join(link)),
        ],
    );
}
