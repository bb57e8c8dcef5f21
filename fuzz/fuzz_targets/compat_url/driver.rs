//! Every call of the API. This file is compiled twice: `super::url` is one crate or the other.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ffi::OsStr;
use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::os::unix::ffi::OsStrExt;

pub use super::url::Url;
use super::url::{Host, Origin, ParseError, Position::*, SyntaxViolation, quirks};
use crate::call::{Call, Components, Method, Outcome};

pub fn run(url: &mut Url, call: &Call) -> Outcome {
    let violations = RefCell::new(Vec::new());
    let record = |violation| violations.borrow_mut().push(describe(violation));
    let result = apply(url, call, &record);
    Outcome { result, violations: violations.take(), url: components(url) }
}

fn apply(url: &mut Url, call: &Call, record: &dyn Fn(SyntaxViolation)) -> Result<String, String> {
    let text = call.text.as_str();
    let options =
        Url::options().syntax_violation_callback(Some(record)).encoding_override(Some(&low_bytes));
    let refused = |()| String::from("refused");
    let path_bytes = low_bytes(text);
    let file = OsStr::from_bytes(&path_bytes);
    match call.method {
        Method::Parse => *url = Url::parse(text).map_err(describe)?,
        Method::Join => *url = url.join(text).map_err(describe)?,
        Method::ParseWithOptions => *url = options.parse(text).map_err(describe)?,
        Method::JoinWithOptions => {
            *url = options.base_url(Some(url)).parse(text).map_err(describe)?;
        }
        Method::ParseWithParams => {
            let pairs = text.split(',').filter_map(|pair| pair.split_once('='));
            *url = Url::parse_with_params(url.as_str(), pairs).map_err(describe)?;
        }
        Method::FromFilePath => *url = Url::from_file_path(file).map_err(refused)?,
        Method::FromDirectoryPath => *url = Url::from_directory_path(file).map_err(refused)?,
        Method::SetScheme => url.set_scheme(text).map_err(refused)?,
        Method::SetUsername => url.set_username(text).map_err(refused)?,
        Method::SetPassword => url.set_password(call.optional()).map_err(refused)?,
        Method::SetHost => url.set_host(call.optional()).map_err(describe)?,
        Method::SetIpHost => {
            let address = text.trim_matches(['[', ']']).parse().map_err(describe)?;
            url.set_ip_host(address).map_err(refused)?;
        }
        Method::SetPort => url.set_port(text.parse().ok()).map_err(refused)?,
        Method::SetPath => url.set_path(text),
        Method::SetQuery => url.set_query(call.optional()),
        Method::SetFragment => url.set_fragment(call.optional()),
        Method::EditSegments => edit_segments(url, text).map_err(refused)?,
        Method::EditPairs => edit_pairs(url, text),
        Method::QuirksHref => quirks::set_href(url, text).map_err(describe)?,
        Method::QuirksProtocol => quirks::set_protocol(url, text).map_err(refused)?,
        Method::QuirksUsername => quirks::set_username(url, text).map_err(refused)?,
        Method::QuirksPassword => quirks::set_password(url, text).map_err(refused)?,
        Method::QuirksHost => quirks::set_host(url, text).map_err(refused)?,
        Method::QuirksHostname => quirks::set_hostname(url, text).map_err(refused)?,
        Method::QuirksPort => quirks::set_port(url, text).map_err(refused)?,
        Method::QuirksPathname => quirks::set_pathname(url, text),
        Method::QuirksSearch => quirks::set_search(url, text),
        Method::QuirksHash => quirks::set_hash(url, text),
        Method::ParseHost => {
            let forms = (quirks::domain_to_ascii(text), quirks::domain_to_unicode(text));
            return Ok(format!("{} {forms:?}", describe_host(Host::parse(text))?));
        }
        Method::ParseOpaqueHost => return describe_host(Host::parse_opaque(text)),
    }
    Ok(String::new())
}

/// An encoding that can give any byte.
fn low_bytes(text: &str) -> Cow<'_, [u8]> {
    text.chars().map(|character| character as u8).collect()
}

