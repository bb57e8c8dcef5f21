//! `parse --json`. The members are listed in docs/command.md.

use urlcodec::url::quirks;

use super::describe::host::Domain;
use super::describe::json::Json;
use super::describe::parts::{Components, Parts, decode};

pub fn object<'a>(parts: &'a Parts, domain: Option<&'a Domain>) -> Json<'a> {
    let url = &parts.address.url;
    let written = Components::of(url);
    Json::Object(vec![
        ("url", Json::string(url)),
        ("scheme", Json::string(url.scheme())),
        ("scheme_assumed", Json::Bool(parts.address.is_scheme_assumed)),
        ("username", Json::optional(written.username)),
        ("password", Json::optional(written.password)),
        ("host", Json::optional(url.host_str())),
        ("unicode_host", Json::optional(domain.map(Domain::unicode))),
        ("host_warnings", Json::strings(domain.into_iter().flat_map(Domain::warnings))),
        ("port", url.port().map_or(Json::Null, |port| Json::Number(port.into()))),
        ("path", Json::string(written.path)),
        ("query", Json::optional(written.query)),
        ("fragment", Json::optional(written.fragment)),
        ("origin", Json::string(quirks::origin(url))),
        ("decoded", decoded(parts.in_utf8())),
    ])
}

fn decoded(components: Components<'_>) -> Json<'_> {
    let pairs = components.pairs().map(|(name, value)| Json::strings([name, value]));
    Json::Object(vec![
        ("username", Json::optional(components.username.map(decode))),
        ("password", Json::optional(components.password.map(decode))),
        ("segments", Json::strings(components.segments())),
        ("pairs", Json::array(pairs)),
        ("fragment", Json::optional(components.fragment.map(decode))),
    ])
}
