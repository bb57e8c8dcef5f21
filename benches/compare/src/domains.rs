//! The rows for domains.

use urlcodec::punycode;

use crate::race::{Contender, Table};
use crate::workloads::domains;

pub fn rows(table: &Table) {
    punycode_rows(table, "", &domains::international());
    punycode_rows(table, ", real names only", &domains::real());
    to_ascii_row(table, "to_ascii plain", &domains::plain());
    to_ascii_row(table, "to_ascii idn", &domains::international());
    to_ascii_row(table, "to_ascii idn, real names only", &domains::real());
}

fn to_ascii_row(table: &Table, name: &str, hosts: &[String]) {
    table.row(
        name,
        Contender::new("urlcodec", hosts, |host| urlcodec::idna::to_ascii(host)),
        &[
            Contender::new("idna", hosts, |host| {
                idna::domain_to_ascii_cow(host.as_bytes(), idna::AsciiDenyList::URL)
            }),
            Contender::new("ada-url", hosts, |host| ada_url::Idna::ascii(host)),
        ],
    );
}

fn punycode_rows(table: &Table, suffix: &str, hosts: &[String]) {
    let labels = domains::labels(hosts);
    table.row(
        &format!("punycode encode{suffix}"),
        Contender::new("urlcodec", &labels, |label| punycode::encode(label)),
        &[Contender::new("idna", &labels, |label| idna::punycode::encode_str(label))],
    );
    let encoded: Vec<_> = labels.iter().map(|label| punycode::encode(label).unwrap()).collect();
    table.row(
        &format!("punycode decode{suffix}"),
        Contender::new("urlcodec", &encoded, |label| punycode::decode(label)),
        &[Contender::new("idna", &encoded, |label| idna::punycode::decode_to_string(label))],
    );
}