fn edit_segments(url: &mut Url, script: &str) -> Result<(), ()> {
    let mut segments = url.path_segments_mut()?;
    for step in script.split(',') {
        match step {
            "!" => segments.clear(),
            "<" => segments.pop(),
            ">" => segments.pop_if_empty(),
            _ if step.contains(';') => segments.extend(step.split(';')),
            _ => segments.push(step),
        };
    }
    Ok(())
}

fn edit_pairs(url: &mut Url, script: &str) {
    let mut pairs = url.query_pairs_mut();
    for step in script.split_terminator(',') {
        match (step, step.split_once('=')) {
            ("!", _) => pairs.clear(),
            ("<", _) => pairs.encoding_override(Some(&low_bytes)),
            (">", _) => {
                pairs.finish();
                return;
            }
            (_, Some((name, value))) => pairs.append_pair(name, value),
            (name, None) => pairs.append_key_only(name),
        };
    }
}

fn describe(value: impl Debug + Display) -> String {
    format!("{value:?} {value:*^9.60}")
}

fn describe_host(host: Result<Host, ParseError>) -> Result<String, String> {
    let host = host.map_err(describe)?;
    let order = host.cmp(&Host::Ipv4([9, 9, 9, 9].into()));
    Ok(format!("{} {} {order:?} {}", describe(&host), hash(&host), serde_json::json!(host)))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

pub fn components(url: &Url) -> Components {
    Components {
        text: url.to_string(),
        scheme: url.scheme().into(),
        username: url.username().into(),
        password: url.password().map(String::from),
        host: url.host_str().map(String::from),
        has_ip_host: matches!(url.host(), Some(Host::Ipv4(_) | Host::Ipv6(_))),
        port: url.port(),
        path: url.path().into(),
        query: url.query().map(String::from),
        fragment: url.fragment().map(String::from),
    }
}

/// All that can be read from `url`, alone and beside `other`.
pub fn readings(url: &Url, other: &Url) -> Vec<String> {
    let positions = [BeforeScheme, AfterScheme, BeforeUsername, AfterUsername, BeforeHost]
        .into_iter()
        .chain([AfterHost, BeforePort, AfterPort, BeforePath, AfterPath, BeforeQuery, AfterQuery])
        .chain([BeforeFragment, AfterFragment]);
    let attributes = [quirks::href, quirks::protocol, quirks::username, quirks::password]
        .into_iter()
        .chain([quirks::host, quirks::hostname, quirks::port, quirks::pathname, quirks::search])
        .chain([quirks::hash as fn(&Url) -> &str]);
    let record = url.serialize_internal(serde_json::value::Serializer).unwrap();
    let readings: [&dyn Debug; 13] = [
        &describe(url),
        &(url.is_special(), url.has_authority(), url.has_host(), url.authority()),
        &(url.domain(), url.port_or_known_default()),
        &url.path_segments().map(Vec::from_iter),
        &Vec::from_iter(url.query_pairs()),
        &Vec::from_iter(positions.map(|position| url[..position].len())),
        &Vec::from_iter(attributes.map(|attribute| attribute(url))),
        &url.to_file_path().map(|path| path.into_os_string()),
        // A name would go to the resolver.
        &url.domain().is_none().then(|| url.socket_addrs(|| other.port())),
        &(hash(url), url.cmp(other), url == other, url.host() == other.host()),
        &(url.make_relative(other), other.make_relative(url)),
        &(Url::deserialize_internal(&record), &record, serde_json::json!(url)),
        &url.check_invariants(),
    ];
    readings.iter().map(|reading| format!("{reading:?}")).collect()
}

/// Kept apart from [`readings`], since the url crate panics here for some URLs.
pub fn password_positions(url: &Url) -> [usize; 2] {
    [url[..BeforePassword].len(), url[..AfterPassword].len()]
}

/// Kept apart from [`readings`], since that of a `blob:` URL comes from parsing its path.
pub fn origin(url: &Url) -> String {
    let origin = url.origin();
    let tuple = matches!(origin, Origin::Tuple(..)).then(|| (&origin, hash(&origin)));
    let texts = (origin.ascii_serialization(), origin.unicode_serialization(), quirks::origin(url));
    format!("{tuple:?} {texts:?} {} {}", origin.is_tuple(), origin == url.origin())
}
