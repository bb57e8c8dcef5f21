//! The rows for domains.

use idna::AsciiDenyList;
use idna::uts46::{DnsLength, Hyphens, Uts46};
use urlcodec::idna::Options;
use urlcodec::punycode;

use crate::race::{Contender, Table};
use crate::workloads::domains;

pub fn rows(table: &Table) {
    let (plain, international) = (domains::plain(), domains::international());
    let in_punycode = convert(&international, |host| idna::domain_to_ascii(host).unwrap());

    punycode_rows(table, "", &domains::labels(&international));
    punycode_rows(table, ", real names only", &domains::labels(&domains::real()));
    punycode_rows(table, ", long", &long_labels(&international));

    for (workload, hosts) in [
        ("plain", &plain),
        ("capitals", &convert(&plain, str::to_uppercase)),
        ("idn", &international),
        ("idn, real names only", &domains::real()),
        ("idn to normalise", &convert(&international, |host| format!("ｃafe\u{301}。{host}"))),
        ("xn--", &in_punycode),
        ("faulty plain", &convert(&plain, |host| with_fault(host, " "))),
        ("faulty idn", &convert(&international, |host| with_fault(host, "\u{202E}"))),
        ("faulty xn--", &convert(&in_punycode, |host| with_fault(host, "9"))),
    ] {
        to_ascii_rows(table, workload, hosts);
        to_unicode_rows(table, workload, hosts);
    }
}

fn convert(texts: &[String], convert: impl Fn(&str) -> String) -> Vec<String> {
    texts.iter().map(|text| convert(text)).collect()
}

/// `host` with `fault` at the end of its longest label.
fn with_fault(host: &str, fault: &str) -> String {
    let longest = host.split('.').max_by_key(|label| label.len()).unwrap();
    host.replacen(longest, &format!("{longest}{fault}"), 1)
}

/// Labels of some 30 characters, about the most that fit in DNS.
fn long_labels(hosts: &[String]) -> Vec<String> {
    convert(&domains::labels(hosts), |label| label.chars().cycle().take(30).collect())
}

fn to_ascii_rows(table: &Table, workload: &str, hosts: &[String]) {
    fn for_url(host: &str) -> Result<std::borrow::Cow<'_, str>, idna::Errors> {
        idna::domain_to_ascii_cow(host.as_bytes(), AsciiDenyList::URL)
    }
    table.row(
        &format!("to_ascii {workload}"),
        Contender::new("urlcodec", hosts, |host| urlcodec::idna::to_ascii(host)),
        &[
            Contender::new("idna", hosts, |host| for_url(host)),
            Contender::new("ada-url", hosts, |host| ada_url::Idna::ascii(host)),
        ],
    );
    table.row(
        &format!("to_ascii_strict {workload}"),
        Contender::new("urlcodec", hosts, |host| urlcodec::idna::to_ascii_strict(host)),
        &[Contender::new("idna", hosts, |host| {
            let host = host.as_bytes();
            Uts46::new().to_ascii(host, AsciiDenyList::STD3, Hyphens::Check, DnsLength::Verify)
        })],
    );
    table.row(
        &format!("Options::to_ascii, {workload}"),
        Contender::new("urlcodec", hosts, |host| Options::URL.to_ascii(host)),
        &[Contender::new("idna", hosts, |host| for_url(host))],
    );
    let pairs: Vec<_> = hosts.windows(2).collect();
    table.row(
        &format!("same_domain {workload}"),
        Contender::new("urlcodec", &pairs, |pair| urlcodec::idna::same_domain(&pair[0], &pair[1])),
        &[Contender::new("idna", &pairs, |pair| {
            Some(for_url(&pair[0]).ok()? == for_url(&pair[1]).ok()?)
        })],
    );
}

/// ada-url is no peer here: it decodes Punycode, but neither maps nor checks.
fn to_unicode_rows(table: &Table, workload: &str, hosts: &[String]) {
    let peer = |denied: fn() -> AsciiDenyList, hyphens| {
        [Contender::new("idna", hosts, move |host| {
            Uts46::new().to_unicode(host.as_bytes(), denied(), hyphens)
        })]
    };
    let lenient = peer(|| AsciiDenyList::EMPTY, Hyphens::Allow);
    let strict = peer(|| AsciiDenyList::STD3, Hyphens::Check);
    table.row(
        &format!("to_unicode {workload}"),
        Contender::new("urlcodec", hosts, |host| urlcodec::idna::to_unicode(host)),
        &lenient,
    );
    table.row(
        &format!("to_unicode_lossy {workload}"),
        Contender::new("urlcodec", hosts, |host| urlcodec::idna::to_unicode_lossy(host)),
        &lenient,
    );
    table.row(
        &format!("Options::to_unicode, {workload}"),
        Contender::new("urlcodec", hosts, |host| Options::STRICT.to_unicode(host)),
        &strict,
    );
    table.row(
        &format!("Options::to_unicode_marked, {workload}"),
        Contender::new("urlcodec", hosts, |host| Options::STRICT.to_unicode_marked(host)),
        &strict,
    );
}

/// The peer has no calls that write to a buffer, so those race its calls that allocate.
fn punycode_rows(table: &Table, suffix: &str, labels: &[String]) {
    let peer = [Contender::new("idna", labels, |label| idna::punycode::encode_str(label))];
    table.row(
        &format!("punycode encode{suffix}"),
        Contender::new("urlcodec", labels, |label| punycode::encode(label)),
        &peer,
    );
    table.row(
        &format!("punycode encode_into{suffix}"),
        Contender::reusing("urlcodec", labels, [0; 256], |buffer, label| {
            punycode::encode_into(label, buffer).unwrap();
        }),
        &peer,
    );

    let encoded = convert(labels, |label| punycode::encode(label).unwrap());
    decoding_rows(table, suffix, &encoded);
    decoding_rows(table, &format!("{suffix}, faulty"), &convert(&encoded, |l| format!("{l}9")));
}

fn decoding_rows(table: &Table, suffix: &str, labels: &[String]) {
    let peer = [Contender::new("idna", labels, |label| idna::punycode::decode_to_string(label))];
    table.row(
        &format!("punycode decode{suffix}"),
        Contender::new("urlcodec", labels, |label| punycode::decode(label)),
        &peer,
    );
    table.row(
        &format!("punycode decode_into{suffix}"),
        Contender::reusing("urlcodec", labels, [0; 256], |buffer, label| {
            std::hint::black_box(&punycode::decode_into(label, buffer));
        }),
        &peer,
    );
}
