//! The everyday calls. Each row has a call of the five crates, and then urlcodec's for that job.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash};
use std::hint::black_box;
use std::net::Ipv4Addr;

use form_urlencoded::Serializer;
use idna::uts46::{AsciiDenyList, DnsLength, Hyphens, Uts46};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::{Host, Position, Url};
use urlcodec::idna::Options;
use urlcodec::percent::{Codec, FORM, RFC3986};
use urlcodec::{form, punycode, url as own};

use crate::inputs::*;
use crate::measure::Bench;

/// `$input` names one of `$inputs` in the first call of a row, and one of `$own_inputs` in the
/// second. The result is dropped inside the measurement.
macro_rules! rows {
    ($bench:ident, $kind:expr, $input:ident in $inputs:expr, $own_inputs:expr;
     $($name:literal: $call:expr $(, $own_call:expr)?;)*) => {
        let (inputs, own_inputs) = (&$inputs, &$own_inputs);
        $(
            let name = [$name, $kind].join(if $kind == "" { "" } else { ", " });
            $bench.row(&name, inputs, &|$input| _ = black_box($call));
            $($bench.row(&format!("own {name}"), own_inputs, &|$input| _ = black_box($own_call));)?
        )*
    };
}

fn each<T>(texts: &[impl AsRef<str>], convert: impl Fn(&str) -> T) -> Vec<T> {
    texts.iter().map(|text| convert(text.as_ref())).collect()
}

