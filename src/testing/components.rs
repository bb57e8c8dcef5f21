//! Splitting a URL or a relative reference into the components that [`same_url`] compares.
//!
//! [`same_url`]: super::same_url

use std::string::{String, ToString};
use std::vec::Vec;

use super::dots;
use super::escapes::{decode, normalize};
use crate::{Error, idna, url::Url};

pub(super) const NAMES: [&str; 8] =
    ["scheme", "user name", "password", "host", "port", "path", "query", "fragment"];

/// The components in the order of [`NAMES`], with `None` for an absent one.
pub(super) type Components = [Option<Component>; 8];

pub(super) struct Component {
    /// What a message shows.
    pub(super) text: String,
    /// What is compared: the same for every spelling.
    pub(super) meaning: String,
}

pub(super) fn parse(text: &str) -> Result<Components, Error> {
    let error = match Url::parse(text) {
        Ok(url) => return Ok(of_url(&url)),
        Err(error) => error,
    };
    // The URL Standard's parser ignores these characters.
    let cleaned = text.trim_matches(|c| c <= ' ').replace(['\t', '\n', '\r'], "");
    let (rest, fragment) = split(&cleaned, '#');
    let (path, query) = split(rest, '?');
    let path = path.replace('\\', "/");
    // A browser would follow even these as links, but they are broken URLs, or prose.
    if split(&path, '/').0.contains([':', ' ']) {
        return Err(error);
    }
    if path.starts_with("//") {
        return of_network_path(text);
    }
    // An empty path stands for the base's own, which `.` does not.
    let path = component((!path.is_empty()).then_some(&path), |p| dots::resolve(&normal_path(p)));
    let (query, fragment) = (component(query, normal_query), component(fragment, normalize));
    Ok([None, None, None, None, None, path, query, fragment])
}

fn of_url(url: &Url) -> Components {
    let host = url.has_authority().then(|| url.host_str().unwrap_or_default());
    [
        component(Some(url.scheme()), str::to_string),
        component(Some(url.username()).filter(|name| !name.is_empty()), normalize),
        component(url.password(), normalize),
        component(host, normal_host),
        component(url.port().map(|port| port.to_string()).as_deref(), str::to_string),
        component(Some(url.path()), normal_path),
        component(url.query(), normal_query),
        component(url.fragment(), normalize),
    ]
}

/// `//host/path` has no scheme, and so no default port: one of two schemes keeps any port.
fn of_network_path(text: &str) -> Result<Components, Error> {
    let [_, user, password, host, port, path, query, fragment] =
        of_url(&Url::parse("http://h")?.join(text)?);
    let [_, _, _, _, https_port, ..] = of_url(&Url::parse("https://h")?.join(text)?);
    Ok([None, user, password, host, port.or(https_port), path, query, fragment])
}

fn component(text: Option<&str>, meaning_of: fn(&str) -> String) -> Option<Component> {
    text.map(|text| Component { text: text.into(), meaning: meaning_of(text) })
}

fn split(text: &str, delimiter: char) -> (&str, Option<&str>) {
    text.split_once(delimiter).map_or((text, None), |(before, after)| (before, Some(after)))
}

/// `Url` leaves the host as it is unless the scheme is special, but DNS treats all hosts alike.
fn normal_host(host: &str) -> String {
    let name = String::from_utf8(decode(host)).ok();
    let domain = name.and_then(|name| idna::to_ascii(&name).map(String::from).ok());
    domain.unwrap_or_else(|| normalize(host).to_ascii_lowercase())
}

fn normal_path(path: &str) -> String {
    path.split('/').map(normalize).collect::<Vec<_>>().join("/")
}

fn normal_query(query: &str) -> String {
    let normal_pair = |pair: &str| pair.splitn(2, '=').map(normalize).collect::<Vec<_>>().join("=");
    query.replace('+', " ").split('&').map(normal_pair).collect::<Vec<_>>().join("&")
}
