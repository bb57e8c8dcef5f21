//! The rows for the replacements of percent-encoding, form_urlencoded, urlencoding and idna, each
//! against its original.

use std::borrow::Cow;
use std::hint::black_box;

use urlcodec::{form, percent::RFC3986, punycode};

use crate::race::{Contender, Table};
use crate::workloads::{domains, text};

/// A row for each call. The call names the original crate, and is compiled a second time with the
/// replacement under that name.
macro_rules! race {
    ($table:ident, $workload:expr, $inputs:expr, $replacement:ident for $original:ident:
        $($name:literal: |$input:ident| $call:expr),* $(,)?
    ) => {$(
        $table.row(
            &format!("compat {} {}, {}", stringify!($original), $name, $workload),
            {
                use $replacement as $original;
                Contender::new("replacement", $inputs, |$input| $call)
            },
            &[Contender::new(stringify!($original), $inputs, |$input| $call)],
        );
    )*};
}

pub fn rows(table: &Table) {
    for (workload, texts) in text::all() {
        encoding_rows(table, workload, &texts);
        decoding_rows(table, workload, &convert(&texts, |text| RFC3986.encode(text).into()));
    }
    form_rows(table);

    let international = domains::international();
    let in_punycode = convert(&international, |host| idna::domain_to_ascii(host).unwrap());
    domain_rows(table, "plain", &domains::plain());
    domain_rows(table, "idn", &international);
    domain_rows(table, "xn--", &in_punycode);
    punycode_rows(table, &domains::labels(&international));
}

fn convert<O>(inputs: &[String], convert: impl Fn(&str) -> O) -> Vec<O> {
    inputs.iter().map(|input| convert(input)).collect()
}

fn encoding_rows(table: &Table, workload: &str, texts: &[String]) {
    macro_rules! encode {
        ($function:ident, $input:expr) => {
            percent_encoding::$function(
                $input,
                const { &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_') },
            )
        };
    }
    race!(table, workload, texts, compat_percent_encoding for percent_encoding:
        "encode to Cow": |text| Cow::from(encode!(utf8_percent_encode, text)),
        "encode to_string": |text| encode!(utf8_percent_encode, text).to_string(),
        "encode collect": |text| encode!(utf8_percent_encode, text).collect::<String>(),
        "encode bytes collect": |text| encode!(percent_encode, text.as_bytes()).collect::<String>(),
    );
    race!(table, workload, texts, compat_form_urlencoded for form_urlencoded:
        "byte_serialize": |text| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>(),
    );
    race!(table, workload, texts, compat_urlencoding for urlencoding:
        "encode": |text| urlencoding::encode(text),
        "Encoded format": |text| format!("{}", urlencoding::Encoded(text)),
        "Encoded append_to": |text| {
            let mut link = String::from("/?q=");
            urlencoding::Encoded(text).append_to(&mut link);
            link
        },
        "Encoded write": |text| {
            let mut request = Vec::new();
            urlencoding::Encoded(text).write(&mut request).map(|()| request)
        },
    );
}

fn decoding_rows(table: &Table, workload: &str, texts: &[String]) {
    race!(table, workload, texts, compat_percent_encoding for percent_encoding:
        "decode_utf8": |text| percent_encoding::percent_decode_str(text).decode_utf8(),
        "decode_utf8_lossy": |text| percent_encoding::percent_decode_str(text).decode_utf8_lossy(),
        "decode to Cow": |text| Cow::from(percent_encoding::percent_decode(text.as_bytes())),
        "decode collect": |text| percent_encoding::percent_decode_str(text).collect::<Vec<u8>>(),
    );
    race!(table, workload, texts, compat_urlencoding for urlencoding:
        "decode": |text| urlencoding::decode(text),
        "decode_binary": |text| urlencoding::decode_binary(text.as_bytes()),
    );
}

fn form_rows(table: &Table) {
    fn consume<T>(pair: T) {
        black_box(&pair);
    }
    let forms = text::forms();
    let bodies: Vec<_> = forms.iter().map(form::serialize).collect();
    race!(table, "forms", &bodies, compat_form_urlencoded for form_urlencoded:
        "parse": |body| form_urlencoded::parse(body.as_bytes()).for_each(consume),
        "into_owned": |body| form_urlencoded::parse(body.as_bytes()).into_owned().for_each(consume),
    );
    race!(table, "forms", &forms, compat_form_urlencoded for form_urlencoded:
        "extend_pairs": |pairs| {
            form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
        },
        "append_pair": |pairs| {
            let (name, value) = &pairs[0];
            form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish()
        },
    );
}

#[expect(deprecated, reason = "programs still call `Config`")]
fn domain_rows(table: &Table, workload: &str, hosts: &[String]) {
    race!(table, workload, hosts, compat_idna for idna:
        "domain_to_ascii": |host| idna::domain_to_ascii(host),
        "domain_to_ascii_cow": |host| {
            idna::domain_to_ascii_cow(host.as_bytes(), idna::AsciiDenyList::URL)
        },
        "domain_to_ascii_strict": |host| idna::domain_to_ascii_strict(host),
        "domain_to_unicode": |host| idna::domain_to_unicode(host),
        "to_unicode": |host| {
            use idna::uts46::{AsciiDenyList, Hyphens, Uts46};
            Uts46::new().to_unicode(host.as_bytes(), AsciiDenyList::STD3, Hyphens::Check)
        },
        "to_user_interface": |host| {
            use idna::uts46::{AsciiDenyList, Hyphens, Uts46};
            let is_latin = |label: &[char], _: &[char], _| label.iter().all(|&c| c < '\u{250}');
            Uts46::new().to_user_interface(host.as_bytes(), AsciiDenyList::URL, Hyphens::Allow, is_latin)
        },
        "process": |host| {
            use idna::uts46::{AsciiDenyList, ErrorPolicy, Hyphens, Uts46};
            let (mut shown, mut ascii) = (String::new(), String::new());
            let outcome = Uts46::new().process(
                host.as_bytes(),
                AsciiDenyList::URL,
                Hyphens::Allow,
                ErrorPolicy::FailFast,
                |_, _, _| true,
                &mut shown,
                Some(&mut ascii),
            );
            (outcome, shown, ascii)
        },
        "Config to_ascii": |host| idna::Config::default().verify_dns_length(true).to_ascii(host),
    );
}

fn punycode_rows(table: &Table, labels: &[String]) {
    let characters = convert(labels, |label| label.chars().collect::<Vec<_>>());
    let encoded = convert(labels, |label| punycode::encode(label).unwrap());
    race!(table, "labels", labels, compat_idna for idna:
        "punycode encode_str": |label| idna::punycode::encode_str(label),
    );
    race!(table, "labels", &characters, compat_idna for idna:
        "punycode encode": |label| idna::punycode::encode(label),
    );
    race!(table, "labels", &encoded, compat_idna for idna:
        "punycode decode_to_string": |label| idna::punycode::decode_to_string(label),
        "punycode decode": |label| idna::punycode::decode(label),
    );
}
