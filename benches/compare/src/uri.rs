//! The rows for URI references.

use fluent_uri::UriRef;
use urlcodec::uri::Uri;

use crate::race::{Contender, Table};
use crate::workloads;

pub fn rows(table: &Table) {
    let texts = workloads::corpus("urls.txt");
    table.row(
        "Uri::parse, web",
        Contender::new("urlcodec", &texts, |text| Uri::parse(text)),
        &[Contender::new("fluent-uri", &texts, |text| UriRef::parse(text.as_str()))],
    );

    // fluent-uri takes no base with a fragment.
    let (ours, theirs): (Vec<_>, Vec<_>) = texts
        .iter()
        .filter_map(|text| Uri::parse(text).ok().zip(fluent_uri::Uri::parse(text.as_str()).ok()))
        .filter(|(uri, _)| uri.fragment().is_none())
        .unzip();
    let link = "../images/logo.png?v=2";
    let (our_link, their_link) = (Uri::parse(link).unwrap(), UriRef::parse(link).unwrap());
    table.row(
        "Uri::resolve, web",
        Contender::new("urlcodec", &ours, |base| base.resolve(&our_link)),
        &[Contender::new("fluent-uri", &theirs, |base| their_link.resolve_against(base))],
    );
    table.row(
        "Uri::normalize, web",
        Contender::new("urlcodec", &ours, |uri| uri.normalize().into_owned()),
        &[Contender::new("fluent-uri", &theirs, |uri| uri.normalize())],
    );
}