fn texts() -> [(&'static str, Vec<String>); 3] {
    let owned = |texts| each(texts, str::to_owned);
    [("words", owned(WORDS)), ("values", owned(VALUES)), ("prose", vec![SENTENCE.repeat(16)])]
}

pub fn percent(bench: &Bench) {
    const ALPHANUMERIC: Codec = RFC3986.escape("-._~");
    for (kind, texts) in texts() {
        rows! { bench, kind, text in texts, texts;
            "utf8_percent_encode to String":
                utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
                ALPHANUMERIC.display(text).to_string();
            "utf8_percent_encode to Cow":
                Cow::from(utf8_percent_encode(text, NON_ALPHANUMERIC)), ALPHANUMERIC.encode(text);
            "utf8_percent_encode collected":
                utf8_percent_encode(text, NON_ALPHANUMERIC).collect::<String>();
            "urlencoding::encode": urlencoding::encode(text), RFC3986.encode(text);
            "urlencoding::Encoded formatted":
                format!("{}", urlencoding::Encoded(&text)), format!("{}", RFC3986.display(text));
            "urlencoding::Encoded::append_to":
                urlencoding::Encoded(&text).append_to(&mut String::new()),
                RFC3986.encode_append(text, &mut String::new());
            "byte_serialize":
                form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>(),
                FORM.encode(text).into_owned();
        }
        let encoded = each(&texts, |text| urlencoding::encode(text).into_owned());
        rows! { bench, kind, text in encoded, encoded;
            "percent_decode, decode_utf8":
                percent_decode_str(text).decode_utf8(), RFC3986.decode(text);
            "percent_decode, decode_utf8_lossy":
                percent_decode_str(text).decode_utf8_lossy(), RFC3986.decode_lossy(text);
            "percent_decode collected":
                percent_decode_str(text).collect::<Vec<u8>>(),
                RFC3986.decode_bytes_lossy(text).into_owned();
            "urlencoding::decode": urlencoding::decode(text), RFC3986.decode_lenient(text);
            "urlencoding::decode_binary":
                urlencoding::decode_binary(text.as_bytes()), RFC3986.decode_bytes_lossy(text);
        }
    }
}

pub fn forms(bench: &Bench) {
    for (kind, values) in [("words", WORDS), ("values", VALUES)] {
        let pairs: Vec<_> = WORDS.iter().copied().zip(values.iter().copied()).collect();
        let forms: Vec<_> = pairs.chunks(4).collect();
        rows! { bench, kind, pairs in forms, forms;
            "Serializer::extend_pairs":
                Serializer::new(String::new()).extend_pairs(*pairs).finish(),
                form::serialize(pairs.iter().copied());
        }
        rows! { bench, kind, pair in pairs, pairs;
            "Serializer::append_pair":
                Serializer::new(String::new()).append_pair(pair.0, pair.1).finish(),
                form::Writer::new(&mut String::new()).pair(pair.0, pair.1);
        }
        let bodies: Vec<_> =
            forms.iter().map(|pairs| form::serialize(pairs.iter().copied())).collect();
        rows! { bench, kind, body in bodies, bodies;
            "form_urlencoded::parse":
                form_urlencoded::parse(body.as_bytes()).count(), form::parse(body).count();
            "form_urlencoded::parse, into_owned":
                form_urlencoded::parse(body.as_bytes()).into_owned().collect::<Vec<_>>(),
                form::parse(body).into_owned().collect::<Vec<_>>();
        }
    }
}

pub fn domains(bench: &Bench) {
    const URL: AsciiDenyList = AsciiDenyList::URL;
    for (kind, domains) in [("ASCII", ASCII_DOMAINS), ("international", UNICODE_DOMAINS)] {
        rows! { bench, kind, domain in domains, domains;
            "domain_to_ascii":
                idna::domain_to_ascii(domain), Options::LENIENT.to_ascii(domain).map(String::from);
            "domain_to_ascii_cow":
                idna::domain_to_ascii_cow(domain.as_bytes(), URL), urlcodec::idna::to_ascii(domain);
            "domain_to_ascii_strict":
                idna::domain_to_ascii_strict(domain), urlcodec::idna::to_ascii_strict(domain);
            "Uts46::to_ascii":
                Uts46::new().to_ascii(domain.as_bytes(), URL, Hyphens::Check, DnsLength::Verify);
            "Host::parse": Host::parse(domain), own::Host::parse(domain);
        }
        let ascii = each(domains, |domain| idna::domain_to_ascii(domain).unwrap());
        rows! { bench, kind, domain in ascii, ascii;
            "domain_to_unicode":
                idna::domain_to_unicode(domain), urlcodec::idna::to_unicode(domain);
            "Uts46::to_user_interface":
                Uts46::new().to_user_interface(domain.as_bytes(), URL, Hyphens::Allow, |_, _, _| true);
        }
    }
    let labels = UNICODE_DOMAINS.iter().flat_map(|domain| domain.split('.'));
    let labels: Vec<_> = labels.filter(|label| !label.is_ascii()).collect();
    rows! { bench, "", label in labels, labels;
        "punycode::encode_str": idna::punycode::encode_str(label), punycode::encode(label);
    }
    let encoded = each(&labels, |label| punycode::encode(label).unwrap());
    rows! { bench, "", label in encoded, encoded;
        "punycode::decode_to_string":
            idna::punycode::decode_to_string(label), punycode::decode(label);
    }
}

pub fn parsing(bench: &Bench) {
    let kinds = [
        ("web", URLS),
        ("messy", MESSY_URLS),
        ("other schemes", OTHER_URLS),
        ("no scheme", NOT_ABSOLUTE),
        ("bad host or port", BAD_URLS),
    ];
    for (kind, texts) in kinds {
        rows! { bench, kind, text in texts, texts;
            "Url::parse": Url::parse(text), own::Url::parse(text);
        }
    }
    let (page, own_page) = (Url::parse(URLS[2]).unwrap(), own::Url::parse(URLS[2]).unwrap());
    rows! { bench, "", link in LINKS, LINKS;
        "Url::join": page.join(link), own_page.join(link);
        "ParseOptions::parse": Url::options().base_url(Some(&page)).parse(link);
    }
    rows! { bench, "", text in URLS, URLS;
        "Url::parse_with_params":
            Url::parse_with_params(text, PAIRS),
            own::Url::parse(text).map(|mut url| url.extend_query_pairs(PAIRS));
    }
    rows! { bench, "", path in FILES, FILES;
        "Url::from_file_path": Url::from_file_path(*path), own::Url::from_file_path(*path);
        "Url::from_directory_path":
            Url::from_directory_path(*path), own::Url::from_directory_path(*path);
    }
    let files = each(FILES, |path| Url::from_file_path(path).unwrap());
    rows! { bench, "", url in files, each(FILES, |path| own::Url::from_file_path(path).unwrap());
        "Url::to_file_path": url.to_file_path(), url.to_file_path();
    }
}

fn urls() -> (Vec<Url>, Vec<own::Url>) {
    (each(URLS, |text| text.parse().unwrap()), each(URLS, |text| text.parse().unwrap()))
}

pub fn reading(bench: &Bench) {
    let (urls, own_urls) = urls();
    let (page, own_page) = (&urls[0], &own_urls[0]);
    rows! { bench, "", url in urls, own_urls;
        "Url::as_str": url.as_str(), url.as_str();
        "Url::scheme": url.scheme(), url.scheme();
        "Url::username": url.username(), url.username();
        "Url::password": url.password(), url.password();
        "Url::host": url.host(), url.host();
        "Url::host_str": url.host_str(), url.host_str();
        "Url::domain": url.domain(), url.domain();
        "Url::port": url.port(), url.port();
        "Url::port_or_known_default": url.port_or_known_default(), url.port_or_known_default();
        "Url::path": url.path(), url.path();
        "Url::query": url.query(), url.query();
        "Url::fragment": url.fragment(), url.fragment();
        "Url::path_segments":
            url.path_segments().map(Iterator::count), url.path_segments().map(Iterator::count);
        "Url::query_pairs": url.query_pairs().count(), url.query_pairs().count();
        "Url sliced": &url[Position::BeforePath..Position::AfterQuery], url.request_target();
        "Url::origin": url.origin(), url.origin();
        "Origin::ascii_serialization":
            url.origin().ascii_serialization(), url.origin().ascii_serialization();
        "Url::make_relative": page.make_relative(url), own_page.make_relative(url);
        "Url::clone": url.clone(), url.clone();
        "Url::eq": url == page, url == own_page;
        "Url::hash": url.hash(&mut DefaultHasher::new()), url.hash(&mut DefaultHasher::new());
        "Url::to_string": url.to_string(), url.to_string();
    }
}

pub fn editing(bench: &Bench) {
    let (urls, own_urls) = urls();
    rows! { bench, "", url in urls, own_urls;
        "Url::set_scheme": url.set_scheme("https"), url.set_scheme("https");
        "Url::set_username": url.set_username("ann"), url.set_username("ann");
        "Url::set_password": url.set_password(Some("p@ss")), url.set_password(Some("p@ss"));
        "Url::set_host": url.set_host(Some("example.org")), url.set_host(Some("example.org"));
        "Url::set_ip_host":
            url.set_ip_host(Ipv4Addr::LOCALHOST.into()), url.set_ip_host(Ipv4Addr::LOCALHOST.into());
        "Url::set_port": url.set_port(Some(8443)), url.set_port(Some(8443));
        "Url::set_path": url.set_path("/api/v2/items"), url.set_path("/api/v2/items");
        "Url::set_query": url.set_query(Some("q=a b&n=2")), url.set_query(Some("q=a b&n=2"));
        "Url::set_query(None)": url.set_query(None), url.set_query(None);
        "Url::set_fragment": url.set_fragment(Some("part-2")), url.set_fragment(Some("part-2"));
        "Url::set_fragment(None)": url.set_fragment(None), url.set_fragment(None);
        "PathSegmentsMut::push":
            _ = url.path_segments_mut().unwrap().pop_if_empty().push("my file"),
            url.push_segment("my file");
        "PathSegmentsMut::extend":
            _ = url.path_segments_mut().unwrap().extend(["users", "42", "posts"]),
            url.extend_segments(["users", "42", "posts"]);
        "PathSegmentsMut::pop": _ = url.path_segments_mut().unwrap().pop(), url.pop_segment();
        "query_pairs_mut, append_pair":
            _ = url.query_pairs_mut().append_pair("q", "green tea"),
            url.append_query_pair("q", "green tea");
        "query_pairs_mut, extend_pairs":
            _ = url.query_pairs_mut().extend_pairs(PAIRS), url.extend_query_pairs(PAIRS);
    }
}
