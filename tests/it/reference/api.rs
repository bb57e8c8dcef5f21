//! The getters and setters of the [`URL` class](https://url.spec.whatwg.org/#url-class).

use super::parser::{self, State};
use super::{Record, host, percent};

/// An attribute that can be both read and set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attribute {
    Href,
    Protocol,
    Username,
    Password,
    Host,
    Hostname,
    Port,
    Pathname,
    Search,
    Hash,
}

impl Attribute {
    pub const ALL: [Self; 10] = [
        Self::Href,
        Self::Protocol,
        Self::Username,
        Self::Password,
        Self::Host,
        Self::Hostname,
        Self::Port,
        Self::Pathname,
        Self::Search,
        Self::Hash,
    ];
}

impl Record {
    pub fn get(&self, attribute: Attribute) -> String {
        let with_sign = |sign, value: &Option<String>| match value.as_deref() {
            None | Some("") => String::new(),
            Some(value) => format!("{sign}{value}"),
        };
        match attribute {
            Attribute::Href => self.serialize(),
            Attribute::Protocol => format!("{}:", self.scheme),
            Attribute::Username => self.username.clone(),
            Attribute::Password => self.password.clone(),
            Attribute::Host => match (&self.host, self.port) {
                (None, _) => String::new(),
                (Some(host), None) => host::serialize(host),
                (Some(host), Some(port)) => format!("{}:{port}", host::serialize(host)),
            },
            Attribute::Hostname => self.host.as_ref().map(host::serialize).unwrap_or_default(),
            Attribute::Port => self.port.map(|port| port.to_string()).unwrap_or_default(),
            Attribute::Pathname => self.serialize_path(),
            Attribute::Search => with_sign('?', &self.query),
            Attribute::Hash => with_sign('#', &self.fragment),
        }
    }

    pub fn set(&mut self, attribute: Attribute, value: &str) {
        match attribute {
            Attribute::Href => {
                if let Ok(parsed) = parser::parse(value, None) {
                    *self = parsed;
                }
            }
            Attribute::Protocol => parser::modify(&format!("{value}:"), self, State::SchemeStart),

            Attribute::Username | Attribute::Password | Attribute::Port
                if self.cannot_have_username_password_port() => {}
            Attribute::Username => self.username = percent::encode(value, percent::userinfo_set),
            Attribute::Password => self.password = percent::encode(value, percent::userinfo_set),
            Attribute::Port if value.is_empty() => self.port = None,
            Attribute::Port => parser::modify(value, self, State::Port),

            Attribute::Host | Attribute::Hostname | Attribute::Pathname
                if self.has_opaque_path() => {}
            Attribute::Host => parser::modify(value, self, State::Host),
            Attribute::Hostname => parser::modify(value, self, State::Hostname),
            Attribute::Pathname => {
                self.segments_mut().clear();
                parser::modify(value, self, State::PathStart);
            }

            Attribute::Search if value.is_empty() => self.query = None,
            Attribute::Search => {
                self.query = Some(String::new());
                parser::modify(value.strip_prefix('?').unwrap_or(value), self, State::Query);
            }

            Attribute::Hash if value.is_empty() => self.fragment = None,
            Attribute::Hash => {
                self.fragment = Some(String::new());
                parser::modify(value.strip_prefix('#').unwrap_or(value), self, State::Fragment);
            }
        }
    }
}
