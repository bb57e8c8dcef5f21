//! `parse --json`. The members are listed in docs/command.md.

use super::describe::json::Json;
use super::describe::parts::{Components, Decoded, Parts};

pub fn object(Parts { address, domain, decoded }: Parts) -> Json {
    let url = &address.url;
    let written = Components::of(url);
    let (unicode_host, warnings) = domain.map(|domain| (domain.unicode, domain.warnings)).unzip();
    Json::Object(vec![
        ("url", url.as_str().into()),
        ("scheme", url.scheme().into()),
        ("scheme_assumed", address.is_scheme_assumed.into()),
        ("username", written.username.into()),
        ("password", written.password.into()),
        ("host", url.host_str().into()),
        ("unicode_host", unicode_host.into()),
        ("host_warnings", Json::array(warnings.unwrap_or_default())),
        ("port", url.port().map(usize::from).into()),
        ("path", written.path.into()),
        ("query", written.query.into()),
        ("fragment", written.fragment.into()),
        ("origin", url.origin().ascii_serialization().into()),
        ("decoded", decoded_object(decoded)),
    ])
}

fn decoded_object(decoded: Decoded) -> Json {
    let pairs = decoded.pairs.into_iter().map(|(name, value)| Json::array([name, value]));
    Json::Object(vec![
        ("username", decoded.username.into()),
        ("password", decoded.password.into()),
        ("segments", Json::array(decoded.segments)),
        ("pairs", Json::array(pairs)),
        ("fragment", decoded.fragment.into()),
    ])
}
