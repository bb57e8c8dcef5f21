//! The rows for domains.

use urlcodec::punycode;

use crate::race::{Contender, Table};
use crate::workloads::domains;

pub fn rows(table: &Table) {
    punycode_rows(table);
}

fn punycode_rows(table: &Table) {
    let labels = domains::labels();
    table.row(
        "punycode encode",
        Contender::new("urlcodec", &labels, |label| punycode::encode(label)),
        &[Contender::new("idna", &labels, |label| idna::punycode::encode_str(label))],
    );
    let encoded: Vec<_> = labels.iter().map(|label| punycode::encode(label).unwrap()).collect();
    table.row(
        "punycode decode",
        Contender::new("urlcodec", &encoded, |label| punycode::decode(label)),
        &[Contender::new("idna", &encoded, |label| idna::punycode::decode_to_string(label))],
    );
}
